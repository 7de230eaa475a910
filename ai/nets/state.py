"""An rtNEAT search as plain data, for JSON or MessagePack."""

import math

import msgspec

from ai.nets.genome import MAX_NEURON_NUMBER
from ai.nets.naming import Naming
from ai.nets.settings import NeatSettings
from ai.nets.speciation import MAX_THRESHOLD, MIN_THRESHOLD
from ai.nets.wiring import Wiring, check_wiring

SEED_LIMIT = 2**64
_COUNT_LIMIT = 2**62


class Member(msgspec.Struct, frozen=True):
    key: int
    species: int
    age: float
    totals: list[float]  # faded scores, by objective
    spans: list[float]  # the faded age that each total covers
    genes: Wiring[int]


class RtNeatState(msgspec.Struct, frozen=True, kw_only=True):
    """All that a search needs to continue. `seed` and `births` are its random state."""

    inputs: tuple[str, ...]
    outputs: tuple[str, ...]
    settings: NeatSettings
    seed: int
    births: int
    next_neuron: int
    next_species: int
    threshold: float
    members: tuple[Member, ...]


def check_state(state: RtNeatState) -> None:
    """Raise `ValueError` for a state that no search could have produced, such as a damaged file."""
    naming, members = Naming(state.inputs, state.outputs), state.members
    _require(len(members) == state.settings.population, "population")
    _require(0 <= state.seed < SEED_LIMIT, "seed")
    _require(0 <= state.births < _COUNT_LIMIT, "births")
    _require(state.next_neuron < MAX_NEURON_NUMBER, "next_neuron")
    _require(state.next_species < _COUNT_LIMIT, "next_species")
    _require(MIN_THRESHOLD <= state.threshold <= MAX_THRESHOLD, "threshold")
    _require(len({member.key for member in members}) == len(members), "keys")
    objectives = len(state.settings.objective_weights)
    for member in members:
        _require(0 <= member.key < len(members) + state.births, "keys")
        _require(0 <= member.species < state.next_species, "species")
        _require(0.0 <= member.age < math.inf, "ages")
        _require(len(member.totals) == len(member.spans) == objectives, "scores")
        _require(all(map(math.isfinite, member.totals + member.spans)), "scores")
        neurons = member.genes.neurons
        _require(set(neurons).issuperset(naming.output_numbers), "outputs")
        _require(min(neurons) >= 0 and max(neurons) < state.next_neuron, "neuron numbers")
        check_wiring(member.genes, naming.input_numbers, naming.output_numbers)


def _require(condition: bool, subject: str) -> None:
    if not condition:
        raise ValueError(f"damaged rtNEAT state: bad {subject}")
