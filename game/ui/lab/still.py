"""A part of the screen that is drawn only when what it shows has changed."""

from collections.abc import Callable

from pygame import FRect, Surface

from game.ui.canvas import Canvas


class Still:
    def __init__(self, area: FRect) -> None:
        self._area = area
        self._kept: tuple[object, Surface] | None = None

    def draw(self, canvas: Canvas, subject: object, paint: Callable[[], object]) -> None:
        """`paint` draws it afresh, unless the `subject` equals the last one."""
        pixels = canvas.pixels(self._area)
        if self._kept and self._kept[0] == (canvas, subject):
            canvas.surface.blit(self._kept[1], pixels)
        else:
            paint()
            self._kept = (canvas, subject), canvas.surface.subsurface(pixels).copy()
