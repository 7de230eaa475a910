"""A mode's rated opponents, on disk. docs/difficulty.md describes the file."""

from functools import cache, lru_cache
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta

from ai.difficulty.roster import Rival
from ai.trees.printing import format_tree
from game.errors import UserError
from game.modes.bot import Bot, Member
from game.modes.mode import Mode
from game.store.bot_files import MAX_MEMBERS, MAX_ORIGIN, checked_bot
from game.store.files import read_document, shipped

FORMAT = 1


class Kit(msgspec.Struct, frozen=True, omit_defaults=True):
    """All of an opponent's bot but its name."""

    origin: Annotated[str, Meta(max_length=MAX_ORIGIN)]
    members: Annotated[tuple[Member, ...], Meta(max_length=MAX_MEMBERS)]
    tree: str = ""  # as `.bt` text


class Roster(msgspec.Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    origin: str  # the command that rated it
    players: dict[str, float]  # the ratings of the simulated players that it was rated against
    rivals: tuple[Rival[Kit], ...]


@cache
def load_roster(mode: Mode) -> Roster:
    return read_document(roster_path(mode), Roster, FORMAT, "Install the game again.")


def roster_path(mode: Mode) -> Path:
    return shipped("saves") / "rosters" / f"{mode.name}.json"


def kit_of(bot: Bot) -> Kit:
    return Kit(bot.about[-MAX_ORIGIN:], bot.lineup, format_tree(bot.tree) if bot.tree else "")


@lru_cache(maxsize=64)
def bot_of(rival: Rival[Kit], mode: Mode, source: Path | None = None) -> Bot:
    """`source` is the file to blame if it is damaged, where that is not the roster's."""
    kit = rival.brain
    bot = Bot(rival.name, kit.origin, members=kit.members)
    bot = checked_bot(path := source or roster_path(mode), bot, kit.tree or None, mode)
    if not mode.challenge.tryouts.can_breed(bot):
        raise UserError(f"{path} is damaged: {rival.name} has no brain that could evolve.")
    return bot
