"""Breeding trees: against teachers, or against each other."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterable, Sequence
from concurrent.futures import Executor
from dataclasses import replace
from functools import partial
from typing import Any, Protocol

import msgspec

from ai.evolve.coevolution import Coevolution, Pairing
from ai.evolve.genealogy import Parentage
from ai.evolve.grammar import Gene, tree_of
from ai.evolve.search import GpSearch
from ai.evolve.settings import GpSettings
from ai.evolve.statistics import Statistics
from ai.trees.parts import pruned, split
from ai.trees.tree import MAX_DEPTH, MAX_NODES, Tree
from game.lab.auditions import Audition
from game.lab.course import Course
from game.lab.generational_training import GenerationalTraining
from game.lab.jury import FINALISTS, Jury, JuryState
from game.lab.tree_trial import choose_champion
from game.modes.bot import Bot
from game.modes.outcome import Outcome
from game.sim.snapshots import checksum

_PUPILS_LEAD = {Outcome.WIN: -1.0, Outcome.DRAW: 0.0, Outcome.LOSS: 1.0}
_ROOM_TO_GROW = 1.25  # for a seed that is near the caps or past them


class _State(msgspec.Struct):
    search: msgspec.Raw
    jury: JuryState[Tree]


class Breeder(Protocol):
    @property
    def genomes(self) -> Sequence[Sequence[Gene]]: ...
    @property
    def parentage(self) -> Sequence[Parentage]: ...


class TreeTraining(GenerationalTraining[list[Gene], Tree]):
    """As it stands, for a search that is asked for trees and told their fitnesses."""

    genome_type = list[Gene]
    _levels_heats = False
    search: Any  # with `ask`, `tell` and `state`
    _begun: msgspec.Struct  # its state as the present generation began

    def __init__(self, course: Course, workers: Executor) -> None:
        super().__init__(course, workers)
        self._school = school = course.mode.tree_schools[course.role]
        embody = partial(school.graft, course.host)
        self._jury = Jury(course, workers, embody, lambda: self.on_pause())
        self._seeds = [school.extract(bot.tree) for bot in course.founders if bot.tree]
        self.search = self._start()
        self._begun = self.search.state()
        self.family.found(map(list, self._breeder.genomes))

    def embody(self, genome: list[Gene]) -> Bot:
        return self._jury.embody(tree_of(genome))

    def digest(self) -> str:
        return checksum([msgspec.msgpack.encode(self.search.state())])

    def champion(self, name: str, origin: str) -> Bot:
        # The seeds stand too, so that training never returns a tree worse than it was given.
        bot = self._jury.embody(self._choose([*self._finalists(), *self._seeds]))
        assert bot.tree
        return replace(bot, name=name, about=origin, tree=replace(bot.tree, comment=origin))

    @property
    def _breeder(self) -> Breeder:
        breeder: Breeder = self.search
        return breeder

    @abstractmethod
    def _start(self) -> Any:
        """A new search."""

    def _resumed(self, state: Any) -> Any:
        return self.search.restore(self._school.parts, state)

    def _judge(self) -> tuple[Statistics, list[float]]:
        trees = [pruned(tree, self._school.parts) for tree in self.search.ask()]
        fitnesses = self._jury.run_heats(trees, self._levels_heats)
        return self.search.tell(fitnesses), fitnesses

    def _finalists(self) -> list[Tree]:
        return self._jury.leaders

    def _choose(self, finalists: Sequence[Tree]) -> Tree:
        return choose_champion(self._jury, self._school.parts, finalists)

    def _species_of(self, genome: Sequence[Gene]) -> str:
        """Trees breed without species, so a history sorts them by their commonest leaf."""
        return Counter(gene.name for gene in genome if not gene.arity).most_common(1)[0][0]

    def _run_generation(self) -> tuple[Statistics, Iterable[str]]:
        species = list(map(self._species_of, self._breeder.genomes))
        statistics, fitnesses = self._judge()
        self._begun, breeder = self.search.state(), self._breeder
        self._succeed(fitnesses, map(list, breeder.genomes), breeder.parentage)
        return statistics, species

    def _state(self) -> _State:
        return _State(msgspec.Raw(msgspec.msgpack.encode(self._begun)), self._jury.standing)

    def _restore(self, state: bytes) -> None:
        kept = msgspec.msgpack.decode(state, type=_State)
        self._begun = msgspec.msgpack.decode(kept.search, type=type(self._begun))
        self.search = self._resumed(self._begun)
        self._jury.restore(kept.jury)

    def _gp_settings(self) -> GpSettings:
        usual, parts = self.course.settings, self._school.parts
        assert isinstance(usual, GpSettings)
        roots = [part.inlined() for seed in self._seeds for part in split(seed, parts).values()]
        nodes = max((Tree(root).size for root in roots), default=0)
        depth = max((root.depth for root in roots), default=0)
        return msgspec.structs.replace(
            usual,
            max_nodes=min(max(usual.max_nodes, int(_ROOM_TO_GROW * nodes)), MAX_NODES),
            max_depth=min(max(usual.max_depth, int(_ROOM_TO_GROW * depth)), MAX_DEPTH),
        )


class GpTraining(TreeTraining):
    def _start(self) -> GpSearch:
        return GpSearch(self._school.parts, self._gp_settings(), self.course.seed, self._seeds)


class CoevolutionTraining(TreeTraining):
    """The teachers take no part until the champion is chosen from the hall of fame."""

    search: Coevolution

    def games(self) -> list[Audition]:
        """Each leader meets the next."""
        games = super().games()
        rivals = [game.pupil for game in games[1:] + games[:1]]
        return [game._replace(rival=rival) for game, rival in zip(games, rivals, strict=True)]

    @property
    def _breeder(self) -> GpSearch:
        return self.search.breeder

    def _start(self) -> Coevolution:
        return Coevolution(self._school.parts, self._gp_settings(), self.course.seed, self._seeds)

    def _judge(self) -> tuple[Statistics, list[float]]:
        statistics, last = None, 0
        while statistics is None:
            pairings = self.search.ask()
            last = max(last, *(pairing.number for pairing in pairings))
            statistics = self.search.tell(self._results(pairings))
        self._jury.turns += last + 1
        return statistics, self.search.fitnesses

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
