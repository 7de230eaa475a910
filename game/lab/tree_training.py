"""Breeding trees: against teachers, or against each other."""

from abc import ABC, abstractmethod
from concurrent.futures import Executor
from statistics import fmean

import msgspec

from ai.evolve.coevolution import Coevolution, Pairing
from ai.evolve.search import GpSearch
from ai.evolve.settings import GpSettings
from ai.evolve.statistics import Statistics
from ai.trees.pruning import prune
from ai.trees.tree import MAX_DEPTH, MAX_NODES, Tree
from game.lab.auditions import Audition, Showing, Venue, hold
from game.lab.course import Course
from game.lab.tree_trial import choose_champion
from game.modes.bot import Bot
from game.modes.outcome import Outcome
from game.sim.snapshots import checksum

_FINALISTS = 8
_PUPILS_LEAD = {Outcome.WIN: -1.0, Outcome.DRAW: 0.0, Outcome.LOSS: 1.0}
_ROOM_TO_GROW = 1.25  # for a seed that is near the caps or past them


class _TreeTraining(ABC):
    search: GpSearch | Coevolution

    def __init__(self, course: Course, workers: Executor) -> None:
        self.course, self._workers = course, workers
        self.history: list[Statistics] = []
        self.ticks = 0
        self._school = course.mode.tree_schools[course.role]
        self._venue = Venue(course.mode.name, course.role, course.levels, course.seed, "training")
        self._seeds = [bot.tree for bot in course.founders if bot.tree]
        self._turns = 0  # that earlier games have used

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
        tree = choose_champion(self.course, [*self._finalists(), *self._seeds], self._workers)
        return Bot(name, origin, tree=Tree(tree.root, comment=origin))

    @abstractmethod
    def _finalists(self) -> list[Tree]: ...

    def _settings(self) -> GpSettings:
        usual, roots = self._school.settings, [seed.inlined() for seed in self._seeds]
        nodes = max((Tree(root).size for root in roots), default=0)
        depth = max((root.depth for root in roots), default=0)
        return msgspec.structs.replace(
            usual,
            population=self.course.population,
            elites=min(usual.elites, self.course.population // 4),
            max_nodes=min(max(usual.max_nodes, int(_ROOM_TO_GROW * nodes)), MAX_NODES),
            max_depth=min(max(usual.max_depth, int(_ROOM_TO_GROW * depth)), MAX_DEPTH),
        )

    def _hold(self, auditions: list[Audition]) -> list[Showing]:
        showings = hold(self._venue, auditions, self._workers)
        self.ticks += sum(showing.ticks for showing in showings)
        return showings


class GpTraining(_TreeTraining):
    """A tree's fitness is its mean merit. All in a heat play the same levels with the same dice."""

    search: GpSearch

    def __init__(self, course: Course, workers: Executor) -> None:
        super().__init__(course, workers)
        self.search = GpSearch(course.mode.leaves, self._settings(), course.seed, self._seeds)
        self._leaders: list[Tree] = []

    def run_generation(self) -> None:
        teachers = self.course.teachers
        trees = [prune(tree, self.course.mode.leaves) for tree in self.search.ask()]
        numbers: dict[Tree, int] = {}  # trees that play alike are tried once
        entries = [numbers.setdefault(tree, len(numbers)) for tree in trees]
        entrants, merits = list(numbers), [list[float]() for _ in numbers]
        field = list(numbers.values())
        for share, games in self._school.heats:
            field = field[: max(1, round(share * len(trees)))]
            games += -games % len(teachers)
            turns = range(self._turns, self._turns + games)
            self._turns += games
            due = [(entrant, turn) for entrant in field for turn in turns]
            auditions = [
                Audition(entrants[at], teachers[turn % len(teachers)], turn) for at, turn in due
            ]
            for (entrant, _), showing in zip(due, self._hold(auditions), strict=True):
                merits[entrant].append(showing.merit)
            field.sort(key=lambda entrant: -fmean(merits[entrant]))
        best = [entrants[entrant] for entrant in field[: _FINALISTS // 2]]
        self._leaders = list(dict.fromkeys(best + self._leaders))[:_FINALISTS]
        self.history.append(self.search.tell([fmean(merits[entry]) for entry in entries]))

    def _finalists(self) -> list[Tree]:
        return self._leaders


class CoevolutionTraining(_TreeTraining):
    """The teachers take no part until the champion is chosen from the hall of fame."""

    search: Coevolution

    def __init__(self, course: Course, workers: Executor) -> None:
        super().__init__(course, workers)
        self.search = Coevolution(course.mode.leaves, self._settings(), course.seed, self._seeds)

    def run_generation(self) -> None:
        statistics, last = None, 0
        while statistics is None:
            pairings = self.search.ask()
            last = max(last, *(pairing.number for pairing in pairings))
            statistics = self.search.tell(self._results(pairings))
        self._turns += last + 1
        self.history.append(statistics)

    def _results(self, pairings: list[Pairing]) -> list[float]:
        rivals: dict[int, Bot] = {}  # one for each tree, so that its games can share a stage

        def audition(pupil: Tree, rival: Tree, number: int) -> Audition:
            bot = rivals.setdefault(id(rival), Bot("rival", tree=rival))
            return Audition(pupil, bot, self._turns + number)

        showings = self._hold([audition(*pairing) for pairing in pairings])
        if self.course.mode.symmetric:
            return [_PUPILS_LEAD[showing.outcome] for showing in showings]
        # On unequal terms each takes either side, and the better showing wins.
        replies = self._hold([audition(second, first, at) for first, second, at in pairings])
        return [one.merit - other.merit for one, other in zip(showings, replies, strict=True)]

    def _finalists(self) -> list[Tree]:
        return self.search.hall_of_fame[-2 * _FINALISTS :]
