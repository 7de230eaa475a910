"""Trying pupils out on workers. Each game depends on its own seed alone, never on a worker."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from typing import NamedTuple, Self

from game.lab.course import Course, Purpose, academy_for, level_for
from game.modes.bot import Bot
from game.modes.mode import Academy, Match
from game.modes.outcome import Outcome
from game.modes.registry import MODES
from game.modes.weights import Fitness
from game.sim.dice import derive_seed
from game.sim.level import Level

_JOBS_A_WORKER, _TURNS_A_JOB = 4, 4
_NOT_WORTH_SENDING = 0.05  # of a job: so few games are over before a worker could be given them


@dataclass(frozen=True)
class Venue:
    mode: str
    role: str
    levels: Sequence[Level]  # with none, generated ones
    seed: int
    purpose: Purpose
    fitness: Fitness
    has_one_game: bool = False

    @classmethod
    def of(cls, course: Course, purpose: Purpose) -> Self:
        """A trial is on generated levels, which no pupil has seen, unless there is but one game.

        A school that `specialises` holds it on the course's own levels, with new dice.
        """
        has_one_game = bool(course.recipe.one_game)
        purpose = "training" if has_one_game else purpose
        specialises = getattr(academy_for(course.mode, course.role), "specialises", False)
        levels = course.levels if purpose == "training" or specialises else ()
        return cls(
            course.mode.name,
            course.role,
            levels,
            course.seed,
            purpose,
            course.fitness,
            has_one_game,
        )

    @property
    def academy(self) -> Academy:
        return academy_for(MODES[self.mode], self.role)

    def setting(self, turn: int) -> tuple[Level, int]:
        """A turn's level, and the seed of its dice."""
        turn = 0 if self.has_one_game else turn
        level = level_for(self.mode, self.levels, self.seed, self.purpose, turn)
        return level, derive_seed(self.seed, self.purpose, "dice", turn)

    def open(self, game: "Audition") -> Match:
        level, seed = self.setting(game.turn)
        return self.academy.open(level, game.rival, game.pupil, seed, self.fitness)


class Audition(NamedTuple):
    pupil: Bot
    rival: Bot  # takes the person's side, unless the mode is solo
    turn: int  # decides the level and the dice


class Showing(NamedTuple):
    merit: float
    outcome: Outcome  # the first side's
    ticks: int


def running_order(auditions: Sequence[Audition]) -> list[int]:
    # Sending a pupil and staging a game each cost a good part of playing one. So that a job shares
    # both, it takes a few pupils through a few turns.
    return sorted(range(len(auditions)), key=lambda at: auditions[at].turn // _TURNS_A_JOB)


def hold(venue: Venue, auditions: Sequence[Audition], workers: Executor) -> Iterator[list[Showing]]:
    """In the order given, a few at a time."""
    if 0 < len(auditions) <= _NOT_WORTH_SENDING * venue.academy.games_a_job:
        return iter([_hold_batch(venue, auditions)])
    fewest_jobs = _JOBS_A_WORKER * getattr(workers, "count", 1)
    size = max(1, min(-(-len(auditions) // fewest_jobs), venue.academy.games_a_job))
    jobs = [auditions[start : start + size] for start in range(0, len(auditions), size)]
    return workers.map(_hold_batch, [venue] * len(jobs), jobs)


def _hold_batch(venue: Venue, auditions: Sequence[Audition]) -> list[Showing]:
    stages: dict[tuple[int, int], list[int]] = defaultdict(list)
    for at, audition in enumerate(auditions):
        stages[id(audition.rival), audition.turn].append(at)
    showings = {}
    for sharers in stages.values():
        _, rival, turn = auditions[sharers[0]]
        pupils = [auditions[at].pupil for at in sharers]
        level, seed = venue.setting(turn)
        games = venue.academy.auditions(level, rival, pupils, seed, venue.fitness)
        for at, (match, merit) in zip(sharers, games, strict=True):
            showings[at] = Showing(merit, match.outcome, match.ticks)
    return [showings[at] for at in range(len(auditions))]
