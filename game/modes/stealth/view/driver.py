"""The person's keys. Each tap is one step, however quick, and a held key keeps walking."""

from collections import deque

import pygame
from pygame import Event

from game.modes.stealth.match import StealthMatch
from game.modes.stealth.world import STAY
from game.sim.terrain import EAST, NORTH, SOUTH, STEP_COLUMNS, STEP_ROWS, WEST
from game.ui.driving import DIRECTIONS
from game.ui.held import Held
from game.ui.keys import Hint

BRIEF_CONTROLS = (Hint("WASD / Arrows", "step, or hold to keep going"),)

_BY_NAME = {"up": NORTH, "down": SOUTH, "left": WEST, "right": EAST}
_WAYS = {code: _BY_NAME[name] for code, name in DIRECTIONS.items()} | {pygame.KSCAN_SPACE: STAY}
_MOST_TAPS = 2  # that wait their turn; more would carry the agent on after the hand has stopped


class Driver:
    def __init__(self, held: Held) -> None:
        self._held = held
        self._taps: deque[int] = deque(maxlen=_MOST_TAPS)
        self._pressed: list[int] = []  # scancodes, the latest first

    def handle(self, event: Event) -> bool:
        if event.type != pygame.KEYDOWN or event.scancode not in _WAYS:
            return False
        self._taps.append(_WAYS[event.scancode])
        self._pressed = list(dict.fromkeys([event.scancode, *self._pressed]))
        return True

    def command(self, match: StealthMatch) -> None:
        """Once a beat. A way that is walled gives place to another, so two keys round a corner."""
        tapped = [self._taps.popleft()] if self._taps else []
        held = [_WAYS[code] for code in self._pressed if code in self._held.scancodes]
        match.command(next((way for way in tapped + held if _is_open(match, way)), STAY))


def _is_open(match: StealthMatch, way: int) -> bool:
    if way == STAY:
        return True
    (column, row), floor = match.place, match.site.floor
    return bool(
        floor.open & floor.tile((column + int(STEP_COLUMNS[way]), row + int(STEP_ROWS[way])))
    )
