"""A network as parallel columns: the form that blueprints and genomes share, and its checks."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Generic, TypeVar, get_args

import msgspec

from ai.nets.blueprint import Activation, Blueprint, BlueprintError
from ai.nets.network import MAX_LINKS, MAX_NODES

Name = TypeVar("Name", bound=str | int)  # blueprints name their neurons; genomes number them

MAX_MAGNITUDE = 1e6  # of a weight or a bias


class Wiring(msgspec.Struct, Generic[Name], frozen=True, array_like=True):
    """Three columns with a row for each neuron, then four with a row for each link."""

    neurons: list[Name]
    biases: list[float]
    activations: list[Activation]
    sources: list[Name]
    targets: list[Name]
    weights: list[float]
    enabled: list[bool]


def wiring_of(blueprint: Blueprint) -> Wiring[str]:
    neurons, links = blueprint.neurons, blueprint.links
    return Wiring(
        [neuron.name for neuron in neurons],
        [neuron.bias for neuron in neurons],
        [neuron.activation for neuron in neurons],
        [link.source for link in links],
        [link.target for link in links],
        [link.weight for link in links],
        [link.enabled for link in links],
    )


def firing_order(feeders: Mapping[Name, Iterable[Name]], wanted: Iterable[Name]) -> list[Name]:
    """The wanted neurons and all that feed them, each after its feeders.

    `feeders` has a key for every neuron; any other name is an input.
    """
    order: list[Name] = []
    for neuron in wanted:
        _visit(neuron, feeders, (), order)
    return order


def _visit(
    neuron: Name, feeders: Mapping[Name, Iterable[Name]], path: tuple[Name, ...], order: list[Name]
) -> None:
    if neuron in path:
        raise BlueprintError(f"the links form a cycle through {neuron!r}")
    if neuron not in order:
        for feeder in feeders[neuron]:
            if feeder in feeders:
                _visit(feeder, feeders, (*path, neuron), order)
        order.append(neuron)


def check_wiring(wiring: Wiring[Name], inputs: Sequence[Name], outputs: Sequence[Name]) -> None:
    """Raise `BlueprintError` unless compiled code can run the network, whichever links are on."""
    _check_sizes(wiring, outputs)
    _check_names(wiring, inputs, outputs)
    _check_values(wiring)
    feeders: dict[Name, list[Name]] = {neuron: [] for neuron in wiring.neurons}
    for source, target in zip(wiring.sources, wiring.targets, strict=True):
        if source in feeders:
            feeders[target].append(source)
    firing_order(feeders, wiring.neurons)


def _check_sizes(wiring: Wiring[Name], outputs: Sequence[Name]) -> None:
    neurons, links = len({*wiring.neurons, *outputs}), len(wiring.sources)
    if neurons > MAX_NODES:
        raise BlueprintError(f"{neurons} neurons, counting every output; the limit is {MAX_NODES}")
    if links > MAX_LINKS:
        raise BlueprintError(f"{links} links; the limit is {MAX_LINKS}")
    if not (
        len(wiring.neurons) == len(wiring.biases) == len(wiring.activations)
        and links == len(wiring.targets) == len(wiring.weights) == len(wiring.enabled)
    ):
        raise BlueprintError("the columns of a network differ in length")


def _check_names(wiring: Wiring[Name], inputs: Sequence[Name], outputs: Sequence[Name]) -> None:
    _refuse_repeats("input or output", [*inputs, *outputs])
    _refuse_repeats("input or neuron", [*inputs, *wiring.neurons])
    _refuse_repeats("link", list(zip(wiring.sources, wiring.targets, strict=True)))
    if strays := set(wiring.sources).difference(inputs, wiring.neurons):
        raise BlueprintError(f"a link starts at {min(strays)!r}, an unknown input or neuron")
    if strays := set(wiring.targets).difference(wiring.neurons):
        problem = "an input" if min(strays) in inputs else "an unknown neuron"
        raise BlueprintError(f"a link ends at {min(strays)!r}, {problem}")


def _refuse_repeats(kind: str, names: Sequence[object]) -> None:
    if len(set(names)) < len(names):
        raise BlueprintError(f"duplicate {kind}: {Counter(names).most_common(1)[0][0]!r}")


def _check_values(wiring: Wiring[Name]) -> None:
    for kind, numbers in (("bias", wiring.biases), ("weight", wiring.weights)):
        for number in numbers:
            if not abs(number) <= MAX_MAGNITUDE:
                raise BlueprintError(f"a {kind} is {number}; it must be within ±{MAX_MAGNITUDE:g}")
    if unknown := set(wiring.activations).difference(get_args(Activation)):
        raise BlueprintError(f"unknown activation {min(unknown)!r}")
