"""Buttons, each of which shows the key that also presses it."""

from collections.abc import Callable

import pygame
from pygame import Event, FRect

from game.ui import keys, style
from game.ui.canvas import RIGHT, Canvas
from game.ui.keys import Key, draw_cap
from game.ui.style import PAD, mix
from game.ui.widgets.form import Control

Action = Callable[[], object]

_CLICKS = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


class Button(Control):
    """The one that Enter presses is the prominent one.

    Not a `UIButton`, whose oversampled corners cost a screen of them 150 MB and 0.4 s at 4K.
    """

    def __init__(self, area: FRect, label: str, key: Key | None, action: Action) -> None:
        self.area, self.label, self._key, self._action = area, label, key, action
        self._held = False

    def handle(self, event: Event, canvas: Canvas) -> bool:
        clicked = False
        if event.type in _CLICKS and event.button == pygame.BUTTON_LEFT:
            inside = self.area.collidepoint(canvas.from_window(event.pos))
            down = event.type == pygame.MOUSEBUTTONDOWN
            clicked, self._held = self._held and inside and not down, inside and down
        if clicked or (self._key and self._key.struck(event)):
            self._action()
        return False

    def take_key(self, event: Event) -> bool:
        if pressed := keys.ENTER.struck(event):
            self._action()
        return pressed

    def draw(self, canvas: Canvas) -> None:
        prominent = self._key == keys.ENTER
        fill, edge = (style.CRIMSON, style.RED) if prominent else (style.RAISED, style.LINE)
        if self.area.collidepoint(canvas.from_window(pygame.mouse.get_pos())):
            fill, edge = mix(fill, edge, 1.0 if self._held else 0.5), mix(edge, style.TEXT, 0.5)
        canvas.box(self.area, fill, edge)
        self._draw_contents(canvas)

    def _draw_contents(self, canvas: Canvas) -> None:
        face = style.LARGE if self.area.height > style.ROW else style.STRONG
        self._draw_heading(canvas, self.area.left + PAD, self.area.centery, face)

    def _draw_heading(self, canvas: Canvas, x: float, y: float, face: style.Face) -> None:
        end = self.area.right - PAD
        if self._key:
            end = draw_cap(canvas, self._key.label, (end, y), RIGHT).left - style.GAP
        if canvas.measure(self.label, face) > end - x:
            face = face._replace(size=style.SMALL.size)
        canvas.text(self.label, (x, y), face, width=end - x)


class Switch(Button):
    """Shows a setting, and steps it on when pressed. With nothing to say, it is not shown."""

    def __init__(self, area: FRect, describe: Callable[[], str], key: Key, action: Action) -> None:
        super().__init__(area, describe(), key, action)
        self._describe = describe

    def update(self) -> None:
        self.label = self._describe()

    def draw(self, canvas: Canvas) -> None:
        if self.label:
            super().draw(canvas)


class Card(Button):
    """A button with a picture and a description."""

    def __init__(
        self, area: FRect, label: str, about: str, icon: str, key: Key, action: Action
    ) -> None:
        super().__init__(area, label, key, action)
        self._about, self._icon = about, icon

    def _draw_contents(self, canvas: Canvas) -> None:
        inner = self.area.inflate(-2 * PAD, -2 * PAD)
        canvas.icon(self._icon, (inner.left + 26, inner.centery), 52, style.BLUE)
        left = inner.left + 52 + PAD
        self._draw_heading(canvas, left, inner.top + style.GAP, style.STRONG)
        words = FRect(left, inner.top + style.WIDE, inner.right - left, inner.height - PAD)
        canvas.paragraph(self._about, words, style.SMALL, style.MUTED)


def column(first: FRect, count: int) -> list[FRect]:
    return [first.move(0, index * (first.height + style.GAP)) for index in range(count)]


def across(area: FRect, count: int) -> list[FRect]:
    """An area split into equal parts, side by side."""
    width = (area.width - (count - 1) * PAD) // count
    return [FRect(area.x + index * (width + PAD), area.y, width, area.h) for index in range(count)]
