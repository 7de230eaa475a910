"""Who is removed and who breeds. `ranked` holds slots, the best first, and the rest are by slot."""

import random

import numpy as np
from numpy.typing import NDArray

from ai.compiled import entry, kernel
from ai.evolve.genealogy import Parentage
from ai.nets.fitness import Floats
from ai.nets.settings import NeatSettings

Ints = NDArray[np.int64]


def choose_loser(ranked: Ints, fitness: Floats, species: Ints, keep: int = 0) -> int | None:
    """The least fit for the size of its species, but never the first, or a slot below `keep`."""
    slot = least_fit(ranked, fitness, species, keep, np.empty((3, len(species)), np.int64))
    return None if slot < 0 else slot


def choose_parents(
    ranked: Ints, fitness: Floats, species: Ints, settings: NeatSettings
) -> tuple[int, int]:
    """Two of the `ranked`, the fitter first, or one of them twice for a child without crossover.

    Their species is drawn in proportion to its mean fitness among the `ranked`.
    """
    theirs, scratch = species[ranked], np.empty((3, len(ranked)), np.int64)
    count = mean_by_species(theirs, fitness[ranked], scratch, means := np.empty(len(ranked)))
    weights = means[:count].tolist()
    (chosen,) = random.choices(
        scratch[_NUMBERS, :count].tolist(), weights if any(weights) else None
    )
    group = ranked[theirs == chosen]
    first = second = _tournament(len(group), settings.tournament)
    if len(group) > 1 and random.random() < settings.crossover_share:
        second = _tournament(len(group) - 1, settings.tournament)
        second += second >= first
    return int(group[min(first, second)]), int(group[max(first, second)])


def parentage_of(fitter: int, other: int) -> Parentage:
    if fitter == other:
        return Parentage(fitter, None, "mutation")
    return Parentage(fitter, other, "crossover and mutation")


def _tournament(count: int, draws: int) -> int:
    """The best of `draws` random ranks below `count`, from one draw of their minimum."""
    return min(count - 1, int(count * (1.0 - random.random() ** (1.0 / draws))))


_NUMBERS, _SIZES, _GROUPS = range(3)  # the rows that `_group` fills


@kernel
def _group(species: Ints, scratch: Ints) -> int:
    """Each species' number and size, as they are first met, and each member's place among them."""
    count = 0
    for member in range(len(species)):
        group = 0
        while group < count and scratch[_NUMBERS, group] != species[member]:
            group += 1
        if group == count:
            scratch[_NUMBERS, group], scratch[_SIZES, group] = species[member], 0
            count += 1
        scratch[_SIZES, group] += 1
        scratch[_GROUPS, member] = group
    return count


@entry
def least_fit(ranked: Ints, fitness: Floats, species: Ints, keep: int, scratch: Ints) -> int:
    _group(species, scratch)
    loser, least = -1, np.inf
    for rank in range(len(ranked) - 1, 0, -1):
        slot = ranked[rank]
        shared = fitness[slot] / scratch[_SIZES, scratch[_GROUPS, slot]]
        if slot >= keep and shared < least:
            loser, least = slot, shared
    return loser


@entry
def mean_by_species(species: Ints, fitness: Floats, scratch: Ints, means: Floats) -> int:
    count = _group(species, scratch)
    for group in range(count):
        means[group] = 0.0
    for member in range(len(species)):
        means[scratch[_GROUPS, member]] += fitness[member]
    for group in range(count):
        means[group] /= scratch[_SIZES, group]
    return count
