"""What the schools for tanks' trees share."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence

from msgspec import structs

from ai.trees.parts import Parts
from ai.trees.tree import MAIN, Tree
from game.modes.bot import Bot
from game.modes.breeding import USUAL_GP
from game.modes.mode import Match
from game.modes.tanks.bots.tree import LEAVES
from game.modes.tanks.match import TankMatch
from game.modes.tanks.pool import Crew, crew_of
from game.sim.level import Level

# No opponent has hives to attack or can pick up a repair, and a tree is bred for one mode.
_USELESS = ("inDuel", "inSwarm", "targetIsHive", "targetHive", "targetTank", "fetchRepair")

TANK_GP = structs.replace(
    USUAL_GP,
    population=200,
    elites=4,
    # A tank drives and shoots at once, so the node that does several things a tick is favoured.
    controls=(
        *("reactiveParallel",) * 3,
        *("reactiveSequence", "reactiveSelector", "sequence", "selector", "ifElse"),
        *("randomSelector", "inverter", "succeeder", "cooldown", "untilFail"),
    ),
    unused_leaves=_USELESS,
    max_depth=6,
    max_nodes=40,
    parsimony=0.001,
)


class TankTreeSchool(ABC):
    parts: Parts = {MAIN: LEAVES}  # noqa: RUF012
    fitnesses: tuple[str, ...] = ("usual",)
    host: str | None = None

    def extract(self, tree: Tree) -> Tree:
        return tree

    def graft(self, host: Bot | None, bred: Tree) -> Bot:
        return Bot("pupil", tree=bred)

    def auditions(
        self, level: Level, rival: Bot, pupils: Sequence[Bot], seed: int, fitness: str
    ) -> Iterator[tuple[Match, float]]:
        match = self.stage(level, crew_of(rival), crew_of(pupils[0]), seed)
        rewind = match.bookmark()
        for tree in (pupil.tree for pupil in pupils if pupil.tree):
            rewind()
            match.replant(len(match.brains) - 1, tree)
            match.advance(sys.maxsize)
            yield match, self.merit(match)

    @abstractmethod
    def merit(self, match: Match) -> float: ...

    @abstractmethod
    def stage(self, level: Level, rival: Crew, pupil: Crew, seed: int) -> TankMatch:
        """A match in which the pupil has the last brain."""
