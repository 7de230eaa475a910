"""A simulated player's matches against the game's own director, from a fresh profile."""

import sys
from collections.abc import Iterator, Sequence
from itertools import cycle
from statistics import fmean
from typing import NamedTuple

from game.lab.session import Session
from game.modes.mode import Options
from game.modes.outcome import Outcome
from game.sim.level import Level


class Report(NamedTuple):
    """One match."""

    outcome: Outcome
    ticks: int
    gap: float  # the mean distance between the two challenge ratings
    level: float  # the mean at which the opponent played
    attacking: float  # the mean of the mode's measure
    replacements: int
    rating: float  # the player's, after it


def play_career(
    session: Session, levels: Sequence[Level], options: Options = Options()
) -> Iterator[Report]:
    """Match after match, on the levels in turn. Give the session an `InlineWorker`."""
    for level in cycle(levels):
        session.start_round(level, options)
        session.advance(sys.maxsize)
        yield report_on(session)


def report_on(session: Session) -> Report:
    direction, match = session.direction, session.match
    return Report(
        outcome=match.outcome,
        ticks=match.ticks,
        gap=direction.director.mean_gap,
        level=fmean(sample.level for sample in direction.samples),
        attacking=fmean(sample.attacking for sample in direction.samples),
        replacements=len(direction.replacements),
        rating=direction.director.rating.mu,
    )
