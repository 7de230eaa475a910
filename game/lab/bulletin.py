"""What a window is told of a run in another process, so that it can show the run's own games."""

import pickle
from typing import Any, NamedTuple

from ai.evolve.genealogy import lines_of
from game.lab.auditions import Audition, Venue
from game.lab.training_base import Training
from game.modes.bot import Bot

_SPARE_RELATIVES = 30


class Kin(NamedTuple):
    child: Bot
    parents: tuple[Bot, ...]  # none for a founder; else the one that it takes after, and any mate


class Relative(NamedTuple):
    """One member of the leaders' family tree. Generations between two of them may be left out."""

    key: int
    forebear: int | None  # the key of the nearest one before it
    generation: int
    fitness: float | None  # when it was last tried
    operator: str  # that made it, such as "crossover"; none for a founder
    packed: bytes  # so that no frame is spent on those that nobody looks at

    @property
    def kin(self) -> Kin:
        kin: Kin = pickle.loads(self.packed)
        return kin


class Bulletin(NamedTuple):
    generations: int
    venue: Venue  # `venue.open(game)` starts a game just as the training did
    games: list[Audition]  # one for each leader, the best first
    leaders: list[int]  # their keys, in that order
    family: dict[int, Relative]  # by key, the oldest first
    first: Bot  # the best of the first generation


class Reporter:
    def __init__(self, training: Training[Any]) -> None:
        self._training = training
        self._packed: dict[int, bytes] = {}

    def bulletin(self) -> Bulletin:
        """There must have been a generation."""
        training, embody = self._training, self._training.embody
        line = lines_of(training.family.ancestors, training.leaders, _SPARE_RELATIVES)
        self._packed = {
            key: self._packed.get(key)
            or pickle.dumps(Kin(embody(each.genome), tuple(map(embody, each.parents))))
            for key, each in line.items()
        }
        family = {
            key: Relative(
                key, each.forebear, each.generation, each.fitness, each.operator, self._packed[key]
            )
            for key, each in line.items()
        }
        venue, first = Venue.of(training.course, "training"), embody(training.first[0])
        return Bulletin(
            training.generations, venue, training.games(), training.leaders, family, first
        )
