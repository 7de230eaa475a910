"""What a bot carries besides its brain: whom it descends from, and a score to beat."""

from typing import Annotated

import msgspec
from msgspec import Meta

MAX_ANCESTORS = 32
MAX_WORD = 80

_Word = Annotated[str, Meta(max_length=MAX_WORD)]
_Count = Annotated[int, Meta(ge=0, le=1_000_000)]


class Ancestor(msgspec.Struct, frozen=True, omit_defaults=True):
    name: _Word
    author: _Word = ""
    remove: Annotated[int, Meta(ge=1)] = 1  # 1 for a parent, 2 for a grandparent


class Score(msgspec.Struct, frozen=True, kw_only=True):
    """How a bot did in a mode's fixed trial. Higher is better, in every mode."""

    mode: _Word
    rules: _Count
    against: _Word  # empty in a solo mode
    points: float  # a game, on average
    wins: _Count
    draws: _Count
    losses: _Count
    brain: _Word  # the fingerprint of what was tried, so that an edited bot loses its score

    def __str__(self) -> str:
        against = self.against and f" against {self.against}"
        return (
            f"{self.points:+z,.1f} a game{against} in the {self.mode} trial "
            f"(won {self.wins}, drew {self.draws}, lost {self.losses})"
        )
