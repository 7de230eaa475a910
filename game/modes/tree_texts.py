"""Trees as they travel in snapshots. The same few go to and fro, job after job."""

from collections.abc import Callable
from functools import lru_cache, partial

from ai.trees.leaves import Leaves
from ai.trees.parsing import parse_tree
from ai.trees.printing import format_tree
from ai.trees.tree import Tree

text_of = lru_cache(maxsize=64)(format_tree)


def reader_for(leaves: Leaves) -> Callable[[str], Tree]:
    return lru_cache(maxsize=64)(partial(parse_tree, leaves=leaves))
