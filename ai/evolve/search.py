"""Generational genetic programming over behaviour trees, as an ask/tell search."""

import math
import random
from collections.abc import Iterator, Sequence
from itertools import accumulate, cycle, islice
from statistics import fmean
from typing import Self

import msgspec

from ai.evolve.genealogy import COPIED, Parentage
from ai.evolve.grammar import Gene, tree_of
from ai.evolve.joint import JointGrammar
from ai.evolve.selection import elites_of, selector
from ai.evolve.settings import GpSettings
from ai.evolve.statistics import Statistics, measure
from ai.evolve.variation import OPERATORS, Operator, crossover
from ai.randomness import private_random
from ai.trees.leaves import Leaves
from ai.trees.parts import Parts, check_parts
from ai.trees.tree import MAIN, Tree

Genome = list[Gene]

_SEEDED_SHARE = 0.5  # of a first generation: the seeds and their mutants


class GpState(msgspec.Struct, frozen=True):
    """All of a search but its leaves. msgspec can write it as JSON."""

    settings: GpSettings
    seed: int
    generation: int
    genomes: list[list[Gene]]
    first: Statistics | None


class GpSearch:
    """`ask` for a generation's trees, try them all, and `tell` their fitnesses. Higher is better.

    Elites come first in the next generation, and are asked for again like any other tree. Given
    leaves for several parts, it breeds trees that have them all.
    """

    def __init__(
        self,
        leaves: Leaves | Parts,
        settings: GpSettings,
        seed: int = 0,
        seeds: Sequence[Tree] = (),
    ) -> None:
        self.settings, self.seed = settings.checked(), seed % 2**64
        parts = {MAIN: leaves} if isinstance(leaves, Leaves) else leaves
        self._grammar = JointGrammar(parts, settings)
        self._wheel = list(accumulate(getattr(settings, each.__name__) for each in OPERATORS))
        if not any(self._wheel):
            raise ValueError("at least one operator needs a weight")
        for tree in seeds:
            check_parts(tree, parts)
        founders = [self._grammar.genome_of(tree) for tree in seeds]
        self.generation = 0
        self.parentage: list[Parentage] = []  # of the generation that the last `tell` bred
        self._first: Statistics | None = None
        with private_random(self.seed, 0):
            self._genomes = list(islice(self._found(founders), settings.population))

    @property
    def genomes(self) -> Sequence[Genome]:
        """The present generation, in the form in which it is bred."""
        return self._genomes

    def ask(self) -> list[Tree]:
        """The present generation. Asking again before `tell` gives the same."""
        return [tree_of(genome) for genome in self._genomes]

    def tell(self, fitnesses: Sequence[float]) -> Statistics:
        """Breed the next generation, and describe the one that was tried."""
        fitnesses = [float(fitness) for fitness in fitnesses]
        if len(fitnesses) != len(self._genomes) or not all(map(math.isfinite, fitnesses)):
            raise ValueError(f"tell needs a finite fitness for each of {len(self._genomes)} trees")
        self.generation += 1
        statistics = measure(self.generation, self._genomes, fitnesses, self._first)
        self._first = self._first or statistics
        with private_random(self.seed, self.generation):
            brood = list(islice(self._breed(fitnesses), self.settings.population))
        self._genomes, self.parentage = [each for each, _ in brood], [each for _, each in brood]
        return statistics

    def state(self) -> GpState:
        genomes = [list(genome) for genome in self._genomes]
        return GpState(self.settings, self.seed, self.generation, genomes, self._first)

    @classmethod
    def restore(cls, leaves: Leaves | Parts, state: GpState) -> Self:
        search = cls(leaves, state.settings, state.seed, [tree_of(each) for each in state.genomes])
        search.generation, search._first = state.generation, state.first
        return search

    def _found(self, founders: list[Genome]) -> Iterator[Genome]:
        yield from founders
        mutants = max(0, int(_SEEDED_SHARE * self.settings.population) - len(founders))
        for founder in islice(cycle(founders), mutants):
            yield self._child_of(founder, random.choice(founders))[0]
        while True:
            yield self._grammar.random_genome()

    def _breed(self, fitnesses: list[float]) -> Iterator[tuple[Genome, Parentage]]:
        genomes, settings = self._genomes, self.settings
        sizes = [len(genome) for genome in genomes]
        merits = [
            fit - settings.parsimony * size for fit, size in zip(fitnesses, sizes, strict=True)
        ]
        ranking = sorted(range(len(genomes)), key=lambda at: (-merits[at], sizes[at]))
        for at in elites_of(ranking, genomes, settings.elites):
            yield list(genomes[at]), Parentage(at, None, COPIED)
        culled = 0 if settings.culling is msgspec.UNSET else int(settings.culling * len(genomes))
        stock = sorted(ranking[: len(genomes) - culled])
        select, mean_size = selector([merits[at] for at in stock], settings), fmean(sizes)
        while True:
            parent, mate = stock[select()], stock[select()]
            child, operator = self._child_of(genomes[parent], genomes[mate])
            if len(child) <= mean_size or random.random() >= settings.tarpeian:
                name = COPIED if child == genomes[parent] else operator.__name__.replace("_", " ")
                yield child, Parentage(parent, mate if operator is crossover else None, name)

    def _child_of(self, parent: Genome, mate: Genome) -> tuple[Genome, Operator]:
        (operator,) = random.choices(OPERATORS, cum_weights=self._wheel)
        return self._grammar.vary(operator, parent, mate), operator
