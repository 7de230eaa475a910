"""The player's settings and best scores."""

from pathlib import Path
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta

from game.store.files import exists, home, read_document, write_atomically
from game.store.names import MAX_NAME, PRINTABLE

FORMAT = 1
DEFAULT_BUDGET = 150
DEFAULT_MATCHING_BUDGET = 4
MAX_BUDGET = 1000
WIN_SHARES = (0.2, 0.8)


class Settings(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    format: int = FORMAT
    # Simulated ticks of rehearsal for each real tick: to evolve to win, and to keep a match close.
    rehearsal_budget: Annotated[int, Meta(ge=0, le=MAX_BUDGET)] = DEFAULT_BUDGET
    matching_budget: Annotated[int, Meta(ge=0, le=MAX_BUDGET)] = DEFAULT_MATCHING_BUDGET
    win_share: Annotated[float, Meta(ge=WIN_SHARES[0], le=WIN_SHARES[1])] = 0.5  # to aim for
    player: Annotated[str, Meta(min_length=1, max_length=MAX_NAME, pattern=PRINTABLE)] = "Player"
    volume: Annotated[float, Meta(ge=0, le=1)] = 0.7


class Profile(msgspec.Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    best_scores: dict[str, int] = msgspec.field(default_factory=dict)  # by mode


Document = TypeVar("Document", Settings, Profile)


def load_settings() -> Settings:
    return _load(Settings)


def change_settings(**changes: float | str) -> Settings:
    """Save some settings and keep the rest. A damaged file is reported, never overwritten."""
    return _save(msgspec.structs.replace(_load(Settings), **changes))


def best_score(mode: str) -> int:
    return _load(Profile).best_scores.get(mode, 0)


def record_score(mode: str, score: int) -> bool:
    """Keep a score if it is the best so far, and say whether it is."""
    profile = _load(Profile)
    if score <= profile.best_scores.get(mode, 0):
        return False
    _save(Profile(best_scores=profile.best_scores | {mode: score}))
    return True


def _path(kind: type) -> Path:
    return home() / f"{kind.__name__.casefold()}.json"


def _load(kind: type[Document]) -> Document:
    if not exists(_path(kind)):
        return kind()
    return read_document(_path(kind), kind, FORMAT, "Mend it, or delete it to start afresh.")


def _save(document: Document) -> Document:
    write_atomically(_path(type(document)), msgspec.json.format(msgspec.json.encode(document)))
    return document
