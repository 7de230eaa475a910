"""Species: genetic distances, and a threshold that steers toward a target number of groups."""

import math
from typing import Annotated, Any

import numpy as np
from numpy.typing import NDArray

from ai.compiled import entry, kernel
from ai.nets.genome import innovation_of
from ai.nets.network import MAX_LINKS
from ai.nets.settings import NeatSettings
from ai.nets.wiring import Wiring
from ai.records import Flag, Float, Int, Slots, as_array, new_grid

Ints = NDArray[np.int64]

MIN_THRESHOLD, MAX_THRESHOLD = 1e-3, 1e15
_NUDGE = 1.01  # a factor, because the scale of distances depends on the settings
_SETTLING_ROUNDS = 16
_UNKNOWN = -1.0
_NEURONS, _LINKS = range(2)


class Strand:
    """The neuron genes or the link genes of one genome, sorted by their markings."""

    length: Int
    markings: Annotated[Slots[Annotated[int, np.int64]], MAX_LINKS]
    values: Annotated[Slots[Float], MAX_LINKS]  # bias or weight
    switches: Annotated[Slots[Flag], MAX_LINKS]  # which activation, or whether enabled


class Speciation:
    """Which species each slot belongs to. A distance is measured once, and only when needed."""

    def __init__(self, settings: NeatSettings) -> None:
        self.species: Ints = np.zeros(settings.population, np.int64)
        self.next_species = 1
        self.threshold = 1.0
        self._distances = np.zeros((settings.population, settings.population))
        self._weight_distance = float(settings.weight_distance)
        self._settings = settings
        self._strands = as_array(new_grid(Strand, settings.population, 2))
        self._columns = [self._strands[name] for name in ("markings", "values", "switches")]
        self._lengths = self._strands["length"]
        self._leaders: Ints = np.zeros(settings.population, np.int64)

    def measure(self, slot: int, wiring: Wiring[int]) -> None:
        """Put a genome in `slot`."""
        sigmoids = [activation == "sigmoid" for activation in wiring.activations]
        self._store(slot, _NEURONS, np.array(wiring.neurons), wiring.biases, sigmoids)
        ends = np.array((wiring.sources, wiring.targets), np.int64)
        self._store(slot, _LINKS, innovation_of(ends[0], ends[1]), wiring.weights, wiring.enabled)
        self._distances[slot] = self._distances[:, slot] = _UNKNOWN

    @property
    def distances(self) -> NDArray[np.float64]:
        measure_all(self._strands, self._weight_distance, self._distances)
        return self._distances

    def settle(self, keys: Ints) -> None:
        """Found the first species, bisecting for a threshold that gives the target number."""
        low, high = MIN_THRESHOLD, max(MIN_THRESHOLD, float(self.distances.max()))
        for _ in range(_SETTLING_ROUNDS):
            self.threshold = math.sqrt(low * high)
            self.species[:], self.next_species = 0, 1
            surplus = self._regroup(keys) - self._settings.target_species
            if surplus == 0:
                break
            low, high = (self.threshold, high) if surplus > 0 else (low, self.threshold)

    def reassign(self, keys: Ints) -> None:
        """Nudge the threshold toward the target number of species, and regroup everyone."""
        surplus = len(set(self.species.tolist())) - self._settings.target_species
        if surplus:
            nudged = self.threshold * _NUDGE if surplus > 0 else self.threshold / _NUDGE
            self.threshold = min(max(nudged, MIN_THRESHOLD), MAX_THRESHOLD)
        self._regroup(keys)

    def _regroup(self, keys: Ints) -> int:
        count, self.next_species = regroup(
            self._strands,
            self._weight_distance,
            self._distances,
            self.threshold,
            keys.argsort(),
            self.species,
            self.next_species,
            self._leaders,
        )
        return count

    def _store(
        self, slot: int, strand: int, markings: Ints, values: list[float], switches: list[bool]
    ) -> None:
        order = markings.argsort()
        self._lengths[slot, strand] = len(order)
        genes: list[NDArray[Any]] = [markings, np.array(values), np.array(switches)]
        for column, unsorted in zip(self._columns, genes, strict=True):
            column[slot, strand, : len(order)] = unsorted[order]


@kernel
def _distance(
    strands: NDArray[Any], weight_distance: float, known: NDArray[np.float64], one: int, other: int
) -> float:
    """neat-python's `DefaultGenome.distance`."""
    if known[one, other] == _UNKNOWN:
        distance = 0.0
        for strand in range(strands.shape[1]):
            ours, theirs = strands[one, strand], strands[other, strand]
            our, their, shared, difference = 0, 0, 0, 0.0
            while our < ours.length and their < theirs.length:
                gap = ours.markings[our] - theirs.markings[their]
                if gap == 0:
                    shared += 1
                    difference += abs(ours.values[our] - theirs.values[their])
                    difference += ours.switches[our] != theirs.switches[their]
                our += gap <= 0
                their += gap >= 0
            unshared = ours.length + theirs.length - 2 * shared
            longer = ours.length if ours.length > theirs.length else theirs.length
            if longer:
                distance += (unshared + weight_distance * difference) / longer
        known[one, other] = known[other, one] = distance
    found: float = known[one, other]
    return found


@entry
def measure_all(strands: NDArray[Any], weight_distance: float, known: NDArray[np.float64]) -> None:
    for one in range(len(known)):
        for other in range(one + 1):
            _distance(strands, weight_distance, known, one, other)


@entry
def regroup(
    strands: NDArray[Any],
    weight_distance: float,
    distances: NDArray[np.float64],
    threshold: float,
    oldest_first: Ints,
    species: Ints,
    next_species: int,
    leaders: Ints,
) -> tuple[int, int]:
    """Assign every slot to a species; return how many there are, and the next unused id.

    A species is led by its oldest member. A member stays while its leader is within `threshold`,
    or else joins the nearest leader that is, or else leads: under its old id if that has no leader.
    """
    count = 0
    for position in range(len(oldest_first)):
        slot = oldest_first[position]
        chosen, nearest, has_leader = -1, threshold, False
        for index in range(count):
            leader = leaders[index]
            distance = distances[leader, slot]
            if distance == _UNKNOWN:  # checked here too, because the call costs more than the rest
                distance = _distance(strands, weight_distance, distances, leader, slot)
            if species[leader] == species[slot]:
                has_leader = True
                if distance <= threshold:
                    chosen = leader
                    break
            if distance <= nearest:
                chosen, nearest = leader, distance
        if chosen >= 0:
            species[slot] = species[chosen]
            continue
        if has_leader:
            species[slot] = next_species
            next_species += 1
        leaders[count] = slot
        count += 1
    return count, next_species
