"""What the schools for tanks' trees share."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence

from ai.evolve.settings import GpSettings
from ai.trees.tree import Tree
from game.modes.bot import Bot
from game.modes.tanks.match import TankMatch
from game.modes.tanks.pool import Crew, crew_of
from game.sim.level import Level

# No opponent has hives to attack or can pick up a repair, and a tree is bred for one mode.
_USELESS = ("inDuel", "inSwarm", "targetIsHive", "targetHive", "targetTank", "fetchRepair")

TANK_GP = GpSettings(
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
    crossover=0.25,
    subtree_mutation=0.05,
    parameter_mutation=0.25,
    insertion=0.25,
    deletion=0.1,
    reproduction=0.0,  # the elites are enough
    leaf_share=0.5,
)


class TankTreeSchool(ABC):
    def auditions(
        self, level: Level, rival: Bot, pupils: Sequence[Tree], seed: int
    ) -> Iterator[TankMatch]:
        match = self.stage(level, crew_of(rival), crew_of(Bot("pupil", tree=pupils[0])), seed)
        return match.reruns(len(match.brains) - 1, pupils)

    @abstractmethod
    def stage(self, level: Level, rival: Crew, pupil: Crew, seed: int) -> TankMatch:
        """A match in which the pupil has the last brain."""
