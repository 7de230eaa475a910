"""Breeding trees: against teachers, or against each other."""

from abc import ABC, abstractmethod
from concurrent.futures import Executor
from dataclasses import replace
from functools import partial

import msgspec

from ai.evolve.coevolution import Coevolution, Pairing
from ai.evolve.search import GpSearch
from ai.evolve.settings import GpSettings
from ai.evolve.statistics import Statistics
from ai.trees.parts import pruned, split
from ai.trees.tree import MAX_DEPTH, MAX_NODES, Tree
from game.lab.auditions import Audition
from game.lab.course import Course
from game.lab.jury import FINALISTS, Jury
from game.lab.tree_trial import choose_champion
from game.modes.bot import Bot
from game.modes.outcome import Outcome
from game.sim.snapshots import checksum

_PUPILS_LEAD = {Outcome.WIN: -1.0, Outcome.DRAW: 0.0, Outcome.LOSS: 1.0}
_ROOM_TO_GROW = 1.25  # for a seed that is near the caps or past them


class _TreeTraining(ABC):
    search: GpSearch | Coevolution

    def __init__(self, course: Course, workers: Executor) -> None:
        self.course = course
        self.history: list[Statistics] = []
        self._school = school = course.mode.tree_schools[course.role]
        self._jury = Jury[Tree](course, workers, partial(school.graft, course.host))
        self._seeds = [school.extract(bot.tree) for bot in course.founders if bot.tree]

    @property
    def ticks(self) -> int:
        return self._jury.ticks

    @property
    def generations(self) -> int:
        return len(self.history)

    @property
    def evaluations(self) -> int:
        return self.generations * self.course.population

    def best_fitness(self) -> float:
        return self.history[-1].best_fitness

    def digest(self) -> str:
        return checksum([msgspec.msgpack.encode(self.search.state())])

    def champion(self, name: str, origin: str) -> Bot:
        # The seeds stand too, so that training never returns a tree worse than it was given.
        tree = choose_champion(self._jury, self._school.parts, [*self._finalists(), *self._seeds])
        bot = self._jury.embody(tree)
        assert bot.tree
        return replace(bot, name=name, about=origin, tree=replace(bot.tree, comment=origin))

    @abstractmethod
    def _finalists(self) -> list[Tree]: ...

    def _settings(self) -> GpSettings:
        usual, parts = self._school.settings, self._school.parts
        roots = [part.inlined() for seed in self._seeds for part in split(seed, parts).values()]
        nodes = max((Tree(root).size for root in roots), default=0)
        depth = max((root.depth for root in roots), default=0)
        return msgspec.structs.replace(
            usual,
            population=self.course.population,
            elites=min(usual.elites, self.course.population // 4),
            max_nodes=min(max(usual.max_nodes, int(_ROOM_TO_GROW * nodes)), MAX_NODES),
            max_depth=min(max(usual.max_depth, int(_ROOM_TO_GROW * depth)), MAX_DEPTH),
        )


class GpTraining(_TreeTraining):
    search: GpSearch

    def __init__(self, course: Course, workers: Executor) -> None:
        super().__init__(course, workers)
        self.search = GpSearch(self._school.parts, self._settings(), course.seed, self._seeds)

    def run_generation(self) -> None:
        trees = [pruned(tree, self._school.parts) for tree in self.search.ask()]
        self.history.append(self.search.tell(self._jury.run_heats(trees)))

    def _finalists(self) -> list[Tree]:
        return self._jury.leaders


class CoevolutionTraining(_TreeTraining):
    """The teachers take no part until the champion is chosen from the hall of fame."""

    search: Coevolution

    def __init__(self, course: Course, workers: Executor) -> None:
        super().__init__(course, workers)
        self.search = Coevolution(self._school.parts, self._settings(), course.seed, self._seeds)

    def run_generation(self) -> None:
        statistics, last = None, 0
        while statistics is None:
            pairings = self.search.ask()
            last = max(last, *(pairing.number for pairing in pairings))
            statistics = self.search.tell(self._results(pairings))
        self._jury.turns += last + 1
        self.history.append(statistics)

    def _results(self, pairings: list[Pairing]) -> list[float]:
        bots: dict[int, Bot] = {}  # one for each tree, so that its games can share a stage

        def audition(pupil: Tree, rival: Tree, number: int) -> Audition:
            for tree in (pupil, rival):
                if id(tree) not in bots:
                    bots[id(tree)] = self._jury.embody(tree)
            return Audition(bots[id(pupil)], bots[id(rival)], self._jury.turns + number)

        showings = self._jury.hold([audition(*pairing) for pairing in pairings])
        if self.course.mode.symmetric:
            return [_PUPILS_LEAD[showing.outcome] for showing in showings]
        # On unequal terms each takes either side, and the better showing wins.
        replies = self._jury.hold([audition(second, first, at) for first, second, at in pairings])
        return [one.merit - other.merit for one, other in zip(showings, replies, strict=True)]

    def _finalists(self) -> list[Tree]:
        return self.search.hall_of_fame[-2 * FINALISTS :]
