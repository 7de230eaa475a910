"""Keeping the libraries that draw from the global `random` apart, and repeatable."""

import random
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def private_random(seed: int, key: int) -> Iterator[None]:
    """Point the global `random`, which neat-python and DEAP draw from, at one stream for a while.

    A search's whole random state is therefore its seed and its count of births or generations.
    """
    callers_state = random.getstate()
    random.seed(key << 64 | seed)
    try:
        yield
    finally:
        random.setstate(callers_state)
