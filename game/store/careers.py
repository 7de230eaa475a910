"""Each player's ratings, and the opponents that have evolved against them."""

from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta

from ai.difficulty.career import Career
from game.errors import UserError
from game.modes.mode import Mode
from game.store.files import exists, home, read_document, write_atomically
from game.store.names import MAX_NAME, PRINTABLE, player_key
from game.store.rosters import Kit, bot_of

FORMAT = 1

_PREFIX = "player-"  # keeps every file name clear of those that Windows reserves
_MEND = "Mend it, or delete it to start afresh."


class PlayerFile(msgspec.Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    name: Annotated[str, Meta(min_length=1, max_length=MAX_NAME, pattern=PRINTABLE)]
    careers: dict[str, Career[Kit]] = {}  # by mode


def list_players() -> list[str]:
    """Those who have a file. One that is damaged goes by its file's name, until it is opened."""
    names = []
    for path in sorted((home() / "players").glob(f"{_PREFIX}*.json")):
        try:
            names.append(read_document(path, PlayerFile, FORMAT, _MEND).name)
        except UserError:
            names.append(path.stem.removeprefix(_PREFIX))
    return names


def enrol_player(name: str) -> str:
    """Make a file for a name unless it has one, and return the name as that file has it."""
    player = _load(name)
    if not exists(_path(name)):
        _save(name, player)
    return player.name


def load_career(name: str, mode: Mode) -> Career[Kit]:
    career = _load(name).careers.get(mode.name, Career())
    for rival in career.gained:
        bot_of(rival, mode, _path(name))  # so that damage shows now, and not in mid-game
    return career


def save_career(name: str, mode: Mode, career: Career[Kit]) -> None:
    """An empty one resets the player in this mode. A damaged file is reported, never replaced."""
    player = _load(name)
    _save(name, msgspec.structs.replace(player, careers=player.careers | {mode.name: career}))


def _tidied(name: str) -> str:
    name = " ".join(name.split())
    if not player_key(name) or len(name) > MAX_NAME or not name.isprintable():
        raise UserError(
            f"A player's name has up to {MAX_NAME} characters, with a letter or a digit."
        )
    return name


def _path(name: str) -> Path:
    return home() / "players" / f"{_PREFIX}{player_key(_tidied(name))}.json"


def _load(name: str) -> PlayerFile:
    if not exists(path := _path(name)):
        return PlayerFile(name=_tidied(name))
    return read_document(path, PlayerFile, FORMAT, _MEND)


def _save(name: str, player: PlayerFile) -> None:
    write_atomically(_path(name), msgspec.json.encode(player) + b"\n")
