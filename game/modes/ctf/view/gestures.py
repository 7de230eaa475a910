"""What the two buttons do on the field."""

import math

from pygame import FRect, Vector2

from game.modes.ctf.view.battlefield import Battlefield
from game.modes.ctf.view.frame import Figure, Frame
from game.modes.ctf.view.looks import MANNERS
from game.modes.ctf.view.staff import Staff
from game.sim.vectors import Vector
from game.ui import style
from game.ui.field.camera import Camera, bearing
from game.ui.field.gestures import Marquee
from game.ui.style import Point

_SLACK = 16  # stage units from a member that still count as pointing at it
_SHORTEST_DRAG = 14


def figure_at(camera: Camera, frame: Frame, point: Point) -> Figure | None:
    reach = max(_SLACK * camera.canvas.scale / camera.tile, 1.0)
    near = (figure for figure in frame.figures if math.dist(figure.place, point) < reach)
    return min(near, key=lambda figure: math.dist(figure.place, point), default=None)


class Selecting(Marquee):
    def __init__(self, staff: Staff, camera: Camera, start: Point, adds: bool) -> None:
        super().__init__(camera, start)
        self._staff, self._adds = staff, adds

    def finish(self) -> None:
        staff, kept = self._staff, self._staff.selected if self._adds else set()
        if self.is_click:
            figure = figure_at(self._camera, staff.frame, self.start)
            staff.select(kept ^ {figure.number} if figure and figure.side == 0 else kept)
        else:
            box = FRect(self.start, Vector2(self.end) - self.start)
            box.normalize()
            box.inflate_ip(1, 1)
            team = staff.frame.team(0).items()
            staff.select(kept | {number for number, it in team if box.collidepoint(it.place)})


class Sending:
    """An order to a point, and if it is dragged, the way to watch from there."""

    def __init__(self, staff: Staff, field: Battlefield, start: Point) -> None:
        self._staff, self._field, self._start, self._end = staff, field, start, start

    def move(self, point: Point) -> None:
        self._end = point

    def finish(self) -> None:
        self._staff.send(self._start, self._way)

    def draw(self) -> None:
        camera, colour = self._field.camera, style.GREEN
        for goal in self._staff.goals_at(self._start).values():
            camera.ring(goal, 0.5, MANNERS[self._staff.gait].colour)
        if self._way:
            self._field.outline_cone(self._start, bearing(*self._way), colour)
            camera.line(self._start, self._end, colour, 0.15)
            camera.sprite("arrowhead", self._end, 1.2, colour, bearing(*self._way))

    @property
    def _way(self) -> Vector | None:
        start, end = self._start, self._end
        is_drag = math.dist(*map(self._field.camera.on_stage, (start, end))) >= _SHORTEST_DRAG
        return (end[0] - start[0], end[1] - start[1]) if is_drag else None
