"""A camera that the player moves: by the arrows, the window's edges, a drag and the wheel."""

from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Event, FRect, Rect, Vector2

from game.sim.level import Level
from game.ui import style
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.field.camera import Camera
from game.ui.style import Point

_USUAL_TILE = 31
_CAMERA_LAG = 0.002  # the share of its way to go that a glide has left after a second
_SCROLL_SPEED = 900  # stage units a second
_EDGE = 6
_ARROWS = {
    pygame.KSCAN_LEFT: (-1, 0),
    pygame.KSCAN_RIGHT: (1, 0),
    pygame.KSCAN_UP: (0, -1),
    pygame.KSCAN_DOWN: (0, 1),
}


class RoamingCamera(Camera):
    tiles: tuple[int, ...] = (5, 7, 9, 12, 16, 20, 25, 31, 39, 50, 64)  # the zoom's, in stage units
    overshoot = 200, 190  # how far past the level's edges it can look, across and down

    def __init__(self, canvas: Canvas, level: Level, area: FRect, focus: Point) -> None:
        self.level, self.focus, self._zoom = level, focus, self.tiles.index(_USUAL_TILE)
        self.frame(canvas, area)

    def frame(self, canvas: Canvas, area: FRect) -> None:
        """Say where it draws."""
        self.canvas, self.surface, self.area = canvas, canvas.surface, area
        self.viewport, self.tile = canvas.pixels(area), self._zoomed_tile
        self.centre_on(self.focus)

    def centre_on(self, focus: Point) -> None:
        """As nearly as the level's edges allow."""
        sides, tile = (self.level.width, self.level.height), self.tile
        rooms = (
            min((span / 2 - self.canvas.px(over)) / tile, side / 2)
            for span, over, side in zip(self.viewport.size, self.overshoot, sides, strict=True)
        )
        x, y = (
            min(max(at, room), side - room)
            for at, room, side in zip(focus, rooms, sides, strict=True)
        )
        self.focus = x, y
        self.extent = Rect(self.viewport.center, (sides[0] * tile, sides[1] * tile))
        self.extent.move_ip(-round(x * tile), -round(y * tile))

    def glide_to(self, focus: Point, real_seconds: float) -> None:
        x, y = Vector2(focus).lerp(self.focus, _CAMERA_LAG**real_seconds)
        self.centre_on((x, y))

    def zoom_out(self) -> None:
        """As far as it goes."""
        self.zoom_by(-len(self.tiles), self.area.center)

    def pan(self, dx: float, dy: float) -> None:
        """In stage units."""
        each = self.canvas.scale / self.tile
        self.centre_on((self.focus[0] + dx * each, self.focus[1] + dy * each))

    def zoom_by(self, steps: int, about: Point) -> None:
        """What is at that point of the stage stays there. It stops once all of the level shows."""
        fit = min(self.area.w / self.level.width, self.area.h / self.level.height)
        furthest = max(sum(tile <= min(fit, _USUAL_TILE - 1) for tile in self.tiles) - 1, 0)
        held = self.on_field(about)
        self._zoom = min(max(self._zoom + steps, furthest), len(self.tiles) - 1)
        self.tile = self._zoomed_tile
        away = (Vector2(about) - self.area.center) * self.canvas.scale / self.tile
        self.centre_on((held[0] - away.x, held[1] - away.y))

    def pixels(self, points: NDArray[Any]) -> NDArray[Any]:
        """As `pixel`, for rows of x and y."""
        pixels: NDArray[Any] = points * self.tile + self.extent.topleft
        return pixels

    def shows(self, points: NDArray[Any], margin: float = 0.0) -> NDArray[np.bool_]:
        """Which points are within so many tiles of the view."""
        reach = np.divide(self.viewport.size, 2 * self.tile) + margin
        is_near: NDArray[np.bool_] = abs(points - self.focus) <= reach
        return is_near[:, 0] & is_near[:, 1]

    @property
    def _zoomed_tile(self) -> int:
        """Rounded down, so that a level that fits on the stage fits in any window."""
        return max(int(self.tiles[self._zoom] * self.canvas.scale), 1)


class Scroller:
    def __init__(self, app: App, camera: RoamingCamera) -> None:
        self._app, self._camera = app, camera
        self._grip: Point | None = None  # where the middle button last had the ground
        self._has_pointer = False

    def handle(self, event: Event) -> None:
        camera, pointer = self._camera, self._app.pointer
        if event.type == pygame.WINDOWLEAVE:
            self._has_pointer = False
        elif event.type == pygame.MOUSEMOTION:
            self._has_pointer = True
            if self._grip and pygame.BUTTON_MIDDLE in self._app.held.buttons:
                camera.pan(self._grip[0] - pointer[0], self._grip[1] - pointer[1])
                self._grip = pointer
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_MIDDLE:
            self._grip = pointer if camera.area.collidepoint(pointer) else None
        elif event.type == pygame.MOUSEWHEEL and camera.area.collidepoint(pointer):
            camera.zoom_by(event.y, pointer)

    def update(self, real_seconds: float, has_arrows: bool) -> None:
        way, held = Vector2(), self._app.held
        for scancode in held.scancodes & _ARROWS.keys() if has_arrows else ():
            way += _ARROWS[scancode]
        if self._has_pointer and pygame.BUTTON_MIDDLE not in held.buttons:
            x, y = self._app.pointer
            way.x += (x >= style.WIDTH - _EDGE) - (x < _EDGE)
            way.y += (y >= style.HEIGHT - _EDGE) - (y < _EDGE)
        if way:
            self._camera.pan(*way.normalize() * _SCROLL_SPEED * real_seconds)
