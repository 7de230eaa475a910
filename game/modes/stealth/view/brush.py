"""Placing pieces on the board with the mouse."""

from collections.abc import Iterator
from typing import NamedTuple

import pygame
from pygame import Event

from game.modes.stealth.view import looks
from game.sim.level import Place
from game.ui import style
from game.ui.app import App
from game.ui.field.camera import Camera
from game.ui.style import Colour


class Tool(NamedTuple):
    piece: str  # a kind of tile, or a mark
    label: str
    icon: str
    colour: Colour


TOOLS = (
    Tool("wall", "Wall", "stealth/wall", style.MUTED),
    Tool("guard", "Sentry", "stealth/guard", looks.STANDER),
    Tool("walker", "Walker", "stealth/walker", looks.WALKER),
    ERASER := Tool("floor", "Erase", "marks/cross", style.TEXT),
    Tool("start", "Start", "stealth/agent", looks.AGENT),
    Tool("goal", "Goal", "stealth/goal", looks.GOAL),
)
_BUTTONS = (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT)
_ONE_A_CLICK = ("guard", "walker")


class Brush:
    def __init__(self, app: App) -> None:
        self._app, self.tool = app, TOOLS[0]
        self._stroke: tuple[int, Tool, Place] | None = None  # its button, tool and latest tile

    @property
    def is_down(self) -> bool:
        return self._stroke is not None and self._stroke[0] in self._app.held.buttons

    def dabs(self, event: Event, camera: Camera) -> Iterator[tuple[str, Place]]:
        """What an event places, and where. A quick drag leaves no gaps."""
        if not self.is_down:
            self._stroke = None
        if not (place := self._tile_under_pointer(camera)):
            return
        if event.type == pygame.MOUSEBUTTONDOWN and event.button in _BUTTONS:
            tool = self.tool if event.button == pygame.BUTTON_LEFT else ERASER
            self._stroke = event.button, tool, place
            yield tool.piece, place
        elif event.type == pygame.MOUSEMOTION and self._stroke:
            button, tool, (column, row) = self._stroke
            self._stroke, (across, down) = (
                (button, tool, place),
                (place[0] - column, place[1] - row),
            )
            length = 0 if tool.piece in _ONE_A_CLICK else max(abs(across), abs(down))
            for step in range(1, length + 1):
                yield (
                    tool.piece,
                    (column + round(across * step / length), row + round(down * step / length)),
                )

    def draw(self, camera: Camera) -> None:
        if place := self._tile_under_pointer(camera):
            at = place[0] + 0.5, place[1] + 0.5
            camera.sprite(self.tool.icon, at, 0.8, self.tool.colour, opacity=0.55)
            camera.sprite("brackets", at, 1.25)

    def _tile_under_pointer(self, camera: Camera) -> Place | None:
        x, y = camera.on_field(self._app.pointer)
        is_on_board = 0 <= x < camera.level.width and 0 <= y < camera.level.height
        return (int(x), int(y)) if is_on_board else None
