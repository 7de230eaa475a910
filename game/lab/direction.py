"""The director at work in a session: who plays next, the score as it goes, and the rating."""

import math
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from ai.difficulty.career import Career
from ai.difficulty.director import Director
from ai.difficulty.ratings import Rating
from ai.difficulty.roster import Rival, plainest
from game.lab.casting import Casting, cast_rival, cast_stranger, fixed_levels
from game.lab.difficulty import Difficulty
from game.modes.bot import Bot
from game.modes.mode import Match, Mode, Options
from game.modes.outcome import RESULTS
from game.sim.level import Level
from game.sim.ticks import TICKS_PER_SECOND
from game.store.rosters import Kit, load_roster

_NAMED = "the opponent was not the roster's"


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
    """Matches on other terms than a rating assumes have a director of their own.

    It starts from the player's rating and finds their level likewise, but nothing of it is kept.
    """

    def __init__(
        self,
        mode: Mode,
        named: Bot | None,
        difficulty: Difficulty | None,
        career: Career[Kit],
        share: float,
    ) -> None:
        """With no opponent `named`, the roster supplies them, and there must be a difficulty."""
        self._mode, self._named, self.share = mode, named, share
        levels = fixed_levels(mode)
        self.director = self._official = self._director_for(levels[Difficulty.EASY], career)
        self._informal: Director[Kit] | None = None
        self._is_dynamic = difficulty == Difficulty.DYNAMIC
        self._casting: Casting | None = None
        # Unless it is given a level, a named opponent plays as well as it can.
        self._chosen = levels.get(difficulty) if difficulty else math.inf
        self.level = self._chosen or self.director.helm.start
        self.samples: list[Sample] = []  # these four are of the present match
        self.replacements: list[Replacement] = []
        self.unrated: str | None = None  # why, as the end of "Unrated, because ..."
        self.verdict: Verdict | None = None

    @property
    def career(self) -> Career[Kit]:
        """Of rated matches alone. Set it only between matches."""
        return self._official.career

    @career.setter
    def career(self, career: Career[Kit]) -> None:
        self._official.career = career

    @property
    def is_dynamic(self) -> bool:
        return self._is_dynamic

    @is_dynamic.setter
    def is_dynamic(self, is_on: bool) -> None:
        """Switched off, it goes back to a level that was chosen, or else stays where it is."""
        if is_on != self._is_dynamic:
            self.spoil("dynamic difficulty was switched")
            self._is_dynamic = is_on
            if is_on and self._casting:
                self.director.helm.level = self._casting.curve.nearest(self.level)
            elif not is_on:
                self.level = self._chosen or self.level

    def spoil(self, reason: str) -> None:
        """Make the present match unrated, unless it is over."""
        if not self.verdict:
            self.unrated = self.unrated or reason

    def begin(self, level: Level, options: Options, seed: int) -> Casting | None:
        """Get ready for a match. Returns its opponent, or None if the last one plays on."""
        self.samples, self.replacements, self.unrated, self.verdict = [], [], None, None
        challenge, before = self._mode.challenge, self._casting
        self.director = self._official
        if reason := _NAMED if self._named else challenge.irregularity(level, options):
            self._informal = self._informal or self._director_for(self.director.rating.mu)
            self.director = self._informal
            self.spoil(reason)
        director = self.director
        director.share = self.share
        director.begin(challenge.edge(options))
        if self._is_dynamic:
            self.level = director.helm.start
        else:
            self.spoil("dynamic difficulty was off")
        if self._named:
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
        """Call it every `reading_ticks`. If it is dynamic and `steers`, `level` moves."""
        challenge = self._mode.challenge
        reading, seconds = challenge.read(match), challenge.reading_ticks / TICKS_PER_SECOND
        ours, theirs = reading.ratings(challenge.weights)
        self.samples.append(Sample(match.ticks, ours, theirs, level_played, reading.attacking))
        self.director.observe(ours - theirs, level_played, reading.is_idle, seconds)
        if steers and self._is_dynamic:
            self.level = self.director.helm.steer(seconds)

    def finish(self, match: Match, heir: Callable[[], Rival[Kit] | None]) -> None:
        assert self._casting
        result, style, before = RESULTS[match.outcome], self._casting.style, self.director.rating
        if not self.unrated:
            self.director.finish(result, style, heir())
            self.verdict = Verdict(before, self.director.rating)
        elif self._is_dynamic and self.director is self._informal:
            self.director.finish(result, style)

    def _director_for(self, novice: float, career: Career[Kit] = Career()) -> Director[Kit]:
        rivals, temper = load_roster(self._mode).rivals, self._mode.challenge.temper
        return Director(rivals, temper, novice, career, self.share)
