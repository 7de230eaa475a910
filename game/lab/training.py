"""Breeding a champion without a window."""

import sys
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import cache, partial

import msgspec

from ai.nets.rtneat import RtNeat
from game.errors import UserError
from game.lab.evolver import Evolver
from game.lab.matches import Series, play_series
from game.modes.bot import Bot
from game.modes.mode import Mode
from game.modes.registry import find_mode
from game.sim.dice import derive_seed
from game.sim.level import Level
from game.sim.snapshots import checksum
from game.store.bots import find_bot
from game.store.levels import find_level

_TRAINING_LEVELS = 200
_TRIAL_LEVELS = 20
_FINALISTS = 8


@dataclass(frozen=True)
class Course:
    """Everything that decides what a training run breeds."""

    mode: Mode
    teachers: Sequence[Bot]  # played in turn
    levels: Sequence[Level]  # played in turn; with none, generated ones
    founders: Sequence[Bot]  # with none, random genomes
    population: int
    crowd: int  # pupils on the field at once
    seed: int


def plan_course(
    mode_name: str,
    against: Sequence[str] | None = None,
    levels: Sequence[str] | None = None,
    founders: Sequence[str] | None = None,
    population: int | None = None,
    crowd: int | None = None,
    seed: int = 0,
) -> Course:
    """Look up what the user named. Whatever they left out is the mode's default."""
    mode = find_mode(mode_name)
    crowds, population = mode.school.crowds, population or mode.school.training.population
    if crowd is not None and crowd not in crowds:
        raise UserError(f"In {mode.name}, the field holds {crowds[0]} to {crowds[-1]} pupils.")
    parents = [find_bot(mode, reference) for reference in founders or ()]
    for parent in parents:
        if not parent.members:
            raise UserError(f"{parent.name} is scripted, and has no networks to start from.")
    return Course(
        mode=mode,
        teachers=[find_bot(mode, reference) for reference in against or mode.school.teachers],
        levels=[find_level(mode, reference) for reference in levels or ()],
        founders=parents,
        population=population,
        crowd=crowd or min(crowds[-1], population),
        seed=seed,
    )


class Training:
    def __init__(self, course: Course) -> None:
        self.course = course
        school = course.mode.school
        settings = msgspec.structs.replace(school.training, population=course.population)
        founders = [member.network for bot in course.founders for member in bot.members]
        search = RtNeat(school.sensors, school.outputs, settings, course.seed, founders)
        self.evolver = Evolver(school, search)
        self.generations = 0
        self.ticks = 0
        self._drills = 0
        self._generated: Callable[[str, int], Level] = cache(partial(_generate, course))

    @property
    def evaluations(self) -> int:
        return self.course.population + self.evolver.search.births

    def run_generation(self) -> None:
        """As many births as the population has members."""
        course, search = self.course, self.evolver.search
        self.generations += 1
        births = self.generations * course.population
        while search.births < births:
            turn, teacher = divmod(self._drills, len(course.teachers))
            if course.levels:
                level = course.levels[turn % len(course.levels)]
            else:
                level = self._generated("training", turn % _TRAINING_LEVELS)
            seed = derive_seed(course.seed, "drill", self._drills)
            match = course.mode.school.drill(
                level, course.teachers[teacher], search.networks, course.crowd, seed
            )
            self.evolver.practise(match, sys.maxsize, births)
            self.ticks += match.ticks
            self._drills += 1

    def best_fitness(self) -> float:
        search = self.evolver.search
        return float(search.fitness()[search.ranking()[0]])

    def digest(self) -> str:
        return checksum([self.evolver.encode()])

    def whole_population(self, name: str, origin: str) -> Bot:
        members = self.evolver.members(self.evolver.standings())
        reserves = max(0, len(members) - self.course.mode.school.lineup)
        return Bot(name, origin, members=members, reserves=reserves)

    def champion(self, name: str, origin: str, workers: Executor) -> Bot:
        """The finalist that does best against the teachers, on levels new to it."""
        course = self.course
        levels = [self._generated("trial", number) for number in range(_TRIAL_LEVELS)]
        seed, games = derive_seed(course.seed, "trial"), course.mode.school.trial_games

        def conceded(finalist: Bot) -> tuple[int, float]:
            trials = (
                Series(course.mode.name, teacher, finalist, levels, games, seed)
                for teacher in course.teachers
            )
            results = [play_series(trial, workers) for trial in trials]
            lead = sum(result.wins - result.losses for result in results)
            return lead, sum(result.mean_score for result in results)

        finalists = self.evolver.members(self.evolver.search.ranking()[:_FINALISTS].tolist())
        return min((Bot(name, origin, members=(member,)) for member in finalists), key=conceded)


def _generate(course: Course, purpose: str, number: int) -> Level:
    # These seeds have 63 bits, so the `random:N` levels that people type stay unseen.
    return course.mode.generate(
        derive_seed(course.seed, purpose, number), *course.mode.default_size
    )
