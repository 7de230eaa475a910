"""neat-python's genome, with size caps and without the attributes that our networks lack."""

from random import random
from typing import Any, Self, TypeVar

import numpy as np
from neat.attributes import FloatAttribute, StringAttribute
from neat.genes import DefaultConnectionGene, DefaultNodeGene
from neat.genome import DefaultGenome
from numpy.typing import NDArray

from ai.nets.wiring import Wiring

Number = TypeVar("Number", int, NDArray[np.int64])

MAX_NEURON_NUMBER = 2**30
_STRIDE = 6_949_403_065  # wider than any two numbers lie apart, with low bits that hash well
_WEIGHT, _ENABLED = DefaultConnectionGene._gene_attributes


def innovation_of(source: Number, target: Number) -> Number:
    """A link's historical marking, for one link or for arrays of them.

    A neuron's number is never reused, so the two ends identify a link and no table is needed.
    """
    return target * _STRIDE + source


class NeuronGene(DefaultNodeGene):  # type: ignore[misc]
    _gene_attributes = (FloatAttribute("bias"), StringAttribute("activation", options=""))
    response = 1.0
    time_constant = 1.0
    aggregation = "sum"


class LinkGene(DefaultConnectionGene):  # type: ignore[misc]
    """Cheaper than its base, which checks each new gene and looks up each attribute by name."""

    def __init__(
        self, key: tuple[int, int], innovation: int, weight: float = 0.0, enabled: bool = True
    ) -> None:
        self.key = key
        self.innovation = innovation
        self.weight = weight
        self.enabled = enabled

    def copy(self) -> "LinkGene":
        return LinkGene(self.key, self.innovation, self.weight, self.enabled)

    def mutate(self, config: Any) -> None:
        self.weight = _WEIGHT.mutate_value(self.weight, config)
        if config.enabled_mutate_rate:
            self.enabled = _ENABLED.mutate_value(self.enabled, config)

    def crossover(self, other: "LinkGene") -> Any:
        if not (self.enabled and other.enabled):
            return super().crossover(other)
        # The common case, in which only the weight can differ.
        return LinkGene(self.key, self.innovation, self.weight if random() > 0.5 else other.weight)


class Genome(DefaultGenome):  # type: ignore[misc]
    """Inputs are numbered -1, -2, ..., outputs 0, 1, ..., and hidden neurons after the outputs."""

    @classmethod
    def from_wiring(cls, wiring: Wiring[int]) -> Self:
        genome = cls(None)
        for number, bias, activation in zip(
            wiring.neurons, wiring.biases, wiring.activations, strict=True
        ):
            neuron = genome.nodes[number] = NeuronGene(number)
            neuron.bias, neuron.activation = bias, activation
        ends = list(zip(wiring.sources, wiring.targets, strict=True))
        innovations = map(innovation_of, wiring.sources, wiring.targets)
        links = map(LinkGene, ends, innovations, wiring.weights, wiring.enabled)
        genome.connections = dict(zip(ends, links, strict=True))
        return genome

    def wiring(self) -> Wiring[int]:
        """The genes in their present order, on which later mutations depend."""
        neurons, links = self.nodes.values(), self.connections.values()
        return Wiring(
            list(self.nodes),
            [neuron.bias for neuron in neurons],
            [neuron.activation for neuron in neurons],
            [source for source, _ in self.connections],
            [target for _, target in self.connections],
            [link.weight for link in links],
            [link.enabled for link in links],
        )

    def clone(self) -> "Genome":
        twin = Genome(None)
        twin.nodes = {number: neuron.copy() for number, neuron in self.nodes.items()}
        twin.connections = {ends: link.copy() for ends, link in self.connections.items()}
        return twin

    def blend(self, other: "Genome") -> "Genome":
        """A copy whose shared genes are the mean of both, in which the parents' noise cancels."""
        child = self.clone()
        for number in child.nodes.keys() & other.nodes.keys():
            child.nodes[number].bias = (self.nodes[number].bias + other.nodes[number].bias) / 2
        for ends in child.connections.keys() & other.connections.keys():
            link = child.connections[ends]
            link.weight = (link.weight + other.connections[ends].weight) / 2
        return child

    def mutate_add_node(self, config: Any) -> None:
        if len(self.nodes) < config.max_neurons and len(self.connections) + 2 <= config.max_links:
            super().mutate_add_node(config)

    def mutate_add_connection(self, config: Any) -> None:
        if len(self.connections) < config.max_links:
            super().mutate_add_connection(config)
