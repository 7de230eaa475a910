"""Real-time NEAT (Stanley, Bryant and Miikkulainen 2005) as an ask/tell search."""

import operator
from collections.abc import Sequence
from typing import Self

import numpy as np
from msgspec import structs
from numpy.typing import ArrayLike, NDArray

from ai.evolve.genealogy import Parentage
from ai.nets.blueprint import Blueprint
from ai.nets.breeding import Breeder
from ai.nets.fitness import combine_objectives, record_scores
from ai.nets.flatten import flatten_wiring
from ai.nets.genome import Genome
from ai.nets.naming import Naming
from ai.nets.network import Network
from ai.nets.selection import choose_loser, choose_parents, least_fit, mean_by_species, parentage_of
from ai.nets.settings import NeatSettings
from ai.nets.speciation import Speciation, measure_all, regroup
from ai.nets.state import SEED_LIMIT, Member, RtNeatState, check_state
from ai.nets.wiring import Wiring
from ai.randomness import private_random
from ai.records import Slots, new_slots

__all__ = ["NeatSettings", "RtNeat", "RtNeatState"]

# The compiled code that a search runs.
ENTRIES = record_scores, combine_objectives, measure_all, regroup, least_fit, mean_by_species


class RtNeat:
    """A population of fixed size in which one member at a time is replaced.

    `networks`, `keys`, `species` and `ages` are indexed by slot and updated in place.
    """

    settings: NeatSettings
    births: int  # the first population does not count
    parentage: Parentage  # the latest newborn's, by slot

    def __init__(
        self,
        inputs: Sequence[str],
        outputs: Sequence[str],
        settings: NeatSettings,
        seed: int,
        founders: Sequence[Blueprint] = (),
    ) -> None:
        """Start from random genomes, or from the `founders` that fit and mutated copies of them."""
        self._allocate(inputs, outputs, settings, seed)
        wirings = self._naming.renumber(founders[: settings.population])
        self._breeder = Breeder.after(wirings, len(inputs), len(outputs), settings)
        for slot, wiring in enumerate(self._breeder.first_generation(wirings, self._seed)):
            self._place(slot, slot, wiring)
        self._speciation.settle(self.keys)

    def tell(self, ages: ArrayLike, scores: ArrayLike) -> None:
        """Add `ages[slot]` to each slot, with `scores[slot, objective]` earned in total over it.

        A score that is NaN or infinite is left out. So is a row whose age is, or is negative.
        """
        ages, scores = np.array(ages, np.float64), np.array(scores, np.float64, order="C")
        if ages.shape != self.ages.shape or scores.shape != self._totals.shape:
            raise ValueError(
                f"ages and scores need the shapes {self.ages.shape} and {self._totals.shape}, "
                f"not {ages.shape} and {scores.shape}"
            )
        memory = float(self.settings.memory)
        record_scores(self.ages, self._totals, self._spans, ages, scores, memory)

    def tell_one(self, slot: int, age: float, *scores: float) -> None:
        """As `tell`, for one slot, with a total for each objective."""
        if len(scores) != len(self._weights):
            raise ValueError(f"{len(scores)} scores for {len(self._weights)} objectives")
        all_ages, all_scores = np.zeros(self.ages.shape), np.zeros(self._totals.shape)
        all_ages[slot], all_scores[slot] = age, scores
        self.tell(all_ages, all_scores)

    def ask(self, keep: int = 0) -> int | None:
        """Replace one poor mature member, and return the newborn's slot.

        Returns None, and changes nothing, while fewer than `settings.quorum` are mature. The
        first `keep` slots may breed, but are never replaced.
        """
        mature = self.ages >= self.settings.maturity
        mature_count = np.count_nonzero(mature)
        if mature_count < self.settings.quorum:
            return None
        fitness = self._fitness_among(mature)
        ranked = self._ranked(fitness, mature)[:mature_count].copy()
        slot = choose_loser(ranked, fitness, self.species, keep)
        if slot is not None:
            self._bear(slot, ranked[ranked != slot], fitness)
        return slot

    def _bear(self, slot: int, ranked: NDArray[np.intp], fitness: NDArray[np.float64]) -> None:
        """Put a child of two of the `ranked` in a slot."""
        key = self.settings.population + self.births
        with private_random(self._seed, key):
            fitter, other = choose_parents(ranked, fitness, self.species, self.settings)
            child = self._breeder.child(self._genome(fitter), self._genome(other))
        self.births += 1
        self.parentage = parentage_of(fitter, other)
        self._place(slot, key, child.wiring())
        self._genomes[slot] = child
        self.ages[slot] = self._totals[slot] = self._spans[slot] = 0.0
        self.species[slot] = self.species[fitter]
        self._speciation.reassign(self.keys)

    def replace(self, slot: int, parent: int | None = None) -> None:
        """Replace a member now, whatever its age: by a child of `parent`, or else of the others."""
        others = [other for other in self.ranking().tolist() if other != slot]
        proven = [other for other in others if self.ages[other] >= self.settings.maturity]
        ranked = (proven or others) if parent is None else [parent]
        self._bear(slot, np.array(ranked), self.fitness())

    def reweigh(self, weights: Sequence[float]) -> None:
        """Change the objectives' weights. The scores told so far count under the new ones."""
        if len(weights) != len(self._weights):
            raise ValueError(f"{len(weights)} weights for {len(self._weights)} objectives")
        changed = structs.replace(self.settings, objective_weights=tuple(weights))
        changed.__post_init__()  # which older versions of msgspec do not run
        self.settings = changed
        self._weights[:] = weights

    def fitness(self) -> NDArray[np.float64]:
        """Each slot's standing among the mature (or among all, until one is); their worst has 0."""
        mature = self.ages >= self.settings.maturity
        return self._fitness_among(mature if mature.any() else ~mature)

    def rates(self) -> NDArray[np.float64]:
        """Each slot's running average on each objective, for each unit of age."""
        return np.divide(
            self._totals, self._spans, np.zeros_like(self._totals), where=self._spans > 0
        )

    def ranking(self) -> NDArray[np.intp]:
        """The slots, best first, with the mature before the immature."""
        return self._ranked(self.fitness(), self.ages >= self.settings.maturity)

    def blueprint(self, slot: int) -> Blueprint:
        """The member in `slot`, in a form that can be saved, flattened or used as a founder."""
        return self._naming.blueprint(self._wirings[slot])

    @property
    def wirings(self) -> Sequence[Wiring[int]]:
        """The members by slot, in the form in which they are bred."""
        return self._wirings

    def state(self) -> RtNeatState:
        """A snapshot that later calls leave unchanged."""
        columns = (self.keys, self.species, self.ages, self._totals, self._spans)
        return RtNeatState(
            inputs=self.inputs,
            outputs=self.outputs,
            settings=self.settings,
            seed=self._seed,
            births=self.births,
            next_neuron=self._breeder.next_neuron,
            next_species=self._speciation.next_species,
            threshold=self._speciation.threshold,
            members=tuple(map(Member, *(column.tolist() for column in columns), self._wirings)),
        )

    @classmethod
    def restore(cls, state: RtNeatState) -> Self:
        """A search that continues exactly as the saved one would. Damage raises `ValueError`."""
        check_state(state)
        search = cls.__new__(cls)
        search._allocate(state.inputs, state.outputs, state.settings, state.seed)
        search._breeder = Breeder(
            len(state.inputs), len(state.outputs), state.settings, state.next_neuron
        )
        search.births = state.births
        search._speciation.next_species = state.next_species
        search._speciation.threshold = state.threshold
        for slot, member in enumerate(state.members):
            search._place(slot, member.key, member.genes)
            search.species[slot], search.ages[slot] = member.species, member.age
            search._totals[slot], search._spans[slot] = member.totals, member.spans
        return search

    def _allocate(
        self, inputs: Sequence[str], outputs: Sequence[str], settings: NeatSettings, seed: int
    ) -> None:
        if len(outputs) > settings.max_neurons:
            raise ValueError(f"{len(outputs)} outputs, but max_neurons is {settings.max_neurons}")
        population = settings.population
        self._naming = Naming(inputs, outputs)
        self._speciation = Speciation(settings)
        self._seed = operator.index(seed) % SEED_LIMIT
        self._weights = np.array(settings.objective_weights, np.float64)
        self._totals = np.zeros((population, len(self._weights)))
        self._spans = np.zeros_like(self._totals)
        self._wirings: list[Wiring[int]] = [Wiring([], [], [], [], [], [], [])] * population
        self._genomes: dict[int, Genome] = {}

        self.inputs, self.outputs = self._naming.inputs, self._naming.outputs
        self.settings = settings
        self.networks: Slots[Network] = new_slots(Network, population)
        self.keys: NDArray[np.int64] = np.zeros(population, np.int64)  # unique, in order of birth
        self.species: NDArray[np.int64] = self._speciation.species
        self.ages: NDArray[np.float64] = np.zeros(population)
        self.births = 0

    def _place(self, slot: int, key: int, wiring: Wiring[int]) -> None:
        self.keys[slot] = key
        self._wirings[slot] = wiring
        self._speciation.measure(slot, wiring)
        naming = self._naming
        flatten_wiring(wiring, naming.input_numbers, naming.output_numbers, self.networks[slot])

    def _genome(self, slot: int) -> Genome:
        # Built on demand, which keeps `restore` quick: most members never breed.
        if slot not in self._genomes:
            self._genomes[slot] = Genome.from_wiring(self._wirings[slot])
        return self._genomes[slot]

    def _fitness_among(self, judged: NDArray[np.bool_]) -> NDArray[np.float64]:
        fitness = np.empty(len(judged))
        combine_objectives(self._totals, self._spans, self._weights, judged, fitness)
        return fitness

    def _ranked(self, fitness: NDArray[np.float64], mature: NDArray[np.bool_]) -> NDArray[np.intp]:
        # Among equals the newest ranks first, so that a population on a plateau still drifts.
        return np.lexsort((self.keys, fitness, mature))[::-1]
