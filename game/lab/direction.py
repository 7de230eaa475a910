"""The director at work in a session: who plays next, the score as it goes, and the rating."""

import math
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from ai.difficulty.career import Career
from ai.difficulty.director import Director
from ai.difficulty.ratings import Rating
from ai.difficulty.roster import Rival, plainest
from game.lab.casting import Casting, cast_rival, cast_stranger
from game.lab.difficulty import FIXED, Difficulty
from game.modes.bot import Bot
from game.modes.mode import Match, Mode, Options
from game.modes.outcome import RESULTS
from game.sim.ticks import TICKS_PER_SECOND
from game.store.rosters import Kit, load_roster


class Sample(NamedTuple):
    """One point of the graph of challenge ratings."""

    tick: int
    ours: float  # the first side's
    theirs: float
    level: float  # at which the opponent was playing
    attacking: float


class Replacement(NamedTuple):
    """Another brain became the opponent's best."""

    tick: int
    style: str
    is_new_style: bool


class Verdict(NamedTuple):
    """What a rated match did to the player's rating."""

    before: Rating
    after: Rating


class Direction:
    def __init__(
        self,
        mode: Mode,
        named: Bot | None,
        difficulty: Difficulty | None,
        career: Career[Kit],
        share: float,
    ) -> None:
        """With no opponent `named`, the roster supplies them, and there must be a difficulty."""
        roster = load_roster(mode)
        levels = dict(zip(FIXED, roster.players.values(), strict=False))
        self.director = Director(
            roster.rivals, mode.challenge.temper, levels[Difficulty.EASY], career, share
        )
        self._mode, self._named = mode, named
        self._is_dynamic = difficulty == Difficulty.DYNAMIC
        self._casting: Casting | None = None
        # Unless it is given a level, a named opponent plays as well as it can.
        self.level = levels.get(difficulty, self.director.helm.start) if difficulty else math.inf
        self.samples: list[Sample] = []  # these four are of the present match
        self.replacements: list[Replacement] = []
        self.unrated: str | None = None  # why, as the end of "Unrated, because ..."
        self.verdict: Verdict | None = None

    @property
    def is_dynamic(self) -> bool:
        return self._is_dynamic

    @is_dynamic.setter
    def is_dynamic(self, is_on: bool) -> None:
        if is_on != self._is_dynamic:
            self.spoil("dynamic difficulty was switched")
        self._is_dynamic = is_on

    def spoil(self, reason: str) -> None:
        """Make the present match unrated, unless it is over."""
        if not self.verdict:
            self.unrated = self.unrated or reason

    def begin(self, options: Options, seed: int) -> Casting | None:
        """Get ready for a match. Returns its opponent, or None if the last one plays on."""
        director, before = self.director, self._casting
        director.begin(self._mode.challenge.edge(options))
        self.samples, self.replacements, self.unrated, self.verdict = [], [], None, None
        if self._is_dynamic:
            self.level = director.helm.start
        else:
            self.spoil("dynamic difficulty was off")
        if self._named:
            self.spoil("the opponent was not the roster's")
            casting = before or cast_stranger(self._mode, self._named)
            self.level = casting.curve.nearest(self.level)
        elif self._is_dynamic:
            rival = director.pick(Random(seed))
            casting = cast_rival(self._mode, rival, director.rivals, self.level)
        else:
            rivals = load_roster(self._mode).rivals
            rival = plainest(rivals, self.level)
            casting = before or cast_rival(self._mode, rival, rivals, self.level)
        self._casting = casting
        director.helm.level, director.helm.ceiling = self.level, casting.ceiling
        return None if casting is before else casting

    def follow(self, match: Match, level_played: float, steers: bool) -> None:
        """Call it every `reading_ticks`. If it `steers`, `level` moves."""
        challenge = self._mode.challenge
        reading, seconds = challenge.read(match), challenge.reading_ticks / TICKS_PER_SECOND
        ours, theirs = reading.ratings(challenge.weights)
        self.samples.append(Sample(match.ticks, ours, theirs, level_played, reading.attacking))
        self.director.observe(ours - theirs, level_played, reading.is_idle, seconds)
        if steers:
            self.level = self.director.helm.steer(seconds)

    def finish(self, match: Match, heir: Callable[[], Rival[Kit] | None]) -> None:
        if self._casting and not self.unrated:
            before = self.director.rating
            self.director.finish(RESULTS[match.outcome], self._casting.style, heir())
            self.verdict = Verdict(before, self.director.rating)
