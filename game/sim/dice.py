"""Random numbers whose state lives in the world, so that a snapshot captures it."""

import hashlib

import numpy as np

from ai.compiled import kernel
from ai.records import Bits

# Knuth's 64-bit linear congruential generator. Only its high bits are used.
_MULTIPLIER = np.uint64(6364136223846793005)
_INCREMENT = np.uint64(1442695040888963407)
_LOW_BITS = np.uint64(11)


class Dice:
    state: Bits


def derive_seed(*parts: int | str) -> int:
    """A 63-bit seed that depends on every part, such as a run's seed and a match's index."""
    return int.from_bytes(hashlib.blake2b(repr(parts).encode(), digest_size=8).digest()) >> 1


def seed_dice(dice: Dice, seed: int) -> None:
    dice.state = np.uint64(derive_seed(seed))


@kernel
def roll(dice: Dice) -> float:
    """A number from 0 up to, but not including, 1."""
    dice.state = dice.state * _MULTIPLIER + _INCREMENT
    return float(dice.state >> _LOW_BITS) * 2.0**-53


@kernel
def scatter(dice: Dice) -> float:
    """A number from -1 to 1, most often near 0."""
    return roll(dice) - roll(dice)
