"""Changing the field with the mouse."""

import math
from collections.abc import Callable
from functools import partial

import pygame
from pygame import Event, FRect

from game.modes.tanks.camp import layout
from game.modes.tanks.camp.layout import ENEMIES, FLAG, MAX_ENEMIES, ROVER, TURRET, WALL
from game.modes.tanks.camp.marshal import FIRST_RECRUIT
from game.modes.tanks.camp.match import CampMatch
from game.sim.level import Level, Place
from game.ui import keys, style
from game.ui.banners import Banners
from game.ui.camp.areas import TOOLBAR
from game.ui.camp.field import PICTURES, Field
from game.ui.canvas import Canvas
from game.ui.style import Point
from game.ui.widgets.buttons import Button, across

HAND, ERASER = "pick", "erase"
TOOLS = (HAND, WALL, TURRET, ROVER, FLAG, ERASER)
UNDO = keys.chord(keys.letter("Z"))

_BUTTONS = (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT)


class Tools:
    """A stroke lasts from a press to its release, and is undone as one."""

    def __init__(
        self, match: CampMatch, field: Field, banners: Banners, pick: Callable[[int | None], None]
    ) -> None:
        self._match, self._field, self._banners, self._pick = match, field, banners, pick
        self.tool, self.is_locked = HAND, False
        self.buttons = [
            Button(area, tool.title(), keys.digit(number), partial(self._take, tool))
            for number, (area, tool) in enumerate(zip(across(TOOLBAR, 6), TOOLS, strict=True), 1)
        ]
        self._earlier: list[Level] = []
        self._stroke: Callable[[Place], Level] | None = None  # the layout, for where it has got to
        self._before, self._last = match.level, (0, 0)

    def handle(self, event: Event, pointer: Point) -> None:
        point = self._field.camera.on_field(pointer)
        if UNDO.struck(event) and self._earlier and not self._stroke:
            self._arrange(self._earlier.pop())
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button in _BUTTONS:
            self.release()
            if layout.is_inside(self._match.level, _tile(point)):
                self._press(self.tool if event.button == pygame.BUTTON_LEFT else ERASER, point)
        elif event.type == pygame.MOUSEMOTION and self._stroke and _tile(point) != self._last:
            self._sweep(self._stroke, _tile(point))
        elif event.type == pygame.MOUSEBUTTONUP and event.button in _BUTTONS:
            self.release()

    def release(self) -> None:
        if self._stroke and self._match.level is not self._before:
            self._earlier.append(self._before)
        self._stroke = None

    def draw_choice(self, canvas: Canvas) -> None:
        canvas.outline(self.buttons[TOOLS.index(self.tool)].area.inflate(6, 6), style.GOLD)

    def draw_cursor(self, pointer: Point) -> None:
        camera, level = self._field.camera, self._match.level
        column, row = place = _tile(camera.on_field(pointer))
        if self.is_locked or not layout.is_inside(level, place):
            return
        is_free = layout.is_free(level, place)
        if self.tool in PICTURES and is_free:
            name, side, colour = PICTURES[self.tool]
            camera.sprite(name, (column + 0.5, row + 0.5), side, colour, opacity=0.5)
        elif self.tool == ERASER or not is_free:
            square = FRect(camera.on_stage(place), (camera.tile / camera.canvas.scale,) * 2)
            camera.canvas.outline(square, style.RED if self.tool == ERASER else style.TEXT)

    def _take(self, tool: str) -> None:
        if tool == HAND or not self._refuses():
            self.tool = tool

    def _press(self, tool: str, point: Point) -> None:
        level, place, slot = self._match.level, _tile(point), self._field.slot_at(point)
        held = place  # the tile of whatever is being grabbed
        if slot in self._match.posts and layout.is_free(level, place) and tool in (HAND, ERASER):
            held = self._match.posts[slot][0]
        if tool == HAND and layout.is_free(level, held):
            self._pick(None if slot is None else slot - FIRST_RECRUIT)
        elif not self._refuses():
            self._before, self._last = level, place
            self._stroke = self._begin(tool, held)

    def _begin(self, tool: str, place: Place) -> Callable[[Place], Level]:
        match = self._match
        if tool in (WALL, ERASER):
            self._arrange(_painted(match.level, tool, place))
            return lambda end: _painted(match.level, tool, end)
        if tool != HAND and layout.is_free(match.level, place):
            if tool in ENEMIES and len(match.posts) == MAX_ENEMIES:
                self._banners.say("tools", f"There is room for {MAX_ENEMIES} enemies", style.GOLD)
            self._arrange(layout.placed(match.level, tool, place))
        grabbed = match.level

        def carry(end: Place) -> Level:
            """Where there is no room, it stays where there last was."""
            moved = layout.moved(grabbed, place, end)
            return match.level if moved is grabbed and end != place else moved

        return carry

    def _sweep(self, stroke: Callable[[Place], Level], end: Place) -> None:
        """Tile by tile, so that a quick stroke leaves no gaps."""
        (column, row), self._last = self._last, end
        while (column, row) != end:
            if abs(end[0] - column) >= abs(end[1] - row):
                column += 1 if end[0] > column else -1
            else:
                row += 1 if end[1] > row else -1
            self._arrange(stroke((column, row)))

    def _arrange(self, level: Level) -> None:
        if level is not self._match.level:
            self._match.arrange(level)
            self._field.follow()

    def _refuses(self) -> bool:
        if self.is_locked:
            self._banners.say("tools", "Pass the lesson, and the field is yours to change")
        return self.is_locked


def _painted(level: Level, tool: str, place: Place) -> Level:
    return layout.placed(level, WALL, place) if tool == WALL else layout.erased(level, place)


def _tile(point: Point) -> Place:
    return math.floor(point[0]), math.floor(point[1])
