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
from game.modes.mode import Mode, has_strategy
from game.modes.pedigree import MAX_ANCESTORS, Ancestor, Score
from game.modes.registry import MODES
from game.store.files import read_document
from game.store.names import MAX_NAME, PRINTABLE
from game.store.tree_files import faults_in

# A file has the lowest that holds it: 1 for networks, 2 for a tree, 3 for both, and 4 for an
# author, a lineage, a score, a pilot or later rules.
FORMAT = 4
FIRST_RULES = 1  # which a file that names none was made under
PILOTS_MODE, PILOTED_FAMILY = "duel", "skirmish"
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
    author: Annotated[str, Meta(max_length=MAX_NAME, pattern=PRINTABLE)] | UnsetType = UNSET
    rules: Annotated[int, Meta(ge=1, le=1_000_000)] | UnsetType = UNSET
    lineage: Annotated[tuple[Ancestor, ...], Meta(max_length=MAX_ANCESTORS)] | UnsetType = UNSET
    score: Score | UnsetType = UNSET


class NetworksFile(BotHeader, frozen=True, kw_only=True, forbid_unknown_fields=True):
    reserves: Annotated[int, Meta(ge=0)] = 0
    members: Annotated[tuple[Member, ...], Meta(min_length=1, max_length=MAX_MEMBERS)]


class TreeFile(BotHeader, frozen=True, kw_only=True, forbid_unknown_fields=True):
    tree: str  # as `.bt` text
    strategy: Blueprint | UnsetType = UNSET
    pilot: dict[str, Any] | UnsetType = UNSET  # all of a duel bot's file


_FILES: dict[str, type[NetworksFile] | type[TreeFile]] = {
    "networks": NetworksFile,
    "tree": TreeFile,
}


def encode_bot(bot: Bot, mode: Mode) -> bytes:
    return msgspec.json.encode(_document_of(bot, mode)) + b"\n"


def read_header(path: Path) -> BotHeader:
    return read_document(path, BotHeader, FORMAT, _MEND)


def plays(header: BotHeader, mode: Mode) -> bool:
    return header.mode in MODES and MODES[header.mode].family == mode.family


def read_bot(path: Path, mode: Mode | None, to_play: bool = True) -> Bot:
    """Read a bot and check all of it, for a mode or else for the one that it was bred in.

    One that is only to be listed is spared the check of its networks, which is the slow part.
    """
    header = read_header(path)
    document = read_document(path, _FILES[header.kind], FORMAT, _MEND)
    return _bot_in(str(path), document, mode, to_play)


def rules_notices(mode: Mode, *bots: Bot | None) -> list[str]:
    """What to say of those that were made under other rules. They play all the same."""
    return [
        f"Made under {own.name} rules {bot.rules}, not this game's {own.rules}: {bot.name} "
        "plays, but perhaps not as it did."
        for bot in bots
        if bot and bot.rules not in (None, (own := MODES.get(bot.bred_in, mode)).rules)
    ]


def checked_bot(path: Path | str, bot: Bot, tree_text: str | None, mode: Mode) -> Bot:
    """The bot with its tree, once both that and its networks are known to be safe to run."""
    if tree_text is not None:
        with faults_in(f"{path}, in its tree"):
            check_parts(tree := parse_tree(tree_text, mode.leaves), mode.parts)
        bot = replace(bot, tree=tree)
    if bot.members:
        _check_networks(path, bot, mode)
    return bot


def _document_of(bot: Bot, mode: Mode) -> BotHeader:
    mode = MODES.get(bot.bred_in, mode)
    rules = bot.rules or mode.rules
    extras = {
        "author": bot.author,
        "lineage": bot.lineage,
        "score": _earned_score(bot),
        "pilot": bot.pilot and msgspec.to_builtins(_document_of(bot.pilot, MODES[PILOTS_MODE])),
    }
    fields: dict[str, Any] = {key: value for key, value in extras.items() if value}
    if fields or rules != FIRST_RULES:
        fields |= {"format": FORMAT, "rules": rules}
    fields |= {"name": bot.name, "mode": mode.name, "origin": bot.about[-MAX_ORIGIN:]}
    if not bot.tree:
        return NetworksFile(reserves=bot.reserves, members=bot.members, **fields)
    if bot.members:
        fields["strategy"] = bot.members[0].network
    fields.setdefault("format", 3 if bot.members else 2)
    return TreeFile(kind="tree", tree=format_tree(bot.tree), **fields)


def _bot_in(
    source: str, document: NetworksFile | TreeFile, mode: Mode | None, to_play: bool
) -> Bot:
    mode = mode or MODES.get(document.mode)
    if mode is None or not plays(document, mode):
        raise UserError(
            f"{source} is a bot for {document.mode!r}, and cannot play "
            f"{mode.name if mode else 'any mode in this version'}. "
            "'redqueen bots list' shows those that can."
        )
    bot = Bot(
        document.name,
        document.origin,
        bred_in=document.mode,
        author=document.author or "",
        lineage=document.lineage or (),
        rules=document.rules or FIRST_RULES,
        score=document.score or None,
    )
    if isinstance(document, TreeFile):
        members = () if document.strategy is UNSET else (Member(document.strategy),)
        bot = replace(bot, members=members, pilot=_pilot_in(source, document, mode))
        bot = checked_bot(source, bot, document.tree, mode)
    else:
        bot = replace(bot, members=document.members, reserves=document.reserves)
        bot = checked_bot(source, bot, None, mode) if to_play else bot
    return replace(bot, score=_earned_score(bot))


def _pilot_in(source: str, document: TreeFile, mode: Mode) -> Bot | None:
    if document.pilot is UNSET:
        return None
    if mode.family != PILOTED_FAMILY:
        raise UserError(f"{source} is damaged: a bot for {mode.name} has no pilot. {_MEND}")
    try:
        kind = _FILES[msgspec.convert(document.pilot, BotHeader).kind]
        pilot = msgspec.convert(document.pilot, kind)
    except msgspec.ValidationError as error:
        raise UserError(f"{source} is damaged: in its pilot, {error}. {_MEND}") from None
    return _bot_in(f"The pilot in {source}", pilot, MODES[PILOTS_MODE], to_play=True)


def _earned_score(bot: Bot) -> Score | None:
    return bot.score if bot.score and bot.score.brain == bot.fingerprint else None


def _check_networks(path: Path | str, bot: Bot, mode: Mode) -> None:
    if not (mode.school or mode.network_school):
        raise UserError(f"{path} is damaged: a bot for {mode.name} has no networks. {_MEND}")
    if bool(bot.tree) != has_strategy(mode):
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
