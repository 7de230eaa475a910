"""The director: it picks each opponent, steers it through the match, and rates the result."""

import math
from collections.abc import Sequence
from itertools import takewhile
from random import Random
from statistics import fmean
from typing import Generic

from msgspec import structs

from ai.difficulty.career import Bout, Career
from ai.difficulty.helm import Helm, Temper
from ai.difficulty.ratings import (
    POINTS,
    UNKNOWN_SIGMA,
    Rating,
    after_form,
    after_result,
    level_for,
    log_odds,
)
from ai.difficulty.roster import Brain, Rival, draw

# A streak that chance would seldom give casts doubt on a rating: so many points, for each bit of
# surprise beyond the usual. Less for losses, so that throwing matches is slow to pay.
_USUAL_BITS, _DOUBT_A_BIT, _DOUBT_A_BIT_LOST = 2.0, 3.0, 1.5
_FORM_POINTS = 1.5 * POINTS  # for each unit of a match's mean lead
_MOST_MARGIN = 12.0
_LEAST_LOSS = 0.25  # of its usual weight, for a lost match in which the player sat idle
_STEERED_STEP = 1.8  # the helm makes up for much of a wrong start, so a result shows a larger error
_HEADROOM = 6.0  # past the roster's ends, a rating would only have further to come back
_CLOSE_LEAD = 1.0
_AIM = 0.3  # of the lead that a share implies: one that the helm holds is surer than one of chance


class Director(Generic[Brain]):
    """For each match call `begin`, then `observe` as it goes, and then `finish`.

    It knows the player only by their `career` and the score. A lead is the player's challenge
    rating less the opponent's, scaled to be the log of the odds that the player wins.
    """

    def __init__(
        self,
        roster: Sequence[Rival[Brain]],
        temper: Temper,
        novice: float,
        career: Career[Brain],
        share: float = 0.5,
    ) -> None:
        """`novice` is the rating to assume at first, and `share` the player's wins to aim for."""
        self.career, self.share = career, share
        self._roster, self._temper, self._novice = roster, temper, novice
        self.begin()

    @property
    def rating(self) -> Rating:
        return self.career.rating or Rating(self._novice)

    @property
    def rivals(self) -> list[Rival[Brain]]:
        return [*self._roster, *self.career.gained]

    @property
    def mean_gap(self) -> float:
        """Between the two challenge ratings, over the match so far."""
        return fmean(map(abs, self._leads or [0.0]))

    def begin(self, edge: float = 0.0) -> None:
        """`edge` is the points that this match's terms give the player, such as by upgrades."""
        start = level_for(self.rating, self.share) + edge
        reach = max(self._temper.reach, self.rating.sigma)  # a newcomer may be anybody
        self.helm = Helm(self._temper._replace(reach=reach), start, _AIM * log_odds(self.share))
        self._edge = edge
        self._leads: list[float] = []
        self._levels: list[float] = []

    def pick(self, random: Random) -> Rival[Brain]:
        """An opponent for the match just begun."""
        last_style = self.career.bouts[-1].style if self.career.bouts else ""
        return draw(self.rivals, self.helm.start, self._temper.reach, last_style, random)

    def observe(self, lead: float, level: float, is_idle: bool, seconds: float) -> None:
        """`level` is the one at which the opponent has really played for these `seconds`."""
        self._leads.append(lead)
        self._levels.append(level)
        self.helm.observe(lead, is_idle, seconds)

    def finish(self, result: float, style: str, evolved: Rival[Brain] | None = None) -> None:
        """Rate the match. What `evolved` in it joins the roster, if it made a close one."""
        level = fmean(self._levels or [self.helm.start])
        bout = Bout(result, self._rated(result, level), level, style)
        heirs = [evolved] if evolved and self.mean_gap < _CLOSE_LEAD else []
        self.career = self.career.after(bout, heirs)

    def _rated(self, result: float, level: float) -> Rating:
        before, earnestness = self.rating, self.helm.earnestness
        margin = min(max(_FORM_POINTS * fmean(self._leads or [0.0]), -_MOST_MARGIN), _MOST_MARGIN)
        surprise = level - self._edge + margin - before.mu
        surprise *= earnestness if surprise < 0 else 1.0
        agrees = surprise * (result - 0.5) >= 0  # so that no win lowers a rating
        informed = after_form(before, before.mu + agrees * surprise, self._doubt(result))
        # Against the level at which it began, so that wins settle at the share aimed for.
        rating = after_result(informed, Rating(self.helm.start - self._edge, 0.0), result)
        step = (rating.mu - informed.mu) * (_STEERED_STEP if self.helm.has_steered else 1.0)
        mu = informed.mu + step * (max(earnestness, _LEAST_LOSS) if step < 0 else 1.0)
        lowest = min(rival.curve.ratings[0] for rival in self._roster) - _HEADROOM
        highest = max(rival.curve.ratings[-1] for rival in self._roster) + _HEADROOM
        mu = min(max(mu, lowest), highest)
        return structs.replace(rating, mu=mu)

    def _doubt(self, result: float) -> float:
        alike = takewhile(lambda bout: bout.result == result, reversed(self.career.bouts))
        chance, rate = (self.share, _DOUBT_A_BIT) if result else (1 - self.share, _DOUBT_A_BIT_LOST)
        bits = -math.log2(chance) * (1 + len(list(alike))) * (result != 0.5)
        return min(rate * max(bits - _USUAL_BITS, 0.0), UNKNOWN_SIGMA)
