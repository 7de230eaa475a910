"""What the mouse does on a skirmish's field."""

import math
from itertools import pairwise

import pygame

from game.modes.skirmish.view import flags
from game.modes.skirmish.view.flags import Flag, flags_of, replant
from game.modes.skirmish.view.selection import boxed, figure_at, only_row
from game.modes.skirmish.view.staff import Fighting, Placing, Planting, Staff
from game.modes.skirmish.world import MAX_SQUADS, Stance
from game.ui import style
from game.ui.field.gestures import Gesture, Marquee
from game.ui.field.roaming import RoamingCamera
from game.ui.style import Point

_SHORTEST_LINE, _LINE_STEP = 2.0, 0.4  # tiles


def begin_gesture(
    staff: Staff, camera: RoamingCamera, button: int, point: Point, is_double: bool = False
) -> Gesture | None:
    pending, staff.pending = staff.pending, None
    if button == pygame.BUTTON_RIGHT:
        if pending:
            return None
        if staff.flag is not None:
            return _FlagMove(staff, staff.flag, point, by_handle=False)
        return _Line(staff, camera, point, fights=False)
    if pending and staff.app.held.shift:
        staff.pending = pending
    match pending:
        case Placing(kind):
            if not staff.build(staff.site_for(kind, point)):
                staff.pending = pending
            return None
        case Planting(stance):
            return _plant(staff, stance, point)
        case Fighting():
            return _Line(staff, camera, point, fights=True)
    if (number := flags.flag_at(camera, staff.player, camera.on_stage(point))) is not None:
        staff.select_flag(number)
        return _FlagMove(staff, number, point, by_handle=True)
    return _Box(staff, camera, point, is_double)


class _Box(Marquee):
    def __init__(self, staff: Staff, camera: RoamingCamera, start: Point, is_double: bool) -> None:
        super().__init__(camera, start)
        self._staff, self._shows, self._is_double = staff, camera.shows, is_double

    def finish(self) -> None:
        staff, frame = self._staff, self._staff.frame
        row = figure_at(frame, self.start) if self.is_click else None
        chosen = only_row(frame, row) if self.is_click else boxed(frame, self.start, self.end)
        if row is not None and self._is_double and frame.own[row]:
            alike = frame.own & (frame.figures["kind"] == frame.figures["kind"][row])
            chosen = alike & self._shows(frame.figures["place"])
        if staff.app.held.shift:
            toggles = self.is_click and not self._is_double
            chosen = frame.own & (staff.selected ^ chosen if toggles else staff.selected | chosen)
        staff.select(chosen)


class _Line:
    """An order to a point, or if it is dragged, a line to form up on."""

    def __init__(self, staff: Staff, camera: RoamingCamera, start: Point, fights: bool) -> None:
        self._staff, self._camera, self._points, self._fights = staff, camera, [start], fights

    def move(self, point: Point) -> None:
        if math.dist(point, self._points[-1]) > _LINE_STEP:
            self._points.append(point)

    def finish(self) -> None:
        staff, start = self._staff, self._points[0]
        intent = staff.intent_at(start)
        if self._is_line:
            staff.march(self._points, self._fights)
        elif self._fights and not (intent and intent.verb == "Attack"):
            staff.march([start], fight=True)
        else:
            staff.order_at(start)

    def draw(self) -> None:
        for start, end in pairwise(self._points if self._is_line else ()):
            self._camera.line(start, end, style.RED if self._fights else style.GREEN, 0.09)

    @property
    def _is_line(self) -> bool:
        length = sum(math.dist(*pair) for pair in pairwise(self._points))
        return length >= _SHORTEST_LINE and len(self._staff.movers) > 1


class _FlagChange:
    """It takes effect as it goes, so there is nothing to draw or to finish."""

    def __init__(self, staff: Staff, number: int) -> None:
        self._staff, self._number = staff, number
        self._flag = flags_of(staff.player)[number]

    def finish(self) -> None: ...
    def draw(self) -> None: ...

    def _change(self, flag: Flag) -> None:
        if self._staff.flag == self._number:  # or it was removed in mid-drag
            replant(self._staff.console, self._number, flag)


class _FlagMove(_FlagChange):
    def __init__(self, staff: Staff, number: int, start: Point, by_handle: bool) -> None:
        super().__init__(staff, number)
        self._grip = pygame.Vector2(self._flag.place) - start if by_handle else pygame.Vector2()
        self.move(start)

    def move(self, point: Point) -> None:
        x, y = self._grip + point
        self._change(self._flag._replace(place=(x, y)))


class _FlagStretch(_FlagChange):
    def move(self, point: Point) -> None:
        if (radius := math.dist(point, self._flag.place)) >= _SHORTEST_LINE:
            self._change(self._flag._replace(radius=radius))


def _plant(staff: Staff, stance: Stance, point: Point) -> Gesture | None:
    number = staff.console.plant_flag(stance, point, flags.USUAL_RADIUS, flags.USUAL_HEADS)
    if number is None:
        staff.refuse(f"All {MAX_SQUADS} flags are planted. Move one, or remove it")
        return None
    staff.select_flag(number)
    return _FlagStretch(staff, number)
