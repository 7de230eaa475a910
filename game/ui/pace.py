"""Turning real time into whole ticks, and the part of a tick that is left to interpolate."""

from game.sim.ticks import TICKS_PER_SECOND

_SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0, 8.0)


class Pace:
    def __init__(self) -> None:
        self.speed = 1.0
        self.paused = False
        self._owed = 0.0  # ticks

    @property
    def blend(self) -> float:
        return 1.0 if self.paused else self._owed

    def shift(self, steps: int) -> None:
        self.speed = _SPEEDS[min(max(_SPEEDS.index(self.speed) + steps, 0), len(_SPEEDS) - 1)]

    def game_time(self, real_seconds: float) -> float:
        return 0.0 if self.paused else real_seconds * self.speed

    def ticks_in(self, game_seconds: float) -> int:
        ticks, self._owed = divmod(self._owed + game_seconds * TICKS_PER_SECOND, 1.0)
        return int(ticks)
