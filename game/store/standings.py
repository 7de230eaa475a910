"""How each bot did in the latest ladder that the window played it in."""

from collections.abc import Mapping
from pathlib import Path

import msgspec

from game.modes.mode import Mode
from game.modes.registry import MODES
from game.store.files import exists, home, read_document, write_atomically

FORMAT = 1


class Standing(msgspec.Struct, frozen=True):
    rating: float
    wins: int
    draws: int
    losses: int

    @property
    def record(self) -> str:
        return f"won {self.wins}, drew {self.draws}, lost {self.losses}"


class Standings(msgspec.Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    # By a mode and its rules, and then by a bot's fingerprint.
    ladders: dict[str, dict[str, Standing]] = msgspec.field(default_factory=dict)

    def of(self, fingerprint: str) -> dict[str, Standing]:
        """By mode."""
        ladders = {name: self.ladders.get(_key(mode), {}) for name, mode in MODES.items()}
        return {name: each[fingerprint] for name, each in ladders.items() if fingerprint in each}


def load_standings() -> Standings:
    if not exists(_path()):
        return Standings()
    return read_document(_path(), Standings, FORMAT, "Mend it, or delete it to start afresh.")


def keep_standings(mode: Mode, latest: Mapping[str, Standing]) -> None:
    """A damaged file is reported, never overwritten."""
    standings = load_standings()
    standings.ladders.setdefault(_key(mode), {}).update(latest)
    write_atomically(_path(), msgspec.json.encode(standings))


def _key(mode: Mode) -> str:
    return f"{mode.name}/{mode.rules}"


def _path() -> Path:
    return home() / "standings.json"
