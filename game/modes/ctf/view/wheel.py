"""Playing one member by hand, through the same four orders, while a deputy commands the rest."""

import math
from itertools import takewhile

from pygame import Vector2

from game.modes.ctf.movement import RUN
from game.modes.ctf.view.deputy import Deputy
from game.modes.ctf.view.frame import Figure
from game.modes.ctf.view.staff import Staff
from game.modes.ctf.world import GLANCE, Stance
from game.sim.vectors import Vector
from game.ui.app import App
from game.ui.driving import Stick
from game.ui.field.roaming import RoamingCamera
from game.ui.style import Point

_STRIDE = RUN * 3 * GLANCE  # a nearer goal would slow it down
_PROBES = (0.3, 0.5, 0.75, 1.0)  # shares of a stride


class Wheel:
    def __init__(self, app: App, staff: Staff, deputy: Deputy, camera: RoamingCamera) -> None:
        self._app, self._staff, self._deputy, self._camera = app, staff, deputy, camera
        self.stick = Stick(app.held)
        self.is_taken = False  # it stays so while the whole team waits for a wave
        self._number: int | None = None
        self._place = camera.focus
        self._had_deputy = False

    @property
    def figure(self) -> Figure | None:
        return None if self._number is None else self._staff.frame.team(0).get(self._number)

    def take(self) -> None:
        """Of whichever of the selected, or else of the team, is nearest to the pointer."""
        self._had_deputy = self._deputy.commands
        if self._had_deputy or self._deputy.appoint():
            self.is_taken, self._place = True, self._camera.on_field(self._app.pointer)
            self._hop_to_nearest(self._staff.chosen or list(self._staff.frame.team(0).values()))
            self._camera.zoom_out()
            self._camera.zoom_by(1, self._camera.on_stage(self._place))
            self.stick.withhold_all()

    def let_go(self, keeps_deputy: bool = False) -> None:
        if self.is_taken:
            if figure := self.figure:
                self._staff.console.order({figure.number: figure.place}, Stance.DEFEND)
            self._leave()
            self.is_taken = False
            self._camera.zoom_out()
            if not (self._had_deputy or keeps_deputy):
                self._deputy.dismiss()

    def hop_on(self) -> None:
        """To the next by number."""
        team = self._staff.frame.team(0)
        after = -1 if self._number is None else self._number
        if team:
            self._hop_to_nearest([team[min(team, key=lambda number: (number <= after, number))]])

    def steer(self) -> None:
        """Order the next tick. Standing is defending, walking attacking, and running charging."""
        if not (self.figure and self._number in self._staff.selected):  # it fell
            self._hop_to_nearest(list(self._staff.frame.team(0).values()))
        if figure := self.figure:
            self._place, wish = figure.place, self.stick.read()
            goal = self._stride(wish.move)
            stance = (Stance.CHARGE if wish.dash else Stance.ATTACK) if goal else Stance.DEFEND
            x, y = Vector2(self._camera.on_field(self._app.pointer)) - figure.place
            self._staff.console.order({figure.number: goal or figure.place}, stance, [(x, y)])

    def follow(self, real_seconds: float, blend: float) -> None:
        if figure := self.figure:
            self._camera.glide_to(figure.at(blend), real_seconds)

    def _hop_to_nearest(self, figures: list[Figure]) -> None:
        self._leave()
        if figures:
            nearest = min(figures, key=lambda figure: math.dist(figure.place, self._place))
            self._number, self._place = nearest.number, nearest.place
            self._staff.select([nearest.number])

    def _leave(self) -> None:
        if self._number is not None:
            self._staff.console.release([self._number])
        self._number = None

    def _stride(self, move: Vector) -> Point | None:
        """A goal with no wall before it, or it would take a route round. It slides along one."""
        ways = [way.normalize() for way in map(Vector2, (move, (move[0], 0), (0, move[1]))) if way]
        strides = (
            list(takewhile(self._is_open, (way * _STRIDE * it + self._place for it in _PROBES)))
            for way in ways
        )
        spots = max(strides, key=len, default=[])
        return (spots[-1].x, spots[-1].y) if spots else None

    def _is_open(self, spot: Vector2) -> bool:
        level = self._camera.level
        is_inside = 0 <= spot.x < level.width and 0 <= spot.y < level.height
        return is_inside and bool(level.walkable[int(spot.y), int(spot.x)])
