"""Choosing parents. DEAP's own selections take several times as long over each draw."""

import random
from bisect import bisect_right
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import Protocol


class Selecting(Protocol):
    """What a search's settings say about selection."""

    @property
    def selection(self) -> str: ...
    @property
    def tournament(self) -> int: ...


def selector(fitnesses: Sequence[float], settings: Selecting) -> Callable[[], int]:
    """A function that draws the index of one parent."""
    numbers = range(len(fitnesses))
    if settings.selection == "tournament":
        draws = [numbers] * settings.tournament
        return lambda: max(map(random.choice, draws), key=fitnesses.__getitem__)
    weights: list[float]
    if settings.selection == "rank":
        ordered = sorted(fitnesses)
        weights = [bisect_right(ordered, fitness) for fitness in fitnesses]
    else:
        floor = min(0.0, *fitnesses)
        weights = [fitness - floor for fitness in fitnesses]
    wheel = list(accumulate(weights)) if any(weights) else None
    return lambda: random.choices(numbers, cum_weights=wheel)[0]
