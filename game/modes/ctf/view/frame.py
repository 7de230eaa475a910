"""One tick as somebody knows it. All that is drawn comes from here, so nothing else can leak."""

from collections.abc import Sequence
from typing import NamedTuple

from game.modes.ctf.events import Happening
from game.modes.ctf.world import FlagState, Stance
from game.ui.field.camera import bearing
from game.ui.style import Point


class Plan(NamedTuple):
    """A member's standing order, and what it is aiming at."""

    stance: Stance
    goal: Point
    watches: Sequence[Point]
    is_there: bool
    target: int
    readiness: float  # to fire at it, from 0 to 1


class Figure(NamedTuple):
    side: int
    number: int
    place: Point
    degrees: float
    before: tuple[float, float, float]  # its x, y and degrees a tick earlier
    is_shielded: bool
    is_carrying: bool
    plan: Plan | None  # an enemy's is not known

    def at(self, blend: float) -> Point:
        (x, y), (old_x, old_y, _) = self.place, self.before
        return old_x + (x - old_x) * blend, old_y + (y - old_y) * blend

    def facing(self, blend: float) -> float:
        return self.before[2] + (self.degrees - self.before[2]) * blend

    def bearing_to(self, point: Point) -> float:
        return bearing(point[0] - self.place[0], point[1] - self.place[1])


class Ghost(NamedTuple):
    """An enemy where it was last seen."""

    number: int
    place: Point
    degrees: float
    freshness: float  # falls to 0
    was_standing: bool


class FlagSign(NamedTuple):
    state: FlagState
    place: Point
    ticks_left: int  # until it goes back to its stand, if it has been dropped


class Report(NamedTuple):
    """An event. Both teams hear of it."""

    tick: int
    what: Happening
    side: int
    place: Point
    to: Point
    who: tuple[int, int]  # the numbers of the one who fired and the one who fell


class Standing(NamedTuple):
    score: int
    kills: int
    alive: Sequence[bool]
    flag: FlagSign  # its own


class Frame(NamedTuple):
    tick: int
    ticks_left: int
    ticks_to_wave: int
    standings: Sequence[Standing]
    figures: Sequence[Figure]
    ghosts: Sequence[Ghost]
    feed: Sequence[Report]  # the latest last

    def team(self, side: int) -> dict[int, Figure]:
        return {figure.number: figure for figure in self.figures if figure.side == side}

    def carrier(self, side: int) -> Figure | None:
        return next((it for it in self.figures if it.side == side and it.is_carrying), None)
