"""Where things are on the camp's screen."""

from pygame import FRect

from game.ui.style import PAD

BUTTON_HEIGHT = 32

TOOLBAR = FRect(PAD, 52, 840, BUTTON_HEIGHT)
FIELD = FRect(0, 88, 872, 494)
SLIDERS = FRect(2 * PAD, 590, 808, 96)
COMMANDS = FRect(668, 10, 604, BUTTON_HEIGHT)
PANEL = FRect(872, 52, 400, 636)
INNER = PANEL.inflate(-2 * PAD, -2 * PAD)
FOOT = FRect(INNER.left, INNER.bottom - BUTTON_HEIGHT, INNER.width, BUTTON_HEIGHT)
