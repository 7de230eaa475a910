"""How a match stands, for the side that a person would play."""

from enum import IntEnum


class Outcome(IntEnum):
    UNDECIDED = 0
    WIN = 1
    DRAW = 2
    LOSS = 3
