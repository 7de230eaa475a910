"""Trees that are plain sequences of leaves, which are then called blocks."""

from collections.abc import Sequence

from ai.trees.controls import CONTROLS
from ai.trees.tree import Node, Tree


def blocks_of(tree: Tree) -> Sequence[Node]:
    """None at all, if the main tree is neither one leaf nor a `sequence` of leaves."""
    root = tree.inlined()
    nodes = root.children if root.name == "sequence" else (root,)
    return () if any(node.name in CONTROLS or node.foreign for node in nodes) else nodes
