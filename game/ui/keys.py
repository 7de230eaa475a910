"""The keys that mean the same in every mode, and how a screen lists its keys."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Event, FRect

from game.ui import style
from game.ui.canvas import CENTRE, LEFT, Canvas
from game.ui.style import GAP, PAD, Point


class Hint(NamedTuple):
    keys: str
    meaning: str


class Key(NamedTuple):
    label: str
    codes: tuple[int, ...]
    scancode: int | None = None  # for a key that some layouts reach only with Shift
    needs_ctrl: bool = False

    def struck(self, event: Event) -> bool:
        if event.type != pygame.KEYDOWN or (self.needs_ctrl and not is_chord(event)):
            return False
        return event.key in self.codes or event.scancode == self.scancode

    def hint(self, meaning: str) -> Hint:
        return Hint(self.label, meaning)


def letter(label: str) -> Key:
    return Key(label, (ord(label.lower()),))


def chord(key: Key) -> Key:
    return key._replace(label=f"Ctrl+{key.label}", needs_ctrl=True)


def is_chord(event: Event) -> bool:
    """Whether a key was struck with Ctrl, or with a Mac's Command."""
    return event.type == pygame.KEYDOWN and bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI))


def digit(number: int) -> Key:
    return Key(str(number), (pygame.K_0 + number,), pygame.KSCAN_1 + number - 1)


ENTER = Key("Enter", (pygame.K_RETURN, pygame.K_KP_ENTER))
BACK = Key("Esc", (pygame.K_ESCAPE,))
TAB = Key("Tab", (pygame.K_TAB,))
HELP = Key("H", (pygame.K_h, pygame.K_F1))
SLOWER = Key("–", (pygame.K_MINUS, pygame.K_KP_MINUS), pygame.KSCAN_MINUS)
FASTER = Key("+", (pygame.K_EQUALS, pygame.K_PLUS, pygame.K_KP_PLUS), pygame.KSCAN_EQUALS)
PAUSE, STEP, EVOLUTION, DYNAMIC, RETRY, SAVE, LEAVE = map(letter, "PNVLRKQ")
EARLIER = Key(",", (pygame.K_COMMA, pygame.K_LESS))
LATER = Key(".", (pygame.K_PERIOD, pygame.K_GREATER, pygame.K_SEMICOLON))  # AZERTY's has `;` below
EARLIEST, PRESENT = Key("Home", (pygame.K_HOME,)), Key("End", (pygame.K_END,))

SCRUB_HINT = Hint("Comma / Period", "rewind")
SPEED_HINT = Hint(f"{SLOWER.label} / {FASTER.label}", "speed")
NEXT_MODE = letter("M")
CHOOSING = (Hint("Arrows", "choose"), ENTER.hint("confirm"))
SWITCHES = (EVOLUTION.hint("Evolution on or off"), DYNAMIC.hint("Dynamic difficulty on or off"))
SHARED = (
    TAB.hint("Slow time and look into the next brain"),
    Hint("Shift+Tab", "Look into the previous one"),
    PAUSE.hint("Pause"),
    STEP.hint("Step one tick"),
    Hint(SCRUB_HINT.keys, "Go back through the last ten seconds, and on"),
    Hint(SPEED_HINT.keys, "Slower, faster"),
    *SWITCHES,
    RETRY.hint("Retry from the start"),
    HELP.hint("This help"),
    BACK.hint("Back, or the pause menu"),
)

DOUBLE_SECONDS = 0.35  # between the halves of a double click, or of a key struck twice
INPUT = (
    *(pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP),
    *(pygame.MOUSEMOTION, pygame.MOUSEWHEEL),
)

_CAP_HEIGHT = 18
_HINT_ROW = style.HEIGHT - 14


def direction_of(event: Event) -> int:
    """-1 if Shift is held with a key, and otherwise 1."""
    return -1 if event.mod & pygame.KMOD_SHIFT else 1


def draw_cap(canvas: Canvas, label: str, at: Point, align: float = LEFT) -> FRect:
    width = _cap_width(canvas, label)
    cap = FRect(at[0] - align * width, at[1] - _CAP_HEIGHT / 2, width, _CAP_HEIGHT)
    canvas.box(cap, style.PANEL, corner=style.TIGHT)
    canvas.text(label, cap.center, style.LABEL, style.TEXT, CENTRE)
    return cap


def draw_hints(canvas: Canvas, hints: Sequence[Hint]) -> None:
    """The row of keys at the foot of every screen."""
    widths = [
        _cap_width(canvas, keys) + GAP + canvas.measure(meaning, style.TINY) + PAD
        for keys, meaning in hints
    ]
    x = style.MIDDLE - (sum(widths) - PAD) / 2
    for (keys, meaning), width in zip(hints, widths, strict=True):
        cap = draw_cap(canvas, keys, (x, _HINT_ROW))
        canvas.text(meaning, (cap.right + GAP - 2, _HINT_ROW), style.TINY, style.MUTED)
        x += width


def _cap_width(canvas: Canvas, label: str) -> float:
    return max(round(canvas.measure(label, style.LABEL)) + GAP + style.TIGHT, _CAP_HEIGHT + 2)
