"""Which of the opponent's genomes each brain on the field is, and what each has done there."""

from collections.abc import Iterable
from itertools import cycle
from statistics import fmean
from typing import NamedTuple, cast

import numpy as np

from ai.difficulty.roster import Curve
from game.modes.mode import Match, PooledMatch, Tallies


class Recruit(NamedTuple):
    key: int  # its number in order of birth
    species: str
    curve: Curve


class Muster:
    def __init__(self, is_pooled: bool) -> None:
        """Only a pooled match keeps tallies."""
        self.recruits: dict[int, Recruit] = {}  # by brain, as in a unit's `brain`
        self._is_pooled = is_pooled
        self._level: float | None = None  # to which the recruits are limited
        self._deeds: dict[int, Tallies] = {}
        self._totals: dict[str, Tallies] = {}
        self._counted: dict[int, Tallies] = {}

    def open(self, match: Match) -> None:
        self._settle()
        self._match, self.recruits, self._counted = match, {}, {}

    def enrol(self, lineup: Iterable[Recruit]) -> None:
        """Say who the brains on the match's roster now are."""
        self._settle()
        self.recruits.update(zip(self._match.roster, cycle(lineup), strict=False))
        self._counted = {brain: row.copy() for brain, row in self._rows().items()}
        self._level = None

    def limit_to(self, level: float) -> None:
        if level != self._level:
            for brain, recruit in self.recruits.items():
                self._match.limit(brain, recruit.curve.skill_for(level))
        self._level = level

    def level_played(self, level: float) -> float:
        """How near the present lineup comes to the level that it is asked for."""
        return fmean(self.recruits[brain].curve.nearest(level) for brain in self._match.roster)

    def take_deeds(self) -> dict[int, Tallies]:
        """What each genome has done since the last call, by its key."""
        self._settle()
        deeds, self._deeds = self._deeds, {}
        return deeds

    def tallies(self) -> dict[str, Tallies]:
        """What each species has done, over all rounds."""
        totals = dict(self._totals)
        for brain, row in self._rows().items():
            species = self.recruits[brain].species
            totals[species] = totals.get(species, 0.0) + np.subtract(row, self._counted[brain])
        return totals

    def _rows(self) -> dict[int, Tallies]:
        if not (self._is_pooled and self.recruits):
            return {}
        tallies = cast(PooledMatch, self._match).tallies
        return {brain: tallies[brain] for brain in self.recruits}

    def _settle(self) -> None:
        self._totals = self.tallies()
        for brain, row in self._rows().items():
            key = self.recruits[brain].key
            self._deeds[key] = self._deeds.get(key, 0.0) + np.subtract(row, self._counted[brain])
            self._counted[brain] = row.copy()
