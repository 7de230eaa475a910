"""The stars and points of a race through several levels."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.modes.stealth.view.runner import Runner
from game.sim.level import Level

LENGTH = 10  # levels, after which Pierce's small maps are listed
_SLACK = 1.15  # times the fewest steps, for the third star
_POINTS_A_STEP = 20  # of the fewest
_GHOST_BONUS = 250


class Showing(NamedTuple):
    """How the person did on one level."""

    stars: tuple[bool, bool, bool]  # for arriving, for beating the ghost, and for pace
    points: int


def swift_steps(par: int) -> int:
    return int(par * _SLACK)


def judge(own: Runner, ghost: Runner | None) -> Showing:
    """The ghost's game must be over. Nobody can beat a perfect ghost, so matching one will do."""
    match = own.match
    beats_ghost = bool(ghost and (match.pace > ghost.match.pace or match.pace == 1))
    stars = own.has_arrived, beats_ghost, own.has_arrived and own.steps <= swift_steps(match.par)
    return Showing(
        stars, round(_POINTS_A_STEP * match.par * match.pace) + _GHOST_BONUS * beats_ghost
    )


@dataclass
class Tour:
    """It outlasts retries, and keeps the best showing on each level."""

    levels: tuple[Level, ...]
    best: dict[Level, Showing] = field(default_factory=dict)

    @property
    def points(self) -> int:
        return sum(showing.points for showing in self.best.values())

    @property
    def stars(self) -> int:
        return sum(map(self.stars_on, self.levels))

    @property
    def is_complete(self) -> bool:
        return len(self.best) == len(self.levels)

    def stars_on(self, level: Level) -> int:
        return sum(self.best[level].stars) if level in self.best else 0

    def enter(self, level: Level, showing: Showing) -> None:
        if showing.points:
            earlier = self.best.get(level, showing)
            self.best[level] = max(earlier, showing, key=lambda each: each.points)
