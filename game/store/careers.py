"""Each player's ratings, the model of how they play, and the opponents evolved against them."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta

from ai.difficulty.career import Career
from game.errors import UserError
from game.modes.bot import Bot
from game.modes.challenge import Traits
from game.modes.mode import Mode
from game.modes.solo import refuse_if_solo
from game.store.files import exists, home, read_document, write_atomically
from game.store.names import MAX_NAME, PRINTABLE, player_key
from game.store.rosters import Kit, bot_of

FORMAT = 1
ME = "me"  # the bot that plays like the present player

_PREFIX = "player-"  # keeps every file name clear of those that Windows reserves
_MEND = "Mend it, or delete it to start afresh."
_LEAST_WEIGHT = 0.25  # of the latest match in a model, so that it keeps up with its player


class Model(msgspec.Struct, frozen=True):
    matches: Annotated[int, Meta(ge=1)]
    traits: dict[str, Annotated[float, Meta(ge=-1e9, le=1e9)]]


class PlayerFile(msgspec.Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    name: Annotated[str, Meta(min_length=1, max_length=MAX_NAME, pattern=PRINTABLE)]
    careers: dict[str, Career[Kit]] = {}  # by mode
    models: dict[str, Model] = {}  # likewise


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
    if career == Career():
        player.models.pop(mode.name, None)
    _save(name, msgspec.structs.replace(player, careers=player.careers | {mode.name: career}))


def add_to_model(name: str, mode: Mode, traits: Traits) -> None:
    """Blend in how they played one more match."""
    player = _load(name)
    old = player.models.get(mode.name, Model(0, {}))
    weight = max(1 / (old.matches + 1), _LEAST_WEIGHT)
    blend = {
        trait: weight * value + (1 - weight) * old.traits.get(trait, value)
        for trait, value in traits.items()
    }
    models = player.models | {mode.name: Model(old.matches + 1, blend)}
    _save(name, msgspec.structs.replace(player, models=models))


def load_model(name: str, mode: Mode) -> Bot:
    """A bot that plays like them."""
    refuse_if_solo(mode, f"use for '{ME}', the model that opponents practise on. Name another bot.")
    player = _load(name)
    if not (model := player.models.get(mode.name)):
        raise UserError(
            f"'{ME}' is the model of how {player.name} plays {mode.name}, and there is none yet. "
            f"Play a match to its end first: redqueen play {mode.name}"
        )
    try:
        bot = mode.challenge.impersonate(ME, model.traits)
    except KeyError as trait:
        raise UserError(
            f"{_path(name)} is damaged: its model for {mode.name} lacks {trait}. {_MEND}"
        ) from None
    matches = f"{model.matches} match{'es' * (model.matches > 1)}"
    return replace(bot, about=f"Simulated. Plays like {player.name}, going by {matches}.")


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
