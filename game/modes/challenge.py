"""What a mode provides so that the director can measure its matches and match its players."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from ai.difficulty.helm import Temper
from ai.evolve.block_settings import BlockSettings
from ai.nets.settings import NeatSettings
from ai.trees.sequences import blocks_of
from game.modes.bot import Bot
from game.modes.weights import Weights
from game.sim.level import Level
from game.sim.snapshots import Snapshot

if TYPE_CHECKING:
    from game.modes.mode import Match, Options

Traits = Mapping[str, float]  # how somebody plays, in named numbers that can be averaged


class Reading(NamedTuple):
    """The score. The director may see it, and the brains that it fields never do."""

    terms: tuple[Weights, Weights]  # the first side's amount of each, and the opponent's
    attacking: float  # how much the opponent is, at this moment
    is_idle: bool  # the first side is doing nothing

    def ratings(self, weights: Weights) -> tuple[float, float]:
        """The two sides' challenge ratings."""
        ours, theirs = (
            sum(amount * weights.get(term, 0.0) for term, amount in side.items())
            for side in self.terms
        )
        return float(ours), float(theirs)

    def lead(self, weights: Weights) -> float:
        ours, theirs = self.ratings(weights)
        return ours - theirs


class Tryouts(NamedTuple):
    """How candidates for the live brain are rehearsed."""

    search: NeatSettings | BlockSettings
    interval: int  # ticks between two jobs
    horizon: int  # ticks that each candidate is played forward
    lineup: int  # how many of the best take the field together

    def can_breed(self, bot: Bot) -> bool:
        if isinstance(self.search, NeatSettings):
            return bool(bot.members)
        return bool(bot.tree and blocks_of(bot.tree))


class Panel(NamedTuple):
    """The simulated players against whom a roster is rated."""

    players: tuple[str, ...]  # the first three are the levels normal (rated 50), easy and hard
    skills: tuple[float, ...]  # at which each opponent is tried
    size: tuple[int, int] | None = None  # of generated levels; without one, those that ship


class Stage(Protocol):
    """A copy of a live match, with a model of the player in the player's place."""

    def open(self, brain: Any, skill: float, seed: int, /) -> "Match":
        """Go back to the snapshot, with this network or sequence of blocks for the opponent."""


class Challenge(Protocol):
    weights: Weights  # fitted, so that a lead is the log of the odds of winning
    temper: Temper
    reading_ticks: int  # between two readings
    tryouts: Tryouts
    panel: Panel

    def read(self, match: "Match") -> Reading: ...

    def edge(self, options: "Options") -> float:
        """The rating points that a match's options are worth to the first side."""

    def irregularity(self, level: Level, options: "Options") -> str | None:
        """Why such a match says little of the player's rating, to follow "because"."""

    def stage(self, level: Level, snapshot: Snapshot) -> Stage: ...

    def study(self, match: "Match") -> Traits | None:
        """How the first side plays, or None if it is doing nothing at this moment."""

    def impersonate(self, name: str, traits: Traits) -> Bot:
        """A bot that plays like that, on any level and either side. A `KeyError` if any lacks."""

    def conduct_in(self, match: "Match") -> NDArray[np.float64]:
        """How the opponent has behaved, as sums that can be added to those of other matches."""

    def name_style(self, conduct: NDArray[np.float64]) -> str: ...


def play_forward(challenge: Challenge, match: "Match", ticks: int, every: int = 0) -> list[Reading]:
    """Play so many ticks, or until the match is decided, reading the score as it goes."""
    readings: list[Reading] = []
    every = every or challenge.reading_ticks
    while ticks > 0 and not (readings and match.outcome):
        match.advance(min(every, ticks))
        ticks -= every
        readings.append(challenge.read(match))
    return readings
