"""The games that experiments play outside training, as jobs for a bench."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple, Self

from game.lab.auditions import Audition, Venue, hold
from game.lab.course import Course
from game.lab.matches import Game, Series, play_game
from game.lab.workers import InlineWorker
from game.modes.bot import Bot
from game.modes.outcome import Outcome
from game.modes.weights import Fitness
from game.sim.level import Level


class Judging(NamedTuple):
    """How a course judges its pupils."""

    mode: str
    role: str
    fitness: Fitness
    levels: Sequence[Level]
    rivals: Sequence[Bot]

    @classmethod
    def of(cls, course: Course) -> Self:
        return cls(course.mode.name, course.role, course.fitness, course.levels, course.teachers)


def play(
    mode: str, first: Bot, second: Bot, levels: Sequence[Level], games: int, seed: int
) -> list[Game]:
    """The games of `redqueen match`."""
    series = Series(mode, first, second, levels, games, seed)
    return [play_game(series, index) for index in range(games)]


def merit(judging: Judging, pupil: Bot, games: int, seed: int) -> float:
    """The fitness that training would give it, over new games."""
    mode, role, fitness, levels, rivals = judging
    venue = Venue(mode, role, levels, seed, "trial", fitness)
    auditions = [Audition(pupil, rivals[turn % len(rivals)], turn) for turn in range(games)]
    return fmean(each.merit for batch in hold(venue, auditions, InlineWorker()) for each in batch)


def percent(games: Sequence[Game], outcome: Outcome = Outcome.WIN) -> float:
    return 100 * fmean(game.outcome == outcome for game in games)
