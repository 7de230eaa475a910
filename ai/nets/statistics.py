"""A generation of networks, by the same measures as one of trees. A size is in enabled links."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, compress
from statistics import fmean

from ai.evolve.statistics import Statistics
from ai.nets.wiring import Wiring


def measure(
    generation: int,
    wirings: Sequence[Wiring[int]],
    fitnesses: Sequence[float],
    inputs: Sequence[str],
) -> Statistics:
    """The varieties are of whole topologies and of links. Usage is the links from each input."""
    topologies = [
        frozenset(compress(zip(each.sources, each.targets, strict=True), each.enabled))
        for each in wirings
    ]
    links, usage = Counter(chain.from_iterable(topologies)), Counter[str]()
    for (source, _), count in sorted(links.items()):
        if source < 0:
            usage[inputs[-1 - source]] += count
    best = max(range(len(wirings)), key=fitnesses.__getitem__)
    return Statistics(
        generation=generation,
        best_fitness=fitnesses[best],
        mean_fitness=fmean(fitnesses),
        best_size=len(topologies[best]),
        mean_size=links.total() / len(wirings),
        program_variety=len(set(topologies)) / len(wirings),
        subtree_variety=len(links) / max(links.total(), 1),
        bloat=None,
        node_usage=dict(usage.most_common()),
    )
