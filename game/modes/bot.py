"""A bot: whatever plays a side."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from ai.nets.blueprint import Blueprint
from ai.trees.tree import Tree
from game.modes.pedigree import MAX_ANCESTORS, MAX_WORD, Ancestor, Score
from game.sim.snapshots import checksum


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
    pilot: "Bot | None" = None  # the duellist that flies a skirmish bot's tanks
    author: str = field(default="", compare=False)
    lineage: tuple[Ancestor, ...] = field(default=(), compare=False)  # the nearest first
    rules: int | None = field(default=None, compare=False)  # its file's; None for the present ones
    score: Score | None = field(default=None, compare=False)

    @property
    def lineup(self) -> tuple[Member, ...]:
        return self.members[: len(self.members) - self.reserves]

    @property
    def fingerprint(self) -> str:
        """Of all that decides how it plays, so it outlasts a new name but not an edit."""
        parts = [
            (name, [(node.name, node.arguments, len(node.children)) for node in root.walk()])
            for name, root in (self.tree.parts if self.tree else {}).items()
        ]
        networks = [member.network for member in self.lineup]
        brain = self.script, parts, networks, self.skill, self.pilot and self.pilot.fingerprint
        return checksum([msgspec.json.encode(brain)])


def lineage_of(founders: Sequence[Bot]) -> tuple[Ancestor, ...]:
    """For a bot bred from these: they, and then their own ancestors, as far as there is room."""
    ancestors = [Ancestor(bot.name[:MAX_WORD], bot.author) for bot in founders]
    ancestors += [
        Ancestor(each.name, each.author, each.remove + 1)
        for bot in founders
        for each in bot.lineage
    ]
    nearest_first = sorted(dict.fromkeys(ancestors), key=lambda each: each.remove)
    return tuple(nearest_first[:MAX_ANCESTORS])


def tree_bot(name: str, tree: Tree, source: Path | None = None) -> Bot:
    """The first paragraph of a tree's opening comment says what the bot is."""
    about = " ".join(tree.comment.partition("\n\n")[0].split())
    return Bot(name, about, tree=tree, source=source)


PERSON = Bot("you", script="person")
