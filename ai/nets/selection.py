"""Who is removed and who breeds. Each list is by slot."""

import random
from collections import Counter, defaultdict

from ai.evolve.genealogy import Parentage
from ai.nets.settings import NeatSettings


def choose_loser(
    ranked: list[int], fitness: list[float], species: list[int], keep: int = 0
) -> int | None:
    """The least fit for the size of its species, but never the first, or a slot below `keep`."""
    sizes = Counter(species)
    candidates = (slot for slot in ranked[:0:-1] if slot >= keep)
    return min(candidates, key=lambda slot: fitness[slot] / sizes[species[slot]], default=None)


def choose_parents(
    ranked: list[int], fitness: list[float], species: list[int], settings: NeatSettings
) -> tuple[int, int]:
    """Two of the `ranked`, the fitter first, or one of them twice for a child without crossover.

    Their species is drawn in proportion to its mean fitness among the `ranked`.
    """
    members = defaultdict(list)
    for slot in ranked:
        members[species[slot]].append(slot)
    groups = list(members.values())
    means = [sum(map(fitness.__getitem__, group)) / len(group) for group in groups]
    (group,) = random.choices(groups, means if any(means) else None)
    first = second = _tournament(len(group), settings.tournament)
    if len(group) > 1 and random.random() < settings.crossover_share:
        second = _tournament(len(group) - 1, settings.tournament)
        second += second >= first
    return group[min(first, second)], group[max(first, second)]


def parentage_of(fitter: int, other: int) -> Parentage:
    if fitter == other:
        return Parentage(fitter, None, "mutation")
    return Parentage(fitter, other, "crossover and mutation")


def _tournament(count: int, draws: int) -> int:
    """The best of `draws` random ranks below `count`, from one draw of their minimum."""
    return min(count - 1, int(count * (1.0 - random.random() ** (1.0 / draws))))
