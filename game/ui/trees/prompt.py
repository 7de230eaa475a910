"""What the panel's dialogs share. The game stands still under them, so letters can be typed."""

import pygame
from pygame import Event

from game.ui import style
from game.ui.app import App
from game.ui.scene import Dialog
from game.ui.widgets.form import Form

_MOST_LETTERS = 24
_KEY_REPEAT = 350, 45  # milliseconds


class Prompt(Dialog):
    """It keeps to the left, with the tree still in plain view."""

    blurs = False

    def __init__(self, app: App, title: str, size: tuple[float, float]) -> None:
        super().__init__(app, title, size)
        for area in (self.card, self.body, self.foot):
            area.x -= style.WIDTH / 6 - style.GAP

    def build(self, form: Form) -> None:
        pygame.key.start_text_input()
        pygame.key.set_repeat(*_KEY_REPEAT)


def retyped(text: str, event: Event) -> str | None:
    """The text after an event, if that was typing."""
    if event.type == pygame.TEXTINPUT:
        return f"{text}{event.text}"[:_MOST_LETTERS]
    if event.type == pygame.KEYDOWN and event.key == pygame.K_BACKSPACE:
        return text[:-1]
    return None
