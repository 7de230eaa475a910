"""What the schools share that try tanks' trees or networks in whole games."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Any

from game.modes.bot import Bot
from game.modes.tanks.match import TankMatch
from game.modes.tanks.pool import Crew, crew_of
from game.modes.weights import Fitness, Weights
from game.sim.level import Level

Terms = Mapping[str, Callable[[Any], float]]  # each reads a finished match of the school's kind


class TankAcademy(ABC):
    host: str | None = None
    games_a_job = 100
    terms: Terms
    usual_weights: Weights

    def open(self, level: Level, rival: Bot, pupil: Bot, seed: int, fitness: Fitness) -> TankMatch:
        return self.stage(level, crew_of(rival), crew_of(pupil), seed)

    @abstractmethod
    def stage(self, level: Level, rival: Crew, pupil: Crew, seed: int) -> TankMatch:
        """A match in which the pupil has the last brain."""
