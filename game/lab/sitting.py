"""Watching one match, for the model of the person who plays it."""

from statistics import fmean

from game.modes.challenge import Challenge, Traits
from game.modes.mode import Match

_FEWEST_GLANCES = 5
_LEAST_BUSY_SHARE = 0.15  # any less, and they had left the keys


class Sitting:
    """It glances all through the match, since the end shows only a rout or a mopping up."""

    def __init__(self, challenge: Challenge, match: Match) -> None:
        self._challenge, self._match = challenge, match
        self._glances: list[Traits | None] = []
        self._due = challenge.reading_ticks

    def follow(self) -> Traits | None:
        """Call it often. Once, as the match ends, it returns how that was played, if it was."""
        match = self._match
        if not match.outcome:
            if match.ticks >= self._due:
                self._glances.append(self._challenge.study(match))
                self._due = match.ticks + self._challenge.reading_ticks
            return None
        glances, self._glances = self._glances, []
        busy = [glance for glance in glances if glance]
        if len(busy) < max(_FEWEST_GLANCES, _LEAST_BUSY_SHARE * len(glances)):
            return None
        return {trait: fmean(glance[trait] for glance in busy) for trait in busy[0]}
