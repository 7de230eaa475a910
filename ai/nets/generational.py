"""NEAT (Stanley and Miikkulainen 2002), a generation at a time, as an ask/tell search."""

import math
from collections.abc import Sequence
from typing import Self

import msgspec
import numpy as np

from ai.evolve.genealogy import COPIED, Parentage
from ai.nets.blueprint import Blueprint
from ai.nets.breeding import Breeder
from ai.nets.genome import Genome
from ai.nets.naming import Naming
from ai.nets.selection import choose_parents, parentage_of
from ai.nets.settings import NeatSettings
from ai.nets.speciation import Speciation
from ai.nets.state import SEED_LIMIT
from ai.nets.wiring import Wiring
from ai.randomness import private_random

_MOST_ELITES = 0.25  # of the population


class NeatState(msgspec.Struct, frozen=True):
    inputs: tuple[str, ...]
    outputs: tuple[str, ...]
    settings: NeatSettings
    seed: int
    generation: int
    next_neuron: int
    members: list[Wiring[int]]


class Neat:
    """`ask` for a generation's networks, try them all, and `tell` their fitnesses.

    The best of each species is kept, and species breed in proportion to their mean fitness. Of the
    settings, those about ages and objectives are rtNEAT's alone.
    """

    def __init__(
        self,
        inputs: Sequence[str],
        outputs: Sequence[str],
        settings: NeatSettings,
        seed: int,
        founders: Sequence[Blueprint] = (),
    ) -> None:
        self.settings, self.generation, self._seed = settings, 0, seed % SEED_LIMIT
        self.naming = Naming(inputs, outputs)
        wirings = self.naming.renumber(founders[: settings.population])
        self._breeder = Breeder.after(wirings, len(inputs), len(outputs), settings)
        self.wirings = list(self._breeder.first_generation(wirings, self._seed))
        # From the last `tell`: the species of those that were tried, and whence the new ones came.
        self.species: list[int] = []
        self.parentage: list[Parentage] = []

    def ask(self) -> list[Blueprint]:
        """The present generation. Asking again before `tell` gives the same."""
        return [self.naming.blueprint(wiring) for wiring in self.wirings]

    def tell(self, fitnesses: Sequence[float]) -> None:
        """Higher is better."""
        population = self.settings.population
        if len(fitnesses) != population or not all(map(math.isfinite, fitnesses)):
            raise ValueError(f"tell needs a finite fitness for each of {population} networks")
        ranked = sorted(range(population), key=lambda slot: -fitnesses[slot])
        self.species, bests = self._speciate(), dict[int, int]()
        for slot in ranked:
            bests.setdefault(self.species[slot], slot)
        genomes = [Genome.from_wiring(wiring) for wiring in self.wirings]
        elites = list(bests.values())[: max(1, int(_MOST_ELITES * population))]
        self.wirings = [self.wirings[slot] for slot in elites]
        self.parentage = [Parentage(slot, None, COPIED) for slot in elites]
        self.generation += 1
        margins = np.array(fitnesses, np.float64) - fitnesses[ranked[-1]]
        standings = np.array(ranked), margins, np.array(self.species)
        for slot in range(len(self.wirings), population):
            with private_random(self._seed, key=self.generation * population + slot):
                fitter, other = choose_parents(*standings, self.settings)
                self.wirings.append(self._breeder.child(genomes[fitter], genomes[other]).wiring())
                self.parentage.append(parentage_of(fitter, other))

    def state(self) -> NeatState:
        return NeatState(
            self.naming.inputs,
            self.naming.outputs,
            self.settings,
            self._seed,
            self.generation,
            self._breeder.next_neuron,
            list(self.wirings),
        )

    @classmethod
    def restore(cls, state: NeatState) -> Self:
        search = cls(state.inputs, state.outputs, state.settings, state.seed)
        ends = len(state.inputs), len(state.outputs)
        search._breeder = Breeder(*ends, state.settings, state.next_neuron)
        search.generation, search.wirings = state.generation, list(state.members)
        return search

    def _speciate(self) -> list[int]:
        speciation = Speciation(self.settings)
        for slot, wiring in enumerate(self.wirings):
            speciation.measure(slot, wiring)
        speciation.settle(np.arange(len(self.wirings)))
        species: list[int] = speciation.species.tolist()
        return species
