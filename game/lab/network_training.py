"""Breeding networks by rtNEAT, without a window."""

import sys
from concurrent.futures import Executor

import msgspec

from ai.nets.rtneat import RtNeat
from game.lab.course import TRIAL_LEVELS, Course, level_for
from game.lab.evolver import Evolver
from game.lab.jury import FINALISTS
from game.lab.matches import Series, play_series
from game.modes.bot import Bot
from game.sim.dice import derive_seed
from game.sim.snapshots import checksum


class NetworkTraining:
    history = ()

    def __init__(self, course: Course, workers: Executor) -> None:
        self.course, self._workers = course, workers
        assert course.mode.school
        self._school = school = course.mode.school
        settings = msgspec.structs.replace(school.training, population=course.population)
        founders = [member.network for bot in course.founders for member in bot.members]
        search = RtNeat(school.sensors, school.outputs, settings, course.seed, founders)
        self.evolver = Evolver(school, search)
        self.generations = 0
        self.ticks = 0
        self._drills = 0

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
            level = level_for(course.mode.name, course.levels, course.seed, "training", turn)
            seed = derive_seed(course.seed, "drill", self._drills)
            match = self._school.drill(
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
        reserves = max(0, len(members) - self._school.lineup)
        return Bot(name, origin, members=members, reserves=reserves)

    def champion(self, name: str, origin: str) -> Bot:
        course = self.course
        levels = [
            level_for(course.mode.name, (), course.seed, "trial", turn)
            for turn in range(TRIAL_LEVELS)
        ]
        seed, games = derive_seed(course.seed, "trial"), self._school.trial_games

        def conceded(finalist: Bot) -> tuple[int, float]:
            trials = (
                Series(course.mode.name, teacher, finalist, levels, games, seed)
                for teacher in course.teachers
            )
            results = [play_series(trial, self._workers) for trial in trials]
            lead = sum(result.wins - result.losses for result in results)
            return lead, sum(result.mean_score for result in results)

        finalists = self.evolver.members(self.evolver.search.ranking()[:FINALISTS].tolist())
        return min((Bot(name, origin, members=(member,)) for member in finalists), key=conceded)
