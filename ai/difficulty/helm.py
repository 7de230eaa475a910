"""Within a match: the level at which the opponent should play, from moment to moment."""

import math
from typing import NamedTuple

_SLACK = 4.0  # points of easing that are allowed even to an opponent with none to spare


class Temper(NamedTuple):
    """How one game's helm answers. Levels are in rating points, and times in seconds."""

    gain: float  # points for each unit of the player's lead in challenge rating
    foresight: float  # it answers the lead that the present trend would bring in this time
    reach: float  # the furthest that it goes from the level at which the match began
    pace: float  # the most that it moves in a second
    grace: float  # a pause no longer than this is not idling
    patience: float  # a player who has idled this long gets no easing at all


class Helm:
    """The level follows the present lead alone, with no memory of earlier ones.

    So a lead that is thrown away buys nothing that lasts once it is made up again, and a player
    who is better than the reach allows for keeps theirs.
    """

    def __init__(self, temper: Temper, start: float, aim: float = 0.0) -> None:
        """`aim` is the lead that the player should have."""
        self.temper, self.start, self.aim = temper, start, aim
        self.level, self.has_steered = start, False
        self.ceiling = math.inf  # the best that this opponent can play
        self._lead = self._trend = self._pause = self._idled = 0.0

    @property
    def earnestness(self) -> float:
        """From 1 for a player who has kept playing, to 0 for one who has long sat idle."""
        return max(0.0, 1.0 - self._idled / self.temper.patience)

    @property
    def pull(self) -> float:
        """The part of the player's lead that the opponent should answer."""
        temper = self.temper
        # One that eased further than it could harden would give away more matches than it took.
        ease = min(temper.reach, max(self.ceiling - self.start, 0.0) + _SLACK) * self.earnestness
        coming = self._lead - self.aim + temper.foresight * self._trend
        return min(max(temper.gain * coming, -ease), temper.reach) / temper.gain

    def observe(self, lead: float, is_idle: bool, seconds: float) -> None:
        """`seconds` have passed since the last call."""
        fading = math.exp(-seconds / max(self.temper.foresight, seconds))
        self._trend += (1 - fading) * ((lead - self._lead) / seconds - self._trend)
        self._lead = lead
        self._pause = self._pause + seconds if is_idle else 0.0
        self._idled += seconds * (self._pause > self.temper.grace)

    def steer(self, seconds: float) -> float:
        """Move toward the level that the lead calls for, and return the level reached."""
        wanted, step = self.start + self.temper.gain * self.pull, self.temper.pace * seconds
        self.level += min(max(wanted - self.level, -step), step)
        self.has_steered = True
        return self.level
