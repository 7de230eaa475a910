"""A bot: whatever plays a side."""

from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from ai.nets.blueprint import Blueprint
from ai.trees.tree import Tree


class Member(msgspec.Struct, frozen=True):
    """One of a bot's networks."""

    network: Blueprint
    species: str = ""


@dataclass(frozen=True)
class Bot:
    """One of a mode's scripts, a behaviour tree, or networks that its units carry in turn.

    Where a mode has a strategy network, a bot may have both a tree and one member.
    """

    name: str
    about: str = ""
    script: str = ""
    tree: Tree | None = None
    members: tuple[Member, ...] = ()
    reserves: int = 0  # so many of the last members never play; they are there to breed from
    bred_in: str = field(default="", compare=False)  # the mode, for a bot read from a file
    source: Path | None = field(default=None, compare=False)  # a tree's own .bt or .xml file
    skill: float = 1.0  # below 1, it has a person's limits
    traits: tuple[tuple[str, float], ...] = ()  # for a script that plays like a person

    @property
    def lineup(self) -> tuple[Member, ...]:
        return self.members[: len(self.members) - self.reserves]


def tree_bot(name: str, tree: Tree, source: Path | None = None) -> Bot:
    """The first paragraph of a tree's opening comment says what the bot is."""
    about = " ".join(tree.comment.partition("\n\n")[0].split())
    return Bot(name, about, tree=tree, source=source)


PERSON = Bot("you", script="person")
