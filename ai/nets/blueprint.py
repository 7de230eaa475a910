"""A network's portable form: plain data that names its inputs and outputs."""

from typing import Literal

import msgspec

Activation = Literal["tanh", "sigmoid"]


class BlueprintError(ValueError):
    """A description of a network that cannot be run safely."""


class Neuron(msgspec.Struct, frozen=True, array_like=True):
    name: str  # an output's name, or any other name for a hidden neuron
    bias: float
    activation: Activation = "tanh"


class Link(msgspec.Struct, frozen=True, array_like=True):
    source: str  # an input's or a neuron's name
    target: str
    weight: float
    enabled: bool = True


class Blueprint(msgspec.Struct, frozen=True):
    """Links name their ends, so a blueprint still works after new inputs or outputs are added."""

    neurons: tuple[Neuron, ...]
    links: tuple[Link, ...]
