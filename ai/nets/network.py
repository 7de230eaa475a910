"""A feed-forward network as flat arrays, and the kernel that activates it."""

from typing import Annotated

from ai.compiled import inlined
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


@inlined
def activate(network: Network, cells: Slots[float]) -> None:
    """Fill the output and hidden cells from the input cells."""
    link = 0
    for position in range(network.node_count):
        node = network.nodes[position]
        total = node.bias
        while link < node.links_end:
            total += cells[network.sources[link]] * network.weights[link]
            link += 1
        cells[node.cell] = node.floor + node.span * _logistic(5.0 * total)


@inlined
def _logistic(x: float) -> float:
    """1 / (1 + exp(-x)) to within 1e-9, from the 16th power of a Padé approximant.

    Unlike the system's `exp` it needs no call, and gives the same bits on every machine.
    """
    y = min(max(x, -40.0), 40.0) * (1 / 16)
    even, odd = 1.0 + y * y * (1 / 10), y * (1 / 2 + y * y * (1 / 120))
    rising, falling = even + odd, even - odd
    for _ in range(4):
        rising, falling = rising * rising, falling * falling
    return rising / (rising + falling)
