"""The barrage bots that are part of the rules."""

from functools import cache
from importlib.resources import files

from ai.trees.parsing import parse_tree
from game.modes.barrage.bots.tree import LEAVES
from game.modes.bot import Bot, tree_bot
from game.modes.tanks.builtin_bots import SCRIPTS

_TREES = ("veteran", "template")


@cache
def builtin_bots() -> dict[str, Bot]:
    texts = {
        name: (files(__package__) / "trees" / f"{name}.bt").read_text("utf-8") for name in _TREES
    }
    return SCRIPTS | {
        name: tree_bot(name, parse_tree(text, LEAVES)) for name, text in texts.items()
    }
