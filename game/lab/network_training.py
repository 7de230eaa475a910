"""Breeding networks by rtNEAT, without a window."""

import sys
from collections.abc import Iterable
from concurrent.futures import Executor

import msgspec
import numpy as np

from ai.evolve.statistics import Statistics
from ai.nets.naming import Naming
from ai.nets.rtneat import RtNeat
from ai.nets.settings import NeatSettings
from ai.nets.statistics import measure
from ai.nets.wiring import Wiring
from game.lab.course import TRIAL_LEVELS, Course, level_for
from game.lab.evolver import Evolver, EvolverState
from game.lab.jury import FINALISTS
from game.lab.matches import Series, play_series
from game.lab.training_base import LEADERS, Training, founding_networks
from game.modes.bot import Bot, Member
from game.sim.dice import derive_seed
from game.sim.snapshots import checksum

_SCORED_AGE = 1000  # a history gives scores for each so much of age


class _State(msgspec.Struct):
    evolver: EvolverState
    ticks: int
    drills: int


class NetworkTraining(Training[Wiring[int]]):
    """A generation is as many births as the population has members."""

    genome_type = Wiring[int]

    def __init__(self, course: Course, workers: Executor) -> None:
        super().__init__(course, workers)
        assert course.mode.school and isinstance(course.settings, NeatSettings)
        self._school = school = course.mode.school
        founders = founding_networks(course)
        search = RtNeat(school.sensors, school.outputs, course.settings, course.seed, founders)
        self._adopt(Evolver(school, search), 0, 0)
        self.family.found(search.wirings)

    @property
    def ticks(self) -> int:
        return self._ticks

    @property
    def evaluations(self) -> int:
        return self.course.population + self.evolver.search.births

    def embody(self, genome: Wiring[int]) -> Bot:
        naming = Naming(self._school.sensors, self._school.outputs)
        return Bot("pupil", members=(Member(naming.blueprint(genome)),))

    def best_fitness(self) -> float:
        search = self.evolver.search
        return float(search.fitness()[search.ranking()[0]])

    def digest(self) -> str:
        return checksum([self.evolver.encode()])

    def champion(self, name: str, origin: str) -> Bot:
        course = self.course
        if course.recipe.keep == "swarm":
            members = self.evolver.members(self.evolver.standings())
            reserves = max(0, len(members) - self._school.lineup)
            return Bot(name, origin, members=members, reserves=reserves)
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
            self.on_pause()
            lead = sum(result.wins - result.losses for result in results)
            return lead, sum(result.mean_score for result in results)

        finalists = self.evolver.members(self.evolver.search.ranking()[:FINALISTS].tolist())
        return min((Bot(name, origin, members=(member,)) for member in finalists), key=conceded)

    def _run_generation(self) -> tuple[Statistics, Iterable[str]]:
        course, search = self.course, self.evolver.search
        births = (self.generations + 1) * course.population
        while search.births < births:
            self.on_pause()
            turn, teacher = divmod(self._drills, len(course.teachers))
            level = level_for(course.mode.name, course.levels, course.seed, "training", turn)
            seed = derive_seed(course.seed, "drill", self._drills)
            match = self._school.drill(
                level, course.teachers[teacher], search.networks, course.crowd, seed
            )
            self.evolver.practise(match, sys.maxsize, births)
            self._ticks += match.ticks
            self._drills += 1
        return self._take_stock(), self.evolver.species_names()

    def _take_stock(self) -> Statistics:
        """rtNEAT's fitness is relative, so a history has the weightiest objective's own score."""
        search, weights = (
            self.evolver.search,
            np.array(self.evolver.search.settings.objective_weights),
        )
        objective, ranking = int(abs(weights).argmax()), search.ranking().tolist()
        scores = (np.sign(weights) * _SCORED_AGE * search.rates())[:, objective].tolist()
        for slot, score in enumerate(scores):
            self.family[slot].fitness = score
        leaders = sorted(ranking[:LEADERS], key=lambda slot: -scores[slot])
        self.leaders = [self.family.living[slot] for slot in leaders]
        judged = [
            slot for slot in ranking if search.ages[slot] >= search.settings.maturity
        ] or ranking
        wirings, fitnesses = [search.wirings[at] for at in judged], [scores[at] for at in judged]
        return measure(self.generations + 1, wirings, fitnesses, search.inputs)

    def _adopt(self, evolver: Evolver, ticks: int, drills: int) -> None:
        self.evolver, self._ticks, self._drills = evolver, ticks, drills
        evolver.on_birth = self._note_birth

    def _note_birth(self, slot: int) -> None:
        search, family = self.evolver.search, self.family
        family.living[slot] = family.bear(
            search.wirings[slot], search.parentage, self.generations + 1
        )

    def _state(self) -> _State:
        return _State(self.evolver.state(), self._ticks, self._drills)

    def _restore(self, state: bytes) -> None:
        kept = msgspec.msgpack.decode(state, type=_State)
        self._adopt(Evolver.restore(self._school, kept.evolver), kept.ticks, kept.drills)
