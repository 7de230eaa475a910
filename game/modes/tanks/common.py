"""What the modes that are played in tanks share."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ai.compiled import Entry
from ai.nets.network import Network
from ai.records import Slots
from ai.trees.parsing import parse_tree
from ai.trees.parts import Parts
from ai.trees.tree import MAIN, Tree
from game.modes.bot import Bot
from game.modes.mode import Options, Tallies
from game.modes.tanks.bots.network import OUTPUTS
from game.modes.tanks.bots.tree import LEAVES
from game.modes.tanks.builtin_bots import SIMULATED_PLAYER, builtin_bots
from game.modes.tanks.conduct import LEDGER_FIELDS, Conduct, species_name
from game.modes.tanks.match import TankMatch
from game.modes.tanks.pool import crew_from, crew_of
from game.modes.tanks.sensors import SENSORS
from game.modes.tanks.stage import AnyMatch, copy_with_model
from game.modes.tanks.step import advance
from game.sim.dice import seed_dice
from game.sim.ground import survey_all
from game.sim.level import MAX_SIDE, Level
from game.sim.level_text import SYMBOLS
from game.sim.snapshots import Snapshot

Formula = Mapping[str, float]  # a weighted sum of the fields of a ledger


class Objective(NamedTuple):
    weight: float
    formula: Formula


class TankMode(ABC):
    family = "tanks"
    solo = False
    leaves = LEAVES
    parts: Parts = {MAIN: LEAVES}  # noqa: RUF012
    sensors = SENSORS
    outputs: tuple[str, ...] = OUTPUTS
    sides = range(11, MAX_SIDE + 1)
    view = "game.modes.tanks.view"
    sitting = "shoot"  # the tree of a tank that stays where it is
    name: str
    marks: Mapping[str, range]  # how many of each a level needs

    @property
    def bots(self) -> Mapping[str, Bot]:
        return builtin_bots()

    @cached_property
    def sitter(self) -> Bot:
        return Bot("sitter", tree=parse_tree(self.sitting, self.leaves))

    @abstractmethod
    def generate(self, seed: int, width: int, height: int) -> Level: ...
    @abstractmethod
    def start(self, level: Level, first: Bot, second: Bot, seed: int) -> TankMatch: ...

    def completed(self, tree: Tree) -> Tree:
        return tree

    def entries(self, options: Options = Options()) -> tuple[Entry[Any, Any], ...]:
        return advance, survey_all

    def warm_up(self, options: Options = Options()) -> None:
        idle = self.bots["idle"]
        self.start(self.generate(0, self.sides[0], self.sides[0]), idle, idle, 0).advance()

    def fault_in(self, level: Level, options: Options = Options()) -> str | None:
        for mark, allowed in self.marks.items():
            if (found := len(level.marks.get(mark, ()))) not in allowed:
                needed = f"{allowed[0]} to {allowed[-1]}" if len(allowed) > 1 else allowed[0]
                return (
                    f"It has {found or 'no'} {mark} spawn{'' if found < 2 else 's'}, and "
                    f"{self.name} needs {needed}. Mark each on the map with {SYMBOLS[mark]}."
                )
        places = (place for mark in self.marks for place in level.marks[mark])
        for column, row in level.walled_off(level.marks["start"][0], places):
            return f"Walls cut the spawn at {column},{row} off from the start. Open a way to it."
        return None


class TankSchool:
    sensors = SENSORS
    outputs: tuple[str, ...] = OUTPUTS
    tally_width = len(LEDGER_FIELDS)

    def __init__(self, age: Formula, objectives: Mapping[str, Objective]) -> None:
        self.objectives = tuple(objectives)
        formulas = (age, *(objective.formula for objective in objectives.values()))
        self._formulas = np.array(
            [[of.get(field, 0.0) for field in LEDGER_FIELDS] for of in formulas]
        )

    def grade(self, tallies: Tallies) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        # Not a matrix product: BLAS sums in an order that depends on the processor.
        graded = np.einsum("bf,of->bo", tallies, self._formulas)
        return graded[:, 0], graded[:, 1:]

    def name_species(self, tally: Tallies) -> str:
        return species_name(Conduct.of(tally))


def stage_rehearsal(
    kind: type[AnyMatch], level: Level, snapshot: Snapshot, pupils: Slots[Network], seed: int
) -> AnyMatch:
    """A copy of a live match, with the simulated player against the pupils."""
    match = copy_with_model(kind, level, snapshot)
    match.seat(crew_of(SIMULATED_PLAYER), crew_from(pupils))
    seed_dice(match.world.dice, seed)
    return match
