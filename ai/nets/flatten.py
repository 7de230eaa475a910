"""Turning a blueprint or a genome into the arrays that `activate` runs."""

from collections.abc import Sequence
from typing import Any, cast

from ai.nets.blueprint import Blueprint
from ai.nets.network import Network
from ai.nets.wiring import Name, Wiring, check_wiring, firing_order, wiring_of

_FLOOR_AND_SPAN = {"sigmoid": (0.0, 1.0), "tanh": (-1.0, 2.0)}


def flatten(
    blueprint: Blueprint, inputs: Sequence[str], outputs: Sequence[str], into: Network
) -> list[str]:
    """Write the compiled form of `blueprint`, and return the names of its cells in order.

    The cells are the inputs, the outputs, then the hidden neurons that can affect an output.
    An output that the blueprint lacks reads 0. A `BlueprintError` leaves `into` as it was.
    """
    wiring = wiring_of(blueprint)
    check_wiring(wiring, inputs, outputs)
    return flatten_wiring(wiring, inputs, outputs, into)


def flatten_wiring(
    wiring: Wiring[Name], inputs: Sequence[Name], outputs: Sequence[Name], into: Network
) -> list[Name]:
    """As `flatten`, for wiring that is already known to be sound."""
    feeders: dict[Name, dict[Name, float]] = {name: {} for name in (*outputs, *wiring.neurons)}
    for source, target, weight, enabled in zip(
        wiring.sources, wiring.targets, wiring.weights, wiring.enabled, strict=True
    ):
        if enabled:
            feeders[target][source] = weight
    order = firing_order(feeders, outputs)
    names = list(dict.fromkeys((*inputs, *outputs, *order)))
    cell_of = dict(zip(names, range(len(names)), strict=True))
    curves = {
        neuron: (bias, *_FLOOR_AND_SPAN[activation])
        for neuron, bias, activation in zip(
            wiring.neurons, wiring.biases, wiring.activations, strict=True
        )
    }

    nodes = []
    sources: list[int] = []
    weights: list[float] = []
    for neuron in order:
        sources += map(cell_of.__getitem__, feeders[neuron])
        weights += feeders[neuron].values()
        # A missing output still gets a node, which overwrites whatever its cell held.
        bias, floor, span = curves.get(neuron, (0.0, 0.0, 0.0))
        nodes.append((bias, floor, span, cell_of[neuron], len(sources)))

    record = cast(Any, into)
    record["node_count"] = len(nodes)
    for field, values in (("nodes", nodes), ("sources", sources), ("weights", weights)):
        column = record[field]
        column[: len(values)] = values
        column[len(values) :] = 0  # so that the arrays do not depend on what they held before
    return names
