"""Smaller versions of a tree, for finding out by trial which of its nodes matter."""

from collections.abc import Iterator
from itertools import islice

from ai.trees.checking import check_tree
from ai.trees.editing import addressed, removed, replaced
from ai.trees.leaves import Leaves
from ai.trees.tree import Tree, TreeError


def shortenings(tree: Tree, number: int, leaves: Leaves) -> Iterator[Tree]:
    """The valid trees in which one node, counted as `walk` does, is cut or yields to a child."""
    address, node = next(islice(addressed(tree), number, None))
    cuts = [removed(tree, address)] if address.path else []
    for shorter in (*cuts, *(replaced(tree, address, child) for child in node.children)):
        try:
            check_tree(shorter, leaves)
        except TreeError:
            continue
        yield shorter
