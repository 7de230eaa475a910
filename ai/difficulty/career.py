"""What is kept about one player of one game, between matches."""

from collections.abc import Iterable
from typing import Annotated, Generic

import msgspec
from msgspec import Meta

from ai.difficulty.ratings import Points, Rating
from ai.difficulty.roster import Brain, Rival

MOST_GAINED = 6


class Bout(msgspec.Struct, frozen=True, array_like=True):
    """One rated match."""

    result: Annotated[float, Meta(ge=0, le=1)]  # the player's: 1, 0.5 or 0
    rating: Rating  # the player's, after it
    level: Points  # the mean at which the opponent played
    style: Annotated[str, Meta(max_length=40)]  # the opponent's


class Career(msgspec.Struct, Generic[Brain], frozen=True):
    bouts: tuple[Bout, ...] = ()
    # Opponents that evolved against this player, oldest first.
    gained: Annotated[tuple[Rival[Brain], ...], Meta(max_length=MOST_GAINED)] = ()

    @property
    def rating(self) -> Rating | None:
        return self.bouts[-1].rating if self.bouts else None

    def after(self, bout: Bout, heirs: Iterable[Rival[Brain]]) -> "Career[Brain]":
        return Career((*self.bouts, bout), (*self.gained, *heirs)[-MOST_GAINED:])
