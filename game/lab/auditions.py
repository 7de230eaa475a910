"""Trying pupils out on workers. Each game depends on its own seed alone, never on a worker."""

from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple, Self

from game.lab.course import Course, Purpose, academy_for, level_for
from game.modes.bot import Bot
from game.modes.outcome import Outcome
from game.modes.registry import MODES
from game.sim.dice import derive_seed
from game.sim.level import Level

_FEWEST_JOBS, _MOST_GAMES_A_JOB, _TURNS_A_JOB = 8, 100, 4


@dataclass(frozen=True)
class Venue:
    mode: str
    role: str
    levels: Sequence[Level]  # with none, generated ones
    seed: int
    purpose: Purpose
    fitness: str

    @classmethod
    def of(cls, course: Course, purpose: Purpose) -> Self:
        """A trial is always on generated levels, which no pupil has seen."""
        levels = course.levels if purpose == "training" else ()
        return cls(course.mode.name, course.role, levels, course.seed, purpose, course.fitness)


class Audition(NamedTuple):
    pupil: Bot
    rival: Bot  # takes the person's side
    turn: int  # decides the level and the dice


class Showing(NamedTuple):
    merit: float
    outcome: Outcome  # the rival's
    ticks: int


def hold(venue: Venue, auditions: Sequence[Audition], workers: Executor) -> list[Showing]:
    # Sending a pupil and staging a game each cost a good part of playing one. So that a job shares
    # both, it takes a few pupils through a few turns.
    order = sorted(range(len(auditions)), key=lambda at: auditions[at].turn // _TURNS_A_JOB)
    size = min(-(-len(order) // _FEWEST_JOBS), _MOST_GAMES_A_JOB)
    jobs = [
        [auditions[at] for at in order[start : start + size]]
        for start in range(0, len(order), size)
    ]
    showings = chain.from_iterable(workers.map(_hold_batch, [venue] * len(jobs), jobs))
    return [showing for _, showing in sorted(zip(order, showings, strict=True))]


def _hold_batch(venue: Venue, auditions: Sequence[Audition]) -> list[Showing]:
    school = academy_for(MODES[venue.mode], venue.role)
    stages: dict[tuple[int, int], list[int]] = defaultdict(list)
    for at, audition in enumerate(auditions):
        stages[id(audition.rival), audition.turn].append(at)
    showings = {}
    for sharers in stages.values():
        _, rival, turn = auditions[sharers[0]]
        pupils = [auditions[at].pupil for at in sharers]
        seed = derive_seed(venue.seed, venue.purpose, "dice", turn)
        level = level_for(venue.mode, venue.levels, venue.seed, venue.purpose, turn)
        games = school.auditions(level, rival, pupils, seed, venue.fitness)
        for at, (match, merit) in zip(sharers, games, strict=True):
            showings[at] = Showing(merit, match.outcome, match.ticks)
    return [showings[at] for at in range(len(auditions))]
