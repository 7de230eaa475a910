"""What every method of training keeps: its generations, its family, and a state to resume from."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor
from itertools import chain, zip_longest
from typing import Any, Generic

import msgspec

from ai.evolve.genealogy import Genealogy, Genome
from ai.evolve.statistics import Statistics
from ai.nets.blueprint import Blueprint
from game.lab.auditions import Audition
from game.lab.course import Course
from game.modes.bot import Bot
from game.sim.ticks import TICKS_PER_SECOND
from game.store.history import Generation

LEADERS = 12
_SPARE_ANCESTORS = 100
_MOST_SPECIES = 9  # that a history names


class _Progress(msgspec.Struct, Generic[Genome]):
    generations: int
    family: Genealogy[Genome]
    leaders: list[int]
    first: list[Genome]
    own: msgspec.Raw


class Training(ABC, Generic[Genome]):
    genome_type: Any

    def __init__(self, course: Course, workers: Executor) -> None:
        self.course, self._workers = course, workers
        self.generations = 0
        self.family: Genealogy[Genome] = Genealogy()
        self.leaders: list[int] = []  # the keys of the last generation's best, the best first
        self.first: list[Genome] = []  # the best of the first generation, once there is one
        # Called every second or two, at a point from which `encode` can be resumed.
        self.on_pause: Callable[[], object] = lambda: None

    @property
    @abstractmethod
    def ticks(self) -> int:
        """Simulated so far."""

    @property
    def evaluations(self) -> int:
        return self.generations * self.course.population

    @property
    def has_settled(self) -> bool:
        """Whether its search has a rule for stopping early, and has met it."""
        return False

    def run_generation(self) -> Generation:
        statistics, species = self._run_generation()
        self.generations += 1
        self.family.prune(_SPARE_ANCESTORS, self.leaders)
        self.first = self.first or [self.family.ancestors[self.leaders[0]].genome]
        return Generation(
            **msgspec.structs.asdict(statistics),
            species=_census(species),
            evaluations=self.evaluations,
            game_seconds=self.ticks / TICKS_PER_SECOND,
        )

    def encode(self) -> bytes:
        own = msgspec.Raw(msgspec.msgpack.encode(self._state()))
        progress = _Progress(self.generations, self.family, self.leaders, self.first, own)
        return msgspec.msgpack.encode(progress)

    def resume(self, encoded: bytes) -> None:
        """Go on from what `encode` gave in a training of the same course."""
        kind = _Progress[self.genome_type]  # type: ignore[name-defined]
        progress = msgspec.msgpack.decode(encoded, type=kind)
        self.generations, self.family = progress.generations, progress.family
        self.leaders, self.first = progress.leaders, progress.first
        self._restore(bytes(progress.own))

    def games(self) -> list[Audition]:
        """One for each of the leaders, to show what they do."""
        teachers, turn = self.course.teachers, self._showcase_turn
        pupils = (self.embody(self.family.ancestors[key].genome) for key in self.leaders)
        return [Audition(pupil, teachers[turn % len(teachers)], turn) for pupil in pupils]

    @abstractmethod
    def embody(self, genome: Genome) -> Bot: ...
    @abstractmethod
    def best_fitness(self) -> float: ...
    @abstractmethod
    def digest(self) -> str: ...

    @abstractmethod
    def champion(self, name: str, origin: str) -> Bot:
        """The finalist that does best against the teachers, on levels new to it."""

    @property
    def _showcase_turn(self) -> int:
        return self.generations

    @abstractmethod
    def _run_generation(self) -> tuple[Statistics, Iterable[str]]:
        """It brings `family` and `leaders` up to date. Returns also each member's species."""

    @abstractmethod
    def _state(self) -> object: ...
    @abstractmethod
    def _restore(self, state: bytes) -> None: ...


def founding_networks(course: Course) -> list[Blueprint]:
    """Each bot's in turn, so that a large swarm crowds no other founder out."""
    ranks: Iterator[Any] = zip_longest(*(bot.members for bot in course.founders))
    return [member.network for member in chain.from_iterable(ranks) if member]


def _census(species: Iterable[str]) -> dict[str, int]:
    counts = Counter(species)
    named = dict(counts.most_common(_MOST_SPECIES))
    rest = counts.total() - sum(named.values())
    return named | ({"others": rest} if rest else {})
