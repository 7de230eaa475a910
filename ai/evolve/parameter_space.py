"""The numbers in a fixed tree, as a vector."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ai.evolve.grammar import Gene
from ai.trees.controls import CONTROLS
from ai.trees.leaves import Leaves
from ai.trees.node_types import Parameter
from ai.trees.tree import Node, Tree

Vector = tuple[float, ...]


class Spread(NamedTuple):
    """One parameter over one generation."""

    low: float
    mean: float
    high: float
    best: float  # the fittest member's


class Space:
    """Every parameter of every leaf, in the order of the text. The rest of the tree stays put."""

    def __init__(self, leaves: Leaves, template: Tree) -> None:
        """Raises `ValueError` if there is nothing to tune."""
        self._types = {**CONTROLS, **leaves}
        self._nodes = list(template.inlined().walk())
        self._places = [
            (at, parameter)
            for at, node in enumerate(self._nodes)
            if node.name in leaves
            for parameter in leaves[node.name].parameters
        ]
        self.parameters: list[Parameter] = [parameter for _, parameter in self._places]
        if not self.parameters:
            raise ValueError("none of its leaves has a number to tune")
        self.names = _told_apart([parameter.name for parameter in self.parameters])

    def vector_of(self, tree: Tree) -> Vector:
        """Raises `ValueError` if it is not the template but for its numbers."""
        nodes = list(tree.inlined().walk())
        if list(map(_shape_of, nodes)) != list(map(_shape_of, self._nodes)):
            raise ValueError("it is not the same tree with other numbers")
        return tuple(self._values(nodes[at])[each.name] for at, each in self._places)

    def genome_of(self, vector: Vector) -> list[Gene]:
        """In the form in which trees are bred and measured."""
        values = [{name: float(it) for name, it in node.arguments} for node in self._nodes]
        for (at, parameter), value in zip(self._places, vector, strict=True):
            values[at][parameter.name] = value
        return [
            Gene(*_shape_of(node), tuple(given.items()))
            for node, given in zip(self._nodes, values, strict=True)
        ]

    def spreads(self, vectors: Sequence[Vector], best: Vector) -> dict[str, Spread]:
        return {
            name: Spread(min(values), sum(values) / len(values), max(values), fittest)
            for name, fittest, *values in zip(self.names, best, *vectors, strict=True)
        }

    def _values(self, node: Node) -> dict[str, float]:
        return {name: float(value) for name, value in self._types[node.name].values(node).items()}


def _shape_of(node: Node) -> tuple[str, int]:
    return node.name, len(node.children)


def _told_apart(names: Sequence[str]) -> list[str]:
    counts = Counter(names)
    return [
        f"{name} {names[: at + 1].count(name)}" if counts[name] > 1 else name
        for at, name in enumerate(names)
    ]
