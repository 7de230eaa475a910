"""The JSON form of a bot. docs/bots.md describes it."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import UNSET, Meta, UnsetType

from ai.nets.blueprint import Blueprint, BlueprintError
from ai.nets.flatten import flatten
from ai.nets.network import Network
from ai.records import new_slots
from ai.trees.parsing import parse_tree
from ai.trees.parts import check_parts
from ai.trees.printing import format_tree
from game.errors import UserError
from game.modes.bot import Bot, Member
from game.modes.mode import Mode
from game.modes.registry import MODES
from game.store.files import read_document
from game.store.names import MAX_NAME, PRINTABLE
from game.store.tree_files import faults_in

FORMAT = 3  # a file has the lowest that holds it: 1 for networks, 2 for a tree, 3 for both
MAX_MEMBERS = 1000
MAX_ORIGIN = 4000
_MEND = "Check that it is a bot's file, or get a fresh copy."


class BotHeader(msgspec.Struct, frozen=True, kw_only=True):
    """What a list of bots shows."""

    format: int = 1
    kind: Literal["networks", "tree"] = "networks"
    name: Annotated[str, Meta(min_length=1, max_length=MAX_NAME, pattern=PRINTABLE)]
    mode: Annotated[str, Meta(max_length=MAX_NAME)]  # that it was bred in
    origin: Annotated[str, Meta(max_length=MAX_ORIGIN)] = ""  # the command or the game that made it


class NetworksFile(BotHeader, frozen=True, kw_only=True, forbid_unknown_fields=True):
    reserves: Annotated[int, Meta(ge=0)] = 0
    members: Annotated[tuple[Member, ...], Meta(min_length=1, max_length=MAX_MEMBERS)]


class TreeFile(BotHeader, frozen=True, kw_only=True, forbid_unknown_fields=True):
    tree: str  # as `.bt` text
    strategy: Blueprint | UnsetType = UNSET


def encode_bot(bot: Bot, mode: Mode) -> bytes:
    header: dict[str, Any] = {
        "name": bot.name,
        "mode": bot.bred_in or mode.name,
        "origin": bot.about[-MAX_ORIGIN:],
    }
    if bot.tree:
        if bot.members:
            header["strategy"] = bot.members[0].network
        version, text = 3 if bot.members else 2, format_tree(bot.tree)
        document: BotHeader = TreeFile(format=version, kind="tree", tree=text, **header)
    else:
        document = NetworksFile(reserves=bot.reserves, members=bot.members, **header)
    return msgspec.json.encode(document) + b"\n"


def read_header(path: Path) -> BotHeader:
    return read_document(path, BotHeader, FORMAT, _MEND)


def plays(header: BotHeader, mode: Mode) -> bool:
    return header.mode in MODES and MODES[header.mode].family == mode.family


def read_bot(path: Path, mode: Mode | None) -> Bot:
    """Read a bot and check all of it, for a mode or else for the one that it was bred in."""
    header = read_header(path)
    mode = mode or MODES.get(header.mode)
    if mode is None or not plays(header, mode):
        raise UserError(
            f"{path} is a bot for {header.mode!r}, and cannot play "
            f"{mode.name if mode else 'any mode in this version'}. "
            "'redqueen bots list' shows those that can."
        )
    bot = Bot(header.name, header.origin, bred_in=header.mode)
    if header.kind == "tree":
        stored = read_document(path, TreeFile, FORMAT, _MEND)
        members = () if stored.strategy is UNSET else (Member(stored.strategy),)
        return checked_bot(path, replace(bot, members=members), stored.tree, mode)
    document = read_document(path, NetworksFile, FORMAT, _MEND)
    bot = replace(bot, members=document.members, reserves=document.reserves)
    return checked_bot(path, bot, None, mode)


def checked_bot(path: Path, bot: Bot, tree_text: str | None, mode: Mode) -> Bot:
    """The bot with its tree, once both that and its networks are known to be safe to run."""
    if tree_text is not None:
        with faults_in(f"{path}, in its tree"):
            check_parts(tree := parse_tree(tree_text, mode.leaves), mode.parts)
        bot = replace(bot, tree=tree)
    if bot.members:
        _check_networks(path, bot, mode)
    return bot


def _check_networks(path: Path, bot: Bot, mode: Mode) -> None:
    if bool(bot.tree) == bool(mode.school):
        lacks = "no strategy network" if bot.tree else "a tree"
        raise UserError(f"{path} is damaged: a bot for {mode.name} has {lacks}. {_MEND}")
    if not bot.lineup or bot.reserves > len(bot.members):
        raise UserError(f"{path} is damaged: all of its networks are reserves. {_MEND}")
    scratch = new_slots(Network, 1)[0]
    for number, member in enumerate(bot.members, start=1):
        try:
            flatten(member.network, mode.sensors, mode.outputs, scratch)
        except BlueprintError as error:
            raise UserError(f"{path} is damaged: in network {number}, {error}. {_MEND}") from None
