"""Choosing parents. DEAP's own selections take several times as long over each draw."""

import random
from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate
from typing import Protocol


class Selecting(Protocol):
    """What a search's settings say about selection."""

    @property
    def selection(self) -> str: ...
    @property
    def tournament(self) -> int: ...


def elites_of(ranking: Iterable[int], genomes: Sequence[Iterable[object]], count: int) -> list[int]:
    """The places of the first so many in a ranking that differ from each other."""
    different: dict[tuple[object, ...], int] = {}
    for at in ranking:
        different.setdefault(tuple(genomes[at]), at)
    return list(different.values())[:count]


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
