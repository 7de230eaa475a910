"""Running a network from Python, for callers that have no compiled loop of their own."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ai.compiled import entry
from ai.nets.network import MAX_NODES, Network, activate


def respond(network: Network, inputs: ArrayLike) -> NDArray[np.float64]:
    """For each row of inputs, the values of the outputs and then of the live hidden neurons."""
    rows = np.asarray(inputs, np.float64)
    if rows.ndim != 2:
        raise ValueError(f"inputs need a row for each case, not the shape {rows.shape}")
    width = rows.shape[1]
    cells = np.empty((len(rows), width + MAX_NODES))
    cells[:, :width] = rows
    node_count = _activate_rows(network, cells, width)
    if not node_count:
        raise ValueError(f"the network does not have {width} inputs")
    return cells[:, width : width + node_count]


@entry
def _activate_rows(network: Network, cells: NDArray[Any], width: int) -> int:
    """Return the number of nodes, or 0 when their cells do not follow `width` inputs."""
    for position in range(network.node_count):
        if not width <= network.nodes[position].cell < width + network.node_count:
            return 0
    for row in range(len(cells)):
        activate(network, cells[row])
    return network.node_count
