"""Everything that can be tuned in an rtNEAT search."""

import math
from typing import get_args

import msgspec

from ai.nets.blueprint import Activation
from ai.nets.network import MAX_LINKS, MAX_NODES
from ai.nets.wiring import MAX_MAGNITUDE


class NeatSettings(msgspec.Struct, frozen=True, kw_only=True):
    """The defaults suit noisy control tasks. Ages are in whatever unit the caller tells."""

    population: int = 50
    maturity: float = 500.0  # the age at which a member can be judged: the paper's m
    immature_share: float = 0.5  # the paper's I
    objective_weights: tuple[float, ...] = (1.0,)  # negative for what should be avoided
    memory: float = 4000.0  # a score's weight in the average falls by a factor e over this age

    target_species: int = 4
    weight_distance: float = 0.5  # what a unit of weight difference counts; an unshared gene is 1
    tournament: int = 4  # each parent is the fittest of this many draws from its species
    crossover_share: float = 0.6
    blend_share: float = 0.0  # of crossovers that average shared genes, instead of picking one

    activation: Activation = "tanh"
    initial_link_share: float = 0.35  # of all the links from an input to an output
    initial_weight_spread: float = 0.2  # standard deviation, also for new and replaced weights
    initial_bias_spread: float = 0.1

    # Chances for each gene of a child, and the standard deviations of the changes.
    weight_rate: float = 0.08
    weight_power: float = 0.5
    bias_rate: float = 0.1
    bias_power: float = 0.2
    replace_rate: float = 0.005  # of drawing a weight or a bias afresh
    toggle_rate: float = 0.005  # of switching a link on or off

    # Chances for each child. Removal balances addition, so only selection makes genomes grow.
    add_link_rate: float = 0.7
    remove_link_rate: float = 0.5
    add_neuron_rate: float = 0.03
    remove_neuron_rate: float = 0.04

    max_weight: float = 8.0  # for biases too
    max_neurons: int = MAX_NODES  # outputs included
    max_links: int = MAX_LINKS  # disabled ones included

    def __post_init__(self) -> None:
        for name, (low, high) in _RANGES.items():
            if not low <= (value := getattr(self, name)) <= high:
                raise ValueError(f"{name} is {value}; it must be from {low:g} to {high:g}")
        weights = self.objective_weights
        if not weights or not all(abs(weight) <= MAX_MAGNITUDE for weight in weights):
            raise ValueError(
                f"objective_weights needs one or more numbers within ±{MAX_MAGNITUDE:g}"
            )
        if self.activation not in get_args(Activation):
            raise ValueError(f"unknown activation {self.activation!r}")

    @property
    def birth_interval(self) -> float:
        """The time between births that keeps `immature_share` immature when all age together."""
        return self.maturity / (self.population * self.immature_share)

    @property
    def quorum(self) -> int:
        """The mature members that a birth needs: half the usual number, to leave a choice."""
        return max(2, math.ceil(self.population * (1.0 - self.immature_share) / 2))


_CHANCES = (
    *(name for name in NeatSettings.__struct_fields__ if name.endswith("_rate")),
    "crossover_share",
    "blend_share",
    "initial_link_share",
)
_MAGNITUDES = (
    "weight_distance",
    "initial_weight_spread",
    "initial_bias_spread",
    "weight_power",
    "bias_power",
    "max_weight",
)
_RANGES: dict[str, tuple[float, float]] = {
    "population": (2, 5000),  # the table of distances grows with its square
    "maturity": (1e-9, 1e18),
    "immature_share": (1e-9, 1.0),
    "memory": (1e-9, 1e18),
    "target_species": (1, 5000),
    "tournament": (1, 5000),
    "max_neurons": (1, MAX_NODES),
    "max_links": (1, MAX_LINKS),
    **dict.fromkeys(_CHANCES, (0.0, 1.0)),
    **dict.fromkeys(_MAGNITUDES, (0.0, MAX_MAGNITUDE)),
}
