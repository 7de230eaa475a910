"""The choices of difficulty. The command line imports this as it starts, so it stays light."""

from enum import StrEnum


class Difficulty(StrEnum):
    DYNAMIC = "dynamic"
    # These are in the order of a panel's first players, whose ratings they have.
    NORMAL = "normal"
    EASY = "easy"
    HARD = "hard"


FIXED = (Difficulty.NORMAL, Difficulty.EASY, Difficulty.HARD)
