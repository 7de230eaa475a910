"""A population's attempts on a level that keeps changing: what to breed next, and how it goes."""

from typing import NamedTuple

from game.modes.mode import Mode
from game.modes.outcome import Outcome
from game.modes.stealth.crowd import Crowd, watch_crowd
from game.sim.level import Level
from game.ui.app import App
from game.ui.hatchery import Hatchery

_BREACH = 0.5  # the share that must get past
_SINGLY = 6  # generations after a change that are each shown; then some are skipped
_STRIDE = 5
_MOST_ROWS = 200


class Row(NamedTuple):
    generation: int
    arrived: float  # in per cent
    caught: float


class Siege:
    def __init__(self, app: App, mode: Mode, preset: str | None, seed: int, level: Level) -> None:
        self.preset, self._hatchery = preset, Hatchery(app, mode, preset, seed, watch_crowd)
        self.generation = 0  # the one that is showing
        self.history: list[Row] = []
        self.longest_hold = 0
        self.change_to(level)

    @property
    def held(self) -> int:
        """The generations for which the level, as it is, has kept most of them out."""
        return max(self._held_until - self._changed_at + 1, 0)

    def change_to(self, level: Level) -> None:
        """The generation that was showing tries again."""
        self._level, self.is_breached = level, False
        self._changed_at, self._held_until = max(self.generation, 1), 0
        self._hatchery.order(level, 0)

    def next_crowd(self) -> Crowd | None:
        """If it is ready. The one after it is bred while it is shown."""
        if not (harvest := self._hatchery.take()):
            return None
        self.generation = harvest.generation
        is_news = self.generation - self._changed_at < _SINGLY
        self._hatchery.order(self._level, 1 if is_news else _STRIDE)
        return harvest.sight

    def settle(self, crowd: Crowd) -> bool:
        """Count a crowd that has been shown. Returns whether it was the first to break through."""
        arrived = crowd.share(Outcome.WIN)
        row = Row(self.generation, 100 * arrived, 100 * crowd.share(Outcome.LOSS))
        earlier = [each for each in self.history[-_MOST_ROWS:] if each.generation < row.generation]
        self.history = [*earlier, row]
        if self.is_breached:
            return False
        self.is_breached = arrived >= _BREACH
        self._held_until = self.generation - self.is_breached
        self.longest_hold = max(self.longest_hold, self.held)
        return self.is_breached
