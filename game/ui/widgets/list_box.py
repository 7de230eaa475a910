"""A scrolling list, of which one row is chosen."""

from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

import pygame
from pygame import Event, FRect

from game.ui import style
from game.ui.canvas import RIGHT, Canvas
from game.ui.style import GAP, PAD
from game.ui.widgets.form import Control

T = TypeVar("T")

ROW_HEIGHT = 36
_MOVES = {pygame.K_UP: -1, pygame.K_DOWN: 1, pygame.K_PAGEUP: -10, pygame.K_PAGEDOWN: 10}


class Row(NamedTuple, Generic[T]):
    value: T
    label: str
    tag: str = ""


class ListBox(Control, Generic[T]):
    def __init__(self, area: FRect, title: str, rows: Sequence[Row[T]], index: int = 0) -> None:
        self.area, self._title, self._rows = area, title, rows
        self._inner = area.inflate(-2 * GAP, -2 * GAP)
        self._capacity = int(self._inner.height // ROW_HEIGHT)
        self._first = 0
        self._choose(index)

    @property
    def chosen(self) -> T:
        return self._rows[self._index].value

    def extend(self, rows: Sequence[Row[T]]) -> None:
        """Add those whose label and tag are new, and keep the choice."""
        listed = {(row.label, row.tag) for row in self._rows}
        self._rows = [*self._rows, *(row for row in rows if (row.label, row.tag) not in listed)]

    def handle(self, event: Event, canvas: Canvas) -> bool:
        if event.type != pygame.MOUSEBUTTONDOWN:
            return False
        x, y = canvas.from_window(event.pos)
        if not self._inner.collidepoint(x, y):
            return False
        if event.button in (pygame.BUTTON_WHEELUP, pygame.BUTTON_WHEELDOWN):
            first = self._first + (1 if event.button == pygame.BUTTON_WHEELDOWN else -1)
            self._first = max(min(first, len(self._rows) - self._capacity), 0)
        elif (index := self._first + int((y - self._inner.top) // ROW_HEIGHT)) in self._shown():
            self._choose(index)
        return True

    def take_key(self, event: Event) -> bool:
        if move := _MOVES.get(event.key):
            self._choose(self._index + move)
        return bool(move)

    def draw(self, canvas: Canvas) -> None:
        canvas.text(self._title.upper(), (self.area.x, self.area.y - PAD), style.LABEL, style.MUTED)
        canvas.box(self.area)
        for place, index in enumerate(self._shown()):
            top = self._inner.top + place * ROW_HEIGHT
            self._draw_row(canvas, FRect(self._inner.x, top, self._inner.w, ROW_HEIGHT), index)
        if len(self._rows) > self._capacity:
            each = self._inner.height / len(self._rows)
            top = self._inner.top + self._first * each
            canvas.fill(FRect(self._inner.right + 2, top, 3, self._capacity * each), style.MUTED)

    def _draw_row(self, canvas: Canvas, area: FRect, index: int) -> None:
        row, chosen = self._rows[index], index == self._index
        if chosen:
            canvas.box(area, style.mix(style.PANEL, style.BLUE, 0.25), edge=None)
        colour = style.RED if row.tag == "damaged" else style.MUTED
        tag = canvas.text(row.tag, (area.right - GAP, area.centery), style.TINY, colour, RIGHT)
        left, face = area.left + GAP + style.TIGHT, style.STRONG if chosen else style.BODY
        canvas.text(row.label, (left, area.centery), face, width=tag.left - GAP - left)

    def _shown(self) -> range:
        return range(self._first, min(self._first + self._capacity, len(self._rows)))

    def _choose(self, index: int) -> None:
        self._index = min(max(index, 0), len(self._rows) - 1)
        self._first = min(max(self._first, self._index - self._capacity + 1), self._index)
