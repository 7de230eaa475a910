"""Breeding one network by NEAT. Any trees that its bot has stay as they are."""

from collections import Counter
from collections.abc import Iterable
from concurrent.futures import Executor
from dataclasses import replace
from functools import partial

import msgspec

from ai.evolve.statistics import Statistics
from ai.nets.blueprint import Blueprint
from ai.nets.generational import Neat, NeatState
from ai.nets.settings import NeatSettings
from ai.nets.statistics import measure
from ai.nets.wiring import Wiring
from game.lab.course import Course
from game.lab.generational_training import GenerationalTraining
from game.lab.jury import FINALISTS, Jury, JuryState
from game.lab.training_base import founding_networks
from game.modes.bot import Bot
from game.sim.snapshots import checksum


class _State(msgspec.Struct):
    search: NeatState
    jury: JuryState[Blueprint]
    labels: list[int]


class NeatTraining(GenerationalTraining[Wiring[int], Blueprint]):
    genome_type = Wiring[int]

    def __init__(self, course: Course, workers: Executor) -> None:
        super().__init__(course, workers)
        assert isinstance(course.settings, NeatSettings)
        mode, school = course.mode, course.mode.network_school
        assert school
        self._seeds = founding_networks(course) or school.founders_for(course.host)
        self._search = Neat(mode.sensors, mode.outputs, course.settings, course.seed, self._seeds)
        embody = partial(school.graft, course.host)
        self._jury = Jury(course, workers, embody, lambda: self.on_pause())
        self._labels = [1] * course.population  # each member's parent's species
        self.family.found(self._search.wirings)

    def embody(self, genome: Wiring[int]) -> Bot:
        return self._jury.embody(self._search.naming.blueprint(genome))

    def digest(self) -> str:
        return checksum([msgspec.msgpack.encode(self._search.state())])

    def champion(self, name: str, origin: str) -> Bot:
        finalists = [*self._jury.leaders, *self._seeds[:FINALISTS]]
        bot = self._jury.embody(self._jury.choose(finalists)[0])
        tree = bot.tree and replace(bot.tree, comment=origin)
        return replace(bot, name=name, about=origin, tree=tree, source=None, bred_in="")

    def _run_generation(self) -> tuple[Statistics, Iterable[str]]:
        search = self._search
        fitnesses = self._jury.run_heats(search.ask())
        sensors = self.course.mode.sensors
        statistics = measure(self.generations + 1, search.wirings, fitnesses, sensors)
        search.tell(fitnesses)
        labels = self._lasting(search.species)
        self._labels = [labels[each.parent] for each in search.parentage]
        self._succeed(fitnesses, search.wirings, search.parentage)
        return statistics, (f"Species {label}" for label in labels)

    def _lasting(self, species: list[int]) -> list[int]:
        """NEAT numbers its species afresh each time. Each takes the label that most of it had."""
        labels: dict[int, int] = {}
        for (number, label), _ in Counter(zip(species, self._labels, strict=True)).most_common():
            if number not in labels and label not in labels.values():
                labels[number] = label
        for number in species:
            labels.setdefault(number, max(*self._labels, *labels.values()) + 1)
        return [labels[number] for number in species]

    def _state(self) -> _State:
        return _State(self._search.state(), self._jury.standing, self._labels)

    def _restore(self, state: bytes) -> None:
        kept = msgspec.msgpack.decode(state, type=_State)
        self._search, self._labels = Neat.restore(kept.search), kept.labels
        self._jury.restore(kept.jury)
