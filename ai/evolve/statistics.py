"""What a generation of trees looks like, by the measures of Christensen and Hoff's chapter 5."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean

import msgspec

from ai.evolve.grammar import Gene


class Statistics(msgspec.Struct, frozen=True):
    generation: int  # from 1
    best_fitness: float
    mean_fitness: float
    best_size: int
    mean_size: float
    program_variety: float  # different trees, as a share of all
    subtree_variety: float  # likewise for their branches, leaves included
    bloat: float | None  # None while it is undefined
    node_usage: dict[str, int]


def measure(
    generation: int,
    genomes: Sequence[Sequence[Gene]],
    fitnesses: Sequence[float],
    first: Statistics | None,
) -> Statistics:
    """`first` is the first generation's, against which bloat is measured."""
    best = max(range(len(genomes)), key=fitnesses.__getitem__)
    mean_fitness, mean_size = fmean(fitnesses), fmean(map(len, genomes))
    branches: dict[tuple[object, ...], int] = {}
    programs = {_number_branches(genome, branches) for genome in genomes}
    usage = Counter([gene.name for genome in genomes for gene in genome])
    return Statistics(
        generation=generation,
        best_fitness=fitnesses[best],
        mean_fitness=mean_fitness,
        best_size=len(genomes[best]),
        mean_size=mean_size,
        program_variety=len(programs) / len(genomes),
        subtree_variety=len(branches) / usage.total(),
        bloat=_bloat(first, mean_size, mean_fitness) if first else None,
        node_usage=dict(usage.most_common()),
    )


def _bloat(first: Statistics, size: float, fitness: float) -> float | None:
    """Relative growth over relative gain: equation 5.1, turned round for a fitness that rises."""
    if first.mean_fitness == 0 or fitness == first.mean_fitness:
        return None
    growth = (size - first.mean_size) / first.mean_size
    return growth / ((fitness - first.mean_fitness) / abs(first.mean_fitness))


def _number_branches(genome: Sequence[Gene], branches: dict[tuple[object, ...], int]) -> int:
    """Give each different branch a number, and return the whole tree's."""
    stack: list[int] = []
    for gene in reversed(genome):
        key: tuple[object, ...] = gene
        if arity := gene.arity:
            key = gene, *stack[-arity:]
            del stack[-arity:]
        stack.append(branches.setdefault(key, len(branches)))
    return stack[0] if len(stack) == 1 else branches.setdefault(tuple(stack), len(branches))
