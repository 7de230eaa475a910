"""A line of typed text."""

import pygame
from pygame import Event, FRect
from pygame_gui import UIManager
from pygame_gui.elements import UITextEntryLine

from game.ui.canvas import Canvas
from game.ui.widgets.form import Control


class TextField(Control):
    """Its text starts selected, so that typing replaces it."""

    def __init__(self, area: FRect, text: str, most_letters: int) -> None:
        self.area, self.text, self._most_letters = area, text, most_letters

    def attach(self, canvas: Canvas, manager: UIManager) -> None:
        self._element = element = UITextEntryLine(canvas.pixels(self.area), manager)
        element.set_text_length_limit(self._most_letters)
        element.set_text(self.text)  # unlike `initial_text`, this is never translated
        manager.set_focus_set(element)
        element.select_range = [0, len(self.text)]
        element.cursor_has_moved_recently = True
        pygame.key.start_text_input()

    def handle(self, event: Event, canvas: Canvas) -> bool:
        self.text = self._element.get_text()
        return event.type == pygame.TEXTINPUT

    def take_key(self, event: Event) -> bool:
        return event.key in (pygame.K_LEFT, pygame.K_RIGHT)
