"""The file form of an evolved bot. docs/bots.md describes it."""

from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from ai.nets.blueprint import BlueprintError
from ai.nets.flatten import flatten
from ai.nets.network import Network
from ai.records import new_slots
from game.errors import UserError
from game.modes.bot import Bot, Member
from game.modes.mode import Mode
from game.modes.registry import MODES
from game.store.files import read_document

FORMAT = 1
MAX_NAME = 40
MAX_MEMBERS = 1000
_MAX_ORIGIN = 4000
_MEND = "Check that it is a bot's file, or get a fresh copy."


class BotHeader(msgspec.Struct, frozen=True, kw_only=True):
    """What a list of bots shows."""

    format: int = FORMAT
    kind: Literal["networks"] = "networks"
    name: Annotated[str, Meta(min_length=1, max_length=MAX_NAME, pattern=r"\A[^\x00-\x1f\x7f]*\Z")]
    mode: Annotated[str, Meta(max_length=MAX_NAME)]  # that it was bred in
    origin: Annotated[str, Meta(max_length=_MAX_ORIGIN)] = (
        ""  # the command or the game that made it
    )


class BotFile(BotHeader, frozen=True, kw_only=True, forbid_unknown_fields=True):
    reserves: Annotated[int, Meta(ge=0)] = 0
    members: Annotated[tuple[Member, ...], Meta(min_length=1, max_length=MAX_MEMBERS)]

    @property
    def bot(self) -> Bot:
        return Bot(
            self.name, self.origin, members=self.members, reserves=self.reserves, bred_in=self.mode
        )


def encode_bot(bot: Bot, mode: Mode) -> bytes:
    document = BotFile(
        name=bot.name,
        mode=bot.bred_in or mode.name,
        origin=bot.about[-_MAX_ORIGIN:],
        reserves=bot.reserves,
        members=bot.members,
    )
    return msgspec.json.encode(document) + b"\n"


def read_header(path: Path) -> BotHeader:
    return read_document(path, BotHeader, FORMAT, _MEND)


def plays(header: BotHeader, mode: Mode) -> bool:
    return header.mode in MODES and MODES[header.mode].family == mode.family


def read_bot(path: Path, mode: Mode | None) -> BotFile:
    """Read a bot and check every network in it, for a mode or else for the one it was bred in."""
    document = read_document(path, BotFile, FORMAT, _MEND)
    mode = mode or MODES.get(document.mode)
    if mode is None or not plays(document, mode):
        raise UserError(
            f"{path} is a bot for {document.mode!r}, and cannot play "
            f"{mode.name if mode else 'any mode in this version'}. "
            "'redqueen bots list' shows those that can."
        )
    if document.reserves >= len(document.members):
        raise UserError(f"{path} is damaged: all of its networks are reserves. {_MEND}")
    scratch = new_slots(Network, 1)[0]
    for number, member in enumerate(document.members, start=1):
        try:
            flatten(member.network, mode.school.sensors, mode.school.outputs, scratch)
        except BlueprintError as error:
            raise UserError(f"{path} is damaged: in network {number}, {error}. {_MEND}") from None
    return document
