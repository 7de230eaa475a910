"""The scripted commanders, and the library of blocks that they and all bred ones draw on."""

from functools import cache, lru_cache
from importlib.resources import files

from ai.trees.parsing import parse_tree
from ai.trees.parts import split, with_part
from ai.trees.tree import MAIN, Node, Tree
from game.modes.bot import Bot, tree_bot
from game.modes.ctf.bots.parts import LEAVES, MEMBER, PARTS

SCRIPTED = ("random", "greedy", "defender", "balanced", "sentinel", "veteran")  # the paper's six

_NOTHING = Tree(Node("alwaysSuccess"))


@cache
def builtin_bots() -> dict[str, Bot]:
    idle = Bot("idle", "Scripted. Does nothing.", script="idle")
    return {"idle": idle, **{name: tree_bot(name, read_script(name)) for name in SCRIPTED}}


@cache
def read_script(name: str) -> Tree:
    return parse_tree((files(__package__) / "trees" / f"{name}.bt").read_text("utf-8"), LEAVES)


@lru_cache(maxsize=512)
def trees_of(tree: Tree | None) -> tuple[Tree, Tree]:
    """A commander's blocks, and its members' tree."""
    own = split(with_member_tree(tree), PARTS) if tree else {MAIN: _NOTHING}
    return own[MAIN], own[MEMBER] if follows_tree(own[MAIN]) else _NOTHING


def with_member_tree(tree: Tree, lender: Tree | None = None) -> Tree:
    """If its blocks follow a tree that it lacks, with the lender's, or else the sentinel's."""
    if not follows_tree(tree) or MEMBER in split(tree, PARTS):
        return tree
    trees = split(read_script("sentinel"), PARTS) | (split(lender, PARTS) if lender else {})
    return with_part(tree, MEMBER, Tree(trees[MEMBER].inlined()))


def follows_tree(tree: Tree) -> bool:
    return any(node.name == "followTree" for node in tree.inlined().walk())
