"""A genetic algorithm over the numbers in a fixed tree, as an ask/tell search."""

import math
import random
from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from typing import NamedTuple, Self

import msgspec
from deap import tools

from ai.evolve.genealogy import COPIED, Parentage
from ai.evolve.grammar import Gene, nudged, tree_of
from ai.evolve.parameter_mutation import Sample, drawn, toward_fitter
from ai.evolve.parameter_settings import ParameterSettings
from ai.evolve.parameter_space import Space, Spread, Vector
from ai.evolve.selection import elites_of
from ai.evolve.statistics import Statistics, measure
from ai.randomness import private_random
from ai.trees.leaves import Leaves
from ai.trees.tree import Tree


class ParameterStatistics(Statistics, frozen=True):
    parameters: dict[str, Spread]


class Record(NamedTuple):
    """The best so far, and when it was first seen."""

    fitness: float
    generation: int
    vector: Vector


class ParameterState(msgspec.Struct, frozen=True):
    """All of a search but its leaves and its template. msgspec can write it as JSON."""

    settings: ParameterSettings
    seed: int
    generation: int
    population: list[Vector]
    record: Record | None


class ParameterSearch:
    """`ask` for a generation's trees, try them all, and `tell` their fitnesses. Higher is better.

    Each is the template with other numbers. Stop once it `has_settled`.
    """

    def __init__(
        self,
        leaves: Leaves,
        template: Tree,
        settings: ParameterSettings,
        seed: int = 0,
        seeds: Sequence[Tree] = (),
    ) -> None:
        self.space, self.settings = Space(leaves, template), settings.checked()
        self.seed, self.generation = seed % 2**64, 0
        self.parentage: list[Parentage] = []  # of the generation that the last `tell` bred
        self._record: Record | None = None
        self.population = list(map(self.space.vector_of, seeds))[: settings.population]
        with private_random(self.seed, 0):
            while len(self.population) < settings.population:
                self.population.append(tuple(map(drawn, self.space.parameters)))

    @property
    def genomes(self) -> list[list[Gene]]:
        return list(map(self.space.genome_of, self.population))

    @property
    def has_settled(self) -> bool:
        """Whether `patience` generations have gone by without a new best."""
        waited = self.generation - self._record.generation if self._record else 0
        return 0 < self.settings.patience <= waited

    @property
    def best(self) -> Tree | None:
        """Of any generation. Without elites, the present one may have lost it."""
        return tree_of(self.space.genome_of(self._record.vector)) if self._record else None

    def ask(self) -> list[Tree]:
        return list(map(tree_of, self.genomes))

    def tell(self, fitnesses: Sequence[float]) -> ParameterStatistics:
        """Breed the next generation, and describe the one that was tried."""
        elders, fitnesses = self.population, list(map(float, fitnesses))
        if len(fitnesses) != len(elders) or not all(map(math.isfinite, fitnesses)):
            raise ValueError(f"tell needs a finite fitness for each of {len(elders)} trees")
        self.generation += 1
        statistics = measure(self.generation, self.genomes, fitnesses, None)
        fittest = elders[fitnesses.index(statistics.best_fitness)]
        if not self._record or statistics.best_fitness > self._record.fitness:
            self._record = Record(statistics.best_fitness, self.generation, fittest)
        with private_random(self.seed, self.generation):
            brood = list(islice(self._breed(fitnesses), len(elders)))
        self.population, self.parentage = [each for each, _ in brood], [each for _, each in brood]
        spreads = self.space.spreads(elders, fittest)
        return ParameterStatistics(**msgspec.structs.asdict(statistics), parameters=spreads)

    def state(self) -> ParameterState:
        return ParameterState(
            self.settings, self.seed, self.generation, self.population, self._record
        )

    @classmethod
    def restore(cls, leaves: Leaves, template: Tree, state: ParameterState) -> Self:
        search = cls(leaves, template, state.settings, state.seed)
        search.population, search.generation = state.population, state.generation
        search._record = state.record
        return search

    def _breed(self, fitnesses: list[float]) -> Iterator[tuple[Vector, Parentage]]:
        elders, size = self.population, self.settings.tournament
        ranking = sorted(range(len(elders)), key=lambda at: -fitnesses[at])
        for at in elites_of(ranking, elders, self.settings.elites):
            yield elders[at], Parentage(at, None, COPIED)
        # Everybody is in just one tournament, so the best is always a parent.
        order = random.sample(range(len(elders)), len(elders))
        groups = (order[start : start + size] for start in range(0, len(order), size))
        winners = [max(group, key=fitnesses.__getitem__) for group in groups]
        for pair in cycle(zip(winners[::2], [*winners, winners[0]][1::2], strict=True)):
            yield self._child_of(*pair, fitnesses)

    def _child_of(self, parent: int, mate: int, fitnesses: list[float]) -> tuple[Vector, Parentage]:
        elders = self.population
        crossed = tuple(tools.cxUniform(list(elders[parent]), list(elders[mate]), 0.5)[0])
        provisional = (fitnesses[parent] + fitnesses[mate]) / 2
        child = tuple(
            self._mutated(at, Sample(provisional, value), fitnesses)
            if random.random() < self.settings.mutation
            else value
            for at, value in enumerate(crossed)
        )
        is_crossed = crossed != elders[parent]
        name = " and ".join(["crossover"] * is_crossed + ["mutation"] * (child != crossed))
        return child, Parentage(parent, mate if is_crossed else None, name or COPIED)

    def _mutated(self, at: int, child: Sample, fitnesses: list[float]) -> float:
        parameter, settings = self.space.parameters[at], self.settings
        if not settings.neighbours:
            gene = Gene("", 0, ((parameter.name, child.value),))
            return nudged(gene, parameter, settings.parameter_step).arguments[0][1]
        elders = list(map(Sample, fitnesses, (elder[at] for elder in self.population)))
        return toward_fitter(parameter, child, elders, settings.neighbours)
