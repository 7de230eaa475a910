"""A list in which any number of rows are ticked."""

from collections.abc import Sequence

import pygame
from pygame import Event, FRect

from game.ui import keys, style
from game.ui.canvas import Canvas
from game.ui.widgets.list_box import ROW_HEIGHT, ListBox, Row, T

TICK = keys.Key("Space", (pygame.K_SPACE,))

_BOX = 16


class Checklist(ListBox[T]):
    def __init__(self, area: FRect, title: str, rows: Sequence[Row[T]], ticked: list[T]) -> None:
        """It keeps `ticked` up to date, in the order of ticking."""
        first = next((index for index, row in enumerate(rows) if row.value in ticked), 0)
        super().__init__(area, title, rows, first)
        self._first, self._ticked = max(self._first, 0), ticked

    def handle(self, event: Event, canvas: Canvas) -> bool:
        if (is_hit := super().handle(event, canvas)) and event.button == pygame.BUTTON_LEFT:
            below = canvas.from_window(event.pos)[1] - self._inner.top
            if below < len(self._shown()) * ROW_HEIGHT:
                self._flip()
        return is_hit

    def take_key(self, event: Event) -> bool:
        if self._rows and TICK.struck(event):
            self._flip()
        return bool(self._rows) and (TICK.struck(event) or super().take_key(event))

    def _flip(self) -> None:
        (self._ticked.remove if self.chosen in self._ticked else self._ticked.append)(self.chosen)

    def _draw_row(self, canvas: Canvas, area: FRect, index: int) -> None:
        box = FRect(0, 0, _BOX, _BOX).move_to(left=area.left + 2, centery=area.centery)
        canvas.box(box, style.BACKGROUND, style.MUTED, corner=3)
        if self._rows[index].value in self._ticked:
            canvas.icon("trees/success", box.center, _BOX - 2, style.GREEN)
        inset = _BOX + style.GAP
        super()._draw_row(canvas, FRect(area.x + inset, area.y, area.w - inset, area.h), index)
