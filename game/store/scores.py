"""The table of high scores that each solo mode has."""

from datetime import date
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta

from game.modes.mode import Mode
from game.store.files import exists, home, read_document, write_atomically
from game.store.names import MAX_NAME

FORMAT = 1
PLACES = 10

_Name = Annotated[str, Meta(max_length=MAX_NAME)]


class HighScore(msgspec.Struct, frozen=True):
    points: Annotated[int, Meta(ge=1, le=10**9)]
    player: _Name
    level: _Name
    day: date


class _Tables(msgspec.Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    tables: dict[str, list[HighScore]] = msgspec.field(default_factory=dict)  # by mode


def high_scores(mode: Mode) -> list[HighScore]:
    """The best first, and of equals the earliest."""
    return _ranked(_load().tables.get(mode.name, []))


def enter_score(mode: Mode, player: str, level: str, points: int) -> int | None:
    """Its index in the table, if it gets in. A damaged file is reported, never overwritten."""
    document, entry = _load(), HighScore(points, player, level[:MAX_NAME], date.today())
    earlier = document.tables.get(mode.name, [])
    index = sum(each.points >= points for each in earlier)
    if points < 1 or index >= PLACES:
        return None
    document.tables[mode.name] = _ranked([*earlier, entry])
    write_atomically(_path(), msgspec.json.format(msgspec.json.encode(document)))
    return index


def _ranked(scores: list[HighScore]) -> list[HighScore]:
    return sorted(scores, key=lambda each: -each.points)[:PLACES]


def _load() -> _Tables:
    if not exists(_path()):
        return _Tables()
    return read_document(_path(), _Tables, FORMAT, "Mend it, or delete it to start afresh.")


def _path() -> Path:
    return home() / "scores.json"
