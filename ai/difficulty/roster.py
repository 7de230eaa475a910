"""Rated opponents, and drawing the next one."""

from collections.abc import Sequence
from itertools import count, pairwise
from random import Random
from string import digits
from typing import Annotated, Generic, TypeVar

import msgspec
import numpy as np
from msgspec import Meta

from ai.difficulty.ratings import Points

Brain = TypeVar("Brain")  # whatever a game needs to field an opponent
Name = Annotated[str, Meta(min_length=1, max_length=40, pattern=r"\A[^\x00-\x1f\x7f]*\Z")]

_TOLERANCE = 1.25  # points: one that comes this near to a level can play it
_REPEAT_WEIGHT = 0.25


class Curve(msgspec.Struct, frozen=True):
    """One brain's rating at rising skills. A skill is how free it is of a person's limits."""

    skills: tuple[Annotated[float, Meta(ge=0, le=1)], ...]
    ratings: tuple[Points, ...]

    def __post_init__(self) -> None:
        rises = (a < b for row in (self.skills, self.ratings) for a, b in pairwise(row))
        if not self.skills or len(self.skills) != len(self.ratings) or not all(rises):
            raise ValueError("a curve needs a rating for each skill, and both must rise")

    def skill_for(self, level: float) -> float:
        return float(np.interp(level, self.ratings, self.skills))

    def rating_at(self, skill: float) -> float:
        return float(np.interp(skill, self.skills, self.ratings))

    def nearest(self, level: float) -> float:
        """The closest that it can come to a level."""
        return min(max(level, self.ratings[0]), self.ratings[-1])

    def shifted(self, points: float) -> "Curve":
        return Curve(self.skills, tuple(rating + points for rating in self.ratings))


class Rival(msgspec.Struct, Generic[Brain], frozen=True):
    name: Name
    style: Name
    curve: Curve
    brain: Brain


def able_to_play(curves: Sequence[Curve], level: float) -> list[int]:
    """The places of those that can play at a level, or failing any, of those that come nearest."""
    misses = [abs(curve.nearest(level) - level) for curve in curves]
    enough = min(misses) + _TOLERANCE
    return [at for at, miss in enumerate(misses) if miss <= enough]


def draw(
    rivals: Sequence[Rival[Brain]], level: float, reach: float, last_style: str, random: Random
) -> Rival[Brain]:
    """At random, favouring a change of style and those with room to go `reach` either way."""

    def weight(rival: Rival[Brain]) -> float:
        low, middle, high = (rival.curve.nearest(level + way * reach) for way in (-1, 0, 1))
        room = (middle - low + _TOLERANCE) * (high - middle + _TOLERANCE)
        return room * (_REPEAT_WEIGHT if rival.style == last_style else 1.0)

    able = _able(rivals, level)
    return random.choices(able, [weight(rival) for rival in able])[0]


def plainest(rivals: Sequence[Rival[Brain]], level: float) -> Rival[Brain]:
    """The weakest brain that can play at a level, which has the most to gain by evolving."""
    return min(_able(rivals, level), key=lambda rival: rival.curve.ratings[-1])


def heir_name(forebear: str, rivals: Sequence[Rival[Brain]]) -> str:
    """A name for what has evolved from one of them: `Archer 2`, and then `Archer 3`."""
    family, taken = forebear.rstrip(digits).rstrip(), {rival.name for rival in rivals}
    return next(name for number in count(2) if (name := f"{family} {number}") not in taken)


def _able(rivals: Sequence[Rival[Brain]], level: float) -> list[Rival[Brain]]:
    return [rivals[at] for at in able_to_play([rival.curve for rival in rivals], level)]
