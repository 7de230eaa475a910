"""Several trees in one: the main tree, and subtrees with agreed names that are ticked apart.

An agent that needs a tree for each of its jobs can so be kept, shown and traded as one file.
"""

from collections.abc import Collection, Mapping
from dataclasses import replace

from ai.trees.checking import check_playable, nearest
from ai.trees.leaves import Leaves
from ai.trees.pruning import prune
from ai.trees.tree import MAIN, Node, Tree, TreeError

Parts = Mapping[str, Leaves]  # the leaves that each part may use; `MAIN` comes first

_ALIKE = 0.7


def split(tree: Tree, names: Collection[str]) -> dict[str, Tree]:
    """Those of the named parts that it has, each with the subtrees that it calls."""
    roots = {name.casefold(): root for name, root in tree.parts.items()}
    return {
        name: Tree(roots[name], _called_by(roots[name], tree)) for name in names if name in roots
    }


def with_part(tree: Tree, name: str, part: Tree) -> Tree:
    """The tree with one part replaced or added. Subtrees that only the old part called go too."""
    written = next((each for each in tree.parts if each.casefold() == name), name)
    old = tree.parts.get(written)
    parts = tree.parts | {written: part.root} | dict(part.subtrees)
    dropped = {each for each, _ in _called_by(old, tree)} if old else set()
    whole = replace(tree, root=parts.pop(MAIN), subtrees=tuple(parts.items()))
    for kept, root in whole.parts.items():
        if kept not in dropped:
            dropped -= {each for each, _ in _called_by(root, whole)}
    return replace(whole, subtrees=tuple(each for each in whole.subtrees if each[0] not in dropped))


def all_leaves(parts: Parts) -> Leaves:
    return Leaves(*parts.values()) if len(parts) > 1 else parts[MAIN]


def pruned(tree: Tree, parts: Parts) -> Tree:
    """As `prune`, for each part."""
    if not tree.subtrees:
        return prune(tree, parts[MAIN])
    roots = {name: prune(part, parts[name]).root for name, part in split(tree, parts).items()}
    return Tree(roots.pop(MAIN), tuple(roots.items()), tree.comment)


def check_parts(tree: Tree, parts: Parts) -> None:
    """As `check_playable`, and refuse a leaf in the wrong part or a misspelt part."""
    check_playable(tree, leaves := all_leaves(parts))
    subtrees, called = dict(tree.subtrees), {node.name for node in tree.walk()}
    for name, root in tree.subtrees:
        meant = nearest(name, parts.keys() - {each.casefold() for each in tree.parts}, _ALIKE)
        if meant and name not in called:
            raise TreeError(f"Nothing runs the subtree {name}. Did you mean {meant}?", root.place)
    for name, part in split(tree, parts).items():
        for node in part.walk():
            if node.name in leaves and node.name not in parts[name] and node.name not in subtrees:
                home = next(each for each in parts if node.name in parts[each])
                where = f"a subtree called {home} ({home} = ...)" if home else "the main tree"
                raise TreeError(f"{node.name} belongs in {where}. Move it there.", node.place)


def _called_by(root: Node, tree: Tree) -> tuple[tuple[str, Node], ...]:
    subtrees, called, waiting = dict(tree.subtrees), set[str](), [root]
    while waiting:
        names = {node.name for node in waiting.pop().walk()} & subtrees.keys() - called
        called |= names
        waiting += map(subtrees.__getitem__, names)
    return tuple(each for each in tree.subtrees if each[0] in called)
