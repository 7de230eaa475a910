"""A feed-forward network as flat arrays, and the kernel that activates it."""

import math
from typing import Annotated

from ai.compiled import kernel
from ai.records import Float, Index, Slots

MAX_NODES = 48  # outputs and hidden nodes together
MAX_LINKS = 320


class Node:
    """A neuron: `floor + span / (1 + exp(-5 * (bias + weighted inputs)))`.

    That is neat-python's `sigmoid` with floor 0 and span 1, and its `tanh` with -1 and 2.
    """

    bias: Float
    floor: Float
    span: Float
    cell: Index  # where its value goes
    links_end: Index  # its links start where the previous node's end


class Network:
    """Nodes in an order in which each follows all that feed it.

    It works on an array of cells: the inputs, then the outputs, then the hidden nodes.
    """

    node_count: Index
    nodes: Annotated[Slots[Node], MAX_NODES]
    sources: Annotated[Slots[Index], MAX_LINKS]  # the cell that each link reads
    weights: Annotated[Slots[Float], MAX_LINKS]


@kernel
def activate(network: Network, cells: Slots[float]) -> None:
    """Fill the output and hidden cells from the input cells."""
    link = 0
    for position in range(network.node_count):
        node = network.nodes[position]
        total = node.bias
        while link < node.links_end:
            total += cells[network.sources[link]] * network.weights[link]
            link += 1
        cells[node.cell] = node.floor + node.span / (1.0 + math.exp(min(60.0, -5.0 * total)))
