"""Smaller versions of a tree, for finding out by trial which of its nodes matter."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, count, islice

from ai.trees.checking import check_tree
from ai.trees.leaves import Leaves
from ai.trees.tree import Node, Tree, TreeError


def shortenings(tree: Tree, number: int, leaves: Leaves) -> Iterator[Tree]:
    """The valid trees in which one node, counted as `walk` does, is cut or yields to a child."""
    target = next(islice(tree.root.walk(), number, None))
    for stand_ins in ((), *((child,) for child in target.children)):
        for root in _splice(tree.root, number, stand_ins, count()):
            try:
                check_tree(shorter := replace(tree, root=root), leaves)
            except TreeError:
                continue
            yield shorter


def _splice(
    node: Node, number: int, stand_ins: tuple[Node, ...], counter: Iterator[int]
) -> tuple[Node, ...]:
    if next(counter) == number:
        return stand_ins
    parts = [_splice(child, number, stand_ins, counter) for child in node.children]
    return (replace(node, children=tuple(chain.from_iterable(parts))),)
