"""What the mouse does on a field. A press begins a gesture, and its release carries it out."""

import math
from typing import Protocol

import pygame

from game.ui import style
from game.ui.field.camera import Camera
from game.ui.style import Point

_SLIP = 6  # stage units that a click may move and still be one


class Gesture(Protocol):
    """Points are on the field."""

    def move(self, point: Point) -> None: ...
    def finish(self) -> None: ...
    def draw(self) -> None: ...


class Marquee:
    """The box that is dragged to select. A click is a box with no size."""

    def __init__(self, camera: Camera, start: Point) -> None:
        self._camera, self.start, self.end = camera, start, start

    @property
    def is_click(self) -> bool:
        return math.dist(*map(self._camera.on_stage, (self.start, self.end))) < _SLIP

    def move(self, point: Point) -> None:
        self.end = point

    def draw(self) -> None:
        camera = self._camera
        if not self.is_click:
            start, end = (pygame.Vector2(camera.pixel(it)) for it in (self.start, self.end))
            box = pygame.Rect(start, end - start)
            box.normalize()
            camera.surface.fill((4, 18, 10), box.clip(camera.viewport), pygame.BLEND_RGB_ADD)
            pygame.draw.rect(camera.surface, style.GREEN, box, camera.canvas.px(1))
