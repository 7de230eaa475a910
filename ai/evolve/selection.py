"""Choosing parents."""

import random
from bisect import bisect_right
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import NamedTuple, Protocol

from deap import tools


class Selecting(Protocol):
    """What a search's settings say about selection."""

    @property
    def selection(self) -> str: ...
    @property
    def tournament(self) -> int: ...


class _Entrant(NamedTuple):
    fitness: float
    number: int


def selector(fitnesses: Sequence[float], settings: Selecting) -> Callable[[], int]:
    """A function that draws the index of one parent."""
    numbers = range(len(fitnesses))
    if settings.selection == "tournament":
        entrants = list(map(_Entrant, fitnesses, numbers))
        return lambda: tools.selTournament(entrants, 1, settings.tournament)[0].number
    weights: list[float]
    if settings.selection == "rank":
        ordered = sorted(fitnesses)
        weights = [bisect_right(ordered, fitness) for fitness in fitnesses]
    else:
        floor = min(0.0, *fitnesses)
        weights = [fitness - floor for fitness in fitnesses]
    # DEAP's own roulette walks the whole population for each draw.
    wheel = list(accumulate(weights)) if any(weights) else None
    return lambda: random.choices(numbers, cum_weights=wheel)[0]
