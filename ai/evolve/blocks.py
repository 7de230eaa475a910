"""A hyper-heuristic: a genetic algorithm over sequences of blocks, as an ask/tell search.

A sequence is an ordinary tree, one `sequence` node over leaves, so whatever reads trees reads it.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from typing import Self

import msgspec

from ai.evolve.block_breeding import BlockBreeder, Blocks, genome_of
from ai.evolve.block_settings import BlockSettings
from ai.evolve.genealogy import COPIED, Parentage
from ai.evolve.grammar import Gene, tree_of
from ai.evolve.selection import elites_of, selector
from ai.evolve.statistics import Statistics, measure
from ai.randomness import private_random
from ai.trees.leaves import Leaves
from ai.trees.tree import Tree

_SEEDED_SHARE = 0.5  # of a first generation: the seeds and their mutants


class BlockState(msgspec.Struct, frozen=True):
    """All of a search but its leaves and its library. msgspec can write it as JSON."""

    settings: BlockSettings
    seed: int
    generation: int
    population: list[Blocks]
    first: Statistics | None


class BlockSearch:
    """`ask` for a generation's sequences, try them all, and `tell` their fitnesses."""

    def __init__(
        self,
        leaves: Leaves,
        library: Tree,
        settings: BlockSettings,
        seed: int = 0,
        seeds: Sequence[Tree] = (),
    ) -> None:
        self._breeder = BlockBreeder(leaves, library, settings)
        self.settings, self.seed, self.generation = settings, seed % 2**64, 0
        self.parentage: list[Parentage] = []  # of the generation that the last `tell` bred
        self._first: Statistics | None = None
        founders = list(map(self._breeder.blocks_in, seeds))
        with private_random(self.seed, 0):
            self._population = list(islice(self._found(founders), settings.population))

    @property
    def genomes(self) -> list[list[Gene]]:
        return list(map(genome_of, self._population))

    def ask(self) -> list[Tree]:
        return list(map(tree_of, self.genomes))

    def tell(self, fitnesses: Sequence[float]) -> Statistics:
        """Breed the next generation, and describe the one that was tried. Higher is better."""
        if len(fitnesses) != len(self._population) or not all(map(math.isfinite, fitnesses)):
            raise ValueError(f"tell needs a finite fitness for each of {len(self._population)}")
        self.generation += 1
        statistics = measure(self.generation, self.genomes, fitnesses, self._first)
        self._first = self._first or statistics
        with private_random(self.seed, self.generation):
            brood = list(islice(self._breed(fitnesses), self.settings.population))
        self._population, self.parentage = [each for each, _ in brood], [each for _, each in brood]
        return statistics

    def state(self) -> BlockState:
        return BlockState(self.settings, self.seed, self.generation, self._population, self._first)

    @classmethod
    def restore(cls, leaves: Leaves, library: Tree, state: BlockState) -> Self:
        trees = [tree_of(genome_of(blocks)) for blocks in state.population]
        search = cls(leaves, library, state.settings, state.seed, trees)
        search.generation, search._first = state.generation, state.first
        return search

    def _found(self, founders: list[Blocks]) -> Iterator[Blocks]:
        yield from founders
        mutants = max(0, int(_SEEDED_SHARE * self.settings.population) - len(founders))
        for founder in islice(cycle(founders), mutants):
            self._breeder.mutate(mutant := list(founder))
            yield mutant
        while True:
            yield self._breeder.random_blocks()

    def _breed(self, fitnesses: Sequence[float]) -> Iterator[tuple[Blocks, Parentage]]:
        population, settings = self._population, self.settings
        merits = [
            fitness - settings.parsimony * len(blocks)
            for fitness, blocks in zip(fitnesses, population, strict=True)
        ]
        ranking = sorted(range(len(merits)), key=lambda at: (-merits[at], len(population[at])))
        for at in elites_of(ranking, population, settings.elites):
            yield population[at], Parentage(at, None, COPIED)
        select = selector(merits, settings)
        while True:
            parent, mate = select(), select()
            child, operators = self._breeder.child_of(population[parent], population[mate])
            name = COPIED if child == population[parent] else " and ".join(operators)
            yield child, Parentage(parent, mate if "crossover" in operators else None, name)
