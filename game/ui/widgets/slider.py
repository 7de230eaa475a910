"""A labelled slider over whole steps."""

from collections.abc import Callable

import pygame
from pygame import Event, FRect
from pygame_gui import UIManager
from pygame_gui.elements import UIHorizontalSlider

from game.ui import style
from game.ui.canvas import RIGHT, Canvas
from game.ui.widgets.form import Control

_NUDGES = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}
_DIMMED = style.mix(style.PANEL, style.MUTED, 0.5)


class Slider(Control):
    halo = style.GAP

    def __init__(
        self,
        area: FRect,
        label: str,
        steps: range,
        value: int,
        unit: str,
        on_change: Callable[[int], object],
        applies: Callable[[], bool] = lambda: True,
    ) -> None:
        """While it does not apply, it is dimmed and cannot be moved."""
        self._applies = applies
        self.area, self._label, self._unit = area, label, unit
        self._steps, self._value, self._on_change = steps, value, on_change
        self._track = FRect(area.left, area.bottom - style.PAD, area.width, style.PAD)

    def attach(self, canvas: Canvas, manager: UIManager) -> None:
        ends = self._steps[0], self._steps[-1]
        self._element = UIHorizontalSlider(canvas.pixels(self._track), self._value, ends, manager)

    def handle(self, event: Event, canvas: Canvas) -> bool:
        is_click = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        if not (is_click and self._applies()):
            return False
        x, y = canvas.from_window(event.pos)
        thumb = self._element.sliding_button
        if (hit := self._track.collidepoint(x, y)) and not (thumb and thumb.held):
            share = (x - self._track.left) / self._track.width
            self._move_to(self._steps[0] + share * (self._steps[-1] - self._steps[0]))
        return hit

    def take_key(self, event: Event) -> bool:
        if nudge := self._applies() and _NUDGES.get(event.key):
            self._move_to(self._value + nudge * self._steps.step)
        return bool(nudge)

    def update(self) -> None:
        if bool(self._element.visible) != self._applies():
            switch = self._element.show if self._applies() else self._element.hide
            switch()  # type: ignore[no-untyped-call]
        if self._element.grabbed_slider:
            self._settle(self._element.get_current_value())

    def draw(self, canvas: Canvas) -> None:
        y = self.area.top + style.GAP + 2
        if not self._applies():
            canvas.text(self._label, (self.area.left, y), style.STRONG, _DIMMED)
            canvas.box(self._track, style.PANEL, style.RAISED)
            return
        canvas.text(self._label, (self.area.left, y), style.STRONG)
        reading = f"{self._value:,}{self._unit}"
        canvas.text(reading, (self.area.right, y), style.BODY, style.MUTED, RIGHT)

    def _move_to(self, value: float) -> None:
        self._settle(value)
        self._element.set_current_value(self._value)

    def _settle(self, value: float) -> None:
        if (nearest := min(self._steps, key=lambda step: abs(step - value))) != self._value:
            self._value = nearest
            self._on_change(nearest)
