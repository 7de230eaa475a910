"""Breeding one network by NEAT. Any trees that its bot has stay as they are."""

from concurrent.futures import Executor
from dataclasses import replace
from functools import partial

import msgspec

from ai.nets.blueprint import Blueprint
from ai.nets.generational import Neat
from game.lab.course import Course
from game.lab.jury import FINALISTS, Jury
from game.modes.bot import Bot
from game.sim.snapshots import checksum


class NeatTraining:
    history = ()

    def __init__(self, course: Course, workers: Executor) -> None:
        mode = course.mode
        self.course, self._best_fitness = course, 0.0
        self._seeds = [member.network for bot in course.founders for member in bot.members]
        self._seeds = self._seeds or mode.network_school.founders_for(course.host)
        settings = msgspec.structs.replace(
            mode.network_school.settings, population=course.population
        )
        self._search = Neat(mode.sensors, mode.outputs, settings, course.seed, self._seeds)
        self._jury = Jury[Blueprint](
            course, workers, partial(mode.network_school.graft, course.host)
        )

    @property
    def ticks(self) -> int:
        return self._jury.ticks

    @property
    def generations(self) -> int:
        return self._search.generation

    @property
    def evaluations(self) -> int:
        return self.generations * self.course.population

    def run_generation(self) -> None:
        fitnesses = self._jury.run_heats(self._search.ask())
        self._best_fitness = max(fitnesses)
        self._search.tell(fitnesses)

    def best_fitness(self) -> float:
        return self._best_fitness

    def digest(self) -> str:
        return checksum([msgspec.msgpack.encode(self._search.state())])

    def champion(self, name: str, origin: str) -> Bot:
        bot = self._jury.embody(
            self._jury.choose([*self._jury.leaders, *self._seeds[:FINALISTS]])[0]
        )
        tree = bot.tree and replace(bot.tree, comment=origin)
        return replace(bot, name=name, about=origin, tree=tree, source=None, skill=1.0, bred_in="")
