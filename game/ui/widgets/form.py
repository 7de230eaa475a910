"""The controls of one screen, and the keyboard's way round them."""

from typing import TypeVar

import pygame
from pygame import Event, FRect
from pygame_gui import UIManager

from game.ui import keys, style
from game.ui.canvas import Canvas

_STEPS = {pygame.K_UP: -1, pygame.K_LEFT: -1, pygame.K_DOWN: 1, pygame.K_RIGHT: 1}


class Control:
    """pygame_gui draws no label: it would read a bot's name as markup, or as a key to translate."""

    area: FRect
    halo = style.TIGHT  # between it and the outline that shows the focus

    def attach(self, canvas: Canvas, manager: UIManager) -> None:
        """Create whatever pygame_gui elements it needs."""

    def handle(self, event: Event, canvas: Canvas) -> bool:
        """See an event wherever the focus is. Returns whether that gives it the focus."""
        return False

    def take_key(self, event: Event) -> bool:
        """See a key while it has the focus. Returns whether it used the key."""
        return False

    def update(self) -> None:
        """Notice what pygame_gui did this frame."""

    def draw(self, canvas: Canvas) -> None:
        """Draw over its elements."""


AnyControl = TypeVar("AnyControl", bound=Control)


class Form:
    def __init__(self, canvas: Canvas, manager: UIManager) -> None:
        manager.clear_and_reset()  # type: ignore[no-untyped-call]
        # Until a text field asks for it, so that no input method swallows the driving keys.
        pygame.key.stop_text_input()
        pygame.key.set_repeat()
        self._canvas, self._manager = canvas, manager
        self._controls: list[Control] = []
        self._focus: Control | None = None

    def add(self, control: AnyControl, focused: bool = False) -> AnyControl:
        control.attach(self._canvas, self._manager)
        self._controls.append(control)
        if focused:
            self._focus = control
        return control

    def handle(self, event: Event) -> None:
        if not self._controls:
            return
        self._manager.process_events(event)
        if event.type == pygame.KEYDOWN:
            if self._focus and self._focus.take_key(event):
                return
            if (
                step := keys.direction_of(event)
                if keys.TAB.struck(event)
                else _STEPS.get(event.key)
            ):
                self._move_focus(step)
        for control in self._controls:
            if control.handle(event, self._canvas):
                self._focus = control

    def update(self, seconds: float) -> None:
        self._manager.update(seconds)
        for control in self._controls:
            control.update()

    def draw(self) -> None:
        self._manager.draw_ui(self._canvas.surface)
        for control in self._controls:
            control.draw(self._canvas)
        if self._focus:
            self._canvas.outline(
                self._focus.area.inflate(2 * self._focus.halo, 2 * self._focus.halo), style.BLUE
            )

    def _move_focus(self, step: int) -> None:
        start = self._controls.index(self._focus) if self._focus else min(-step, 0)
        self._focus = self._controls[(start + step) % len(self._controls)]
