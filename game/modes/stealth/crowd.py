"""A whole population playing one game, kept in the form in which it is drawn."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.modes.bot import Bot
from game.modes.outcome import Outcome
from game.modes.stealth.school import SneakSchool
from game.modes.weights import Fitness
from game.sim.level import Level


class Crowd(NamedTuple):
    seed: int  # of the game
    leader: Bot  # the one with the most merit in it
    trails: NDArray[np.int16]  # by agent and step, a column and a row; the last is repeated
    steps: NDArray[np.int64]  # that each took
    outcomes: NDArray[np.int64]

    def share(self, outcome: Outcome) -> float:
        return float(np.mean(self.outcomes == outcome))


def watch_crowd(level: Level, bots: Sequence[Bot], seed: int, fitness: Fitness) -> Crowd:
    games = SneakSchool().auditions(level, bots[0], bots, seed, fitness)
    trails, outcomes, merits = zip(
        *((match.trail(), match.outcome, merit) for match, merit in games), strict=True
    )
    steps = np.array([len(trail) - 1 for trail in trails])
    padded = [trail[np.minimum(np.arange(steps.max() + 1), len(trail) - 1)] for trail in trails]
    leader = max(range(len(bots)), key=lambda at: (merits[at], -steps[at]))
    return Crowd(seed, bots[leader], np.stack(padded), steps, np.array(outcomes))
