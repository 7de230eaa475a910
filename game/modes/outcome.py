"""How a match stands, for the side that a person would play."""

from enum import IntEnum


class Outcome(IntEnum):
    UNDECIDED = 0
    WIN = 1
    DRAW = 2
    LOSS = 3


RESULTS = {Outcome.WIN: 1.0, Outcome.DRAW: 0.5, Outcome.LOSS: 0.0}  # as a share of a win
