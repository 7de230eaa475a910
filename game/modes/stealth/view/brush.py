"""Placing pieces on the board with the mouse."""

import math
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
        """What an event places, and where. A stroke may begin or end just off the board."""
        if not self.is_down:
            self._stroke = None
        place, passed = self._tile_under_pointer(camera), []
        if event.type == pygame.MOUSEBUTTONDOWN and event.button in _BUTTONS:
            if camera.viewport.collidepoint(camera.canvas.pixel(self._app.pointer)):
                tool = self.tool if event.button == pygame.BUTTON_LEFT else ERASER
                self._stroke, passed = (event.button, tool, place), [place]
        elif event.type == pygame.MOUSEMOTION and self._stroke:
            button, tool, before = self._stroke
            self._stroke = button, tool, place
            passed = [] if tool.piece in _ONE_A_CLICK else _line(before, place)
        yield from ((tool.piece, at) for at in passed if _is_on_board(at, camera))

    def draw(self, camera: Camera) -> None:
        if _is_on_board(place := self._tile_under_pointer(camera), camera):
            at = place[0] + 0.5, place[1] + 0.5
            camera.sprite(self.tool.icon, at, 0.8, self.tool.colour, opacity=0.55)
            camera.sprite("brackets", at, 1.25)

    def _tile_under_pointer(self, camera: Camera) -> Place:
        x, y = camera.on_field(self._app.pointer)
        return math.floor(x), math.floor(y)


def _is_on_board(place: Place, camera: Camera) -> bool:
    return 0 <= place[0] < camera.level.width and 0 <= place[1] < camera.level.height


def _line(start: Place, end: Place) -> list[Place]:
    """The tiles after `start`, so that a quick drag leaves no gaps."""
    across, down = end[0] - start[0], end[1] - start[1]
    length = max(abs(across), abs(down))
    shares = (step / length for step in range(1, length + 1))
    return [(start[0] + round(across * share), start[1] + round(down * share)) for share in shares]
