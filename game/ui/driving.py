"""The keys and buttons that drive a tank, in any mode."""

from collections.abc import Iterable
from typing import NamedTuple

import pygame
from pygame import Event

from game.sim.ticks import seconds
from game.sim.vectors import Vector
from game.ui.held import SHIFTS, Held
from game.ui.keys import Hint

BRIEF_CONTROLS = (Hint("WASD", "drive"), Hint("Mouse", "aim and fire"), Hint("Space", "dash"))

# By position, so that they lie under the same fingers on any layout.
_KEYS = {
    **dict.fromkeys((pygame.KSCAN_W, pygame.KSCAN_UP), "up"),
    **dict.fromkeys((pygame.KSCAN_A, pygame.KSCAN_LEFT), "left"),
    **dict.fromkeys((pygame.KSCAN_S, pygame.KSCAN_DOWN), "down"),
    **dict.fromkeys((pygame.KSCAN_D, pygame.KSCAN_RIGHT), "right"),
    **dict.fromkeys((pygame.KSCAN_SPACE, *SHIFTS), "dash"),
    pygame.KSCAN_E: "mine",
}
DIRECTIONS = {code: action for code, action in _KEYS.items() if action not in ("dash", "mine")}
_BUTTONS = {pygame.BUTTON_LEFT: "fire", pygame.BUTTON_RIGHT: "mine"}
_PATIENCE_TICKS = seconds(0.2)  # a press this long before the tank is ready still counts


class Wish(NamedTuple):
    move: Vector
    fire: bool
    dash: bool
    mine: bool


_DEEDS = Wish._fields[1:]


class Stick:
    """A press is latched until a tick has seen it, however soon the key comes up again."""

    def __init__(self, held: Held) -> None:
        self._held = held
        self._latched: dict[str, int] = {}  # the ticks left for each
        self._withheld: set[tuple[int, int]] = set()
        self.shift_dashes = True  # not while Shift goes with Tab and the panel's keys

    def handle(self, event: Event) -> bool:
        self._withheld.discard(_press_in(event))
        action = None
        if event.type == pygame.KEYDOWN:
            action = self._action_of(event.scancode)
        elif event.type == pygame.MOUSEBUTTONDOWN:
            action = _BUTTONS.get(event.button)
        if action:
            self._latched[action] = _PATIENCE_TICKS if action in _DEEDS else 1
        return action is not None

    def withhold(self, event: Event) -> None:
        """A press went to something else, so holding it down must not drive either."""
        self._withheld.add(_press_in(event))

    def withhold_all(self) -> None:
        """Likewise for whatever is down as the driving begins."""
        self._latched.clear()
        self._withheld = {(pygame.KEYDOWN, code) for code in self._held.scancodes}
        self._withheld |= {(pygame.MOUSEBUTTONDOWN, button) for button in self._held.buttons}

    def read(self, done: Iterable[str] = ()) -> Wish:
        """Once a tick. `done` names what the tank did in the last, and need not do again."""
        for deed in done:
            if self._latched.get(deed, _PATIENCE_TICKS) < _PATIENCE_TICKS:
                del self._latched[deed]
        wanted = {
            *self._latched,
            *map(self._action_of, self._own(pygame.KEYDOWN, self._held.scancodes)),
            *map(_BUTTONS.get, self._own(pygame.MOUSEBUTTONDOWN, self._held.buttons)),
        }
        self._latched = {action: ticks - 1 for action, ticks in self._latched.items() if ticks > 1}
        move = ("right" in wanted) - ("left" in wanted), ("down" in wanted) - ("up" in wanted)
        return Wish(move, *(deed in wanted for deed in _DEEDS))

    def _own(self, kind: int, held: set[int]) -> list[int]:
        return [code for code in held if (kind, code) not in self._withheld]

    def _action_of(self, scancode: int) -> str | None:
        return _KEYS.get(scancode) if self.shift_dashes or scancode not in SHIFTS else None


def _press_in(event: Event) -> tuple[int, int]:
    return event.type, getattr(event, "scancode", None) or getattr(event, "button", 0)
