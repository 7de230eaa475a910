"""What the schools for tanks' trees share."""

import sys
from collections.abc import Iterator, Mapping, Sequence

from msgspec import structs

from ai.trees.parts import Parts
from ai.trees.tree import MAIN, Tree
from game.modes.bot import Bot
from game.modes.breeding import GP_METHODS, USUAL_GP
from game.modes.mode import Match
from game.modes.tanks.academy import TankAcademy
from game.modes.tanks.bots.tree import LEAVES
from game.modes.weights import Fitness, Weights, weigh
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


class TankTreeSchool(TankAcademy):
    parts: Parts = {MAIN: LEAVES}  # noqa: RUF012
    methods = GP_METHODS

    @property
    def fitnesses(self) -> Mapping[str, Weights]:
        return {"usual": self.usual_weights}

    def extract(self, tree: Tree) -> Tree:
        return tree

    def graft(self, host: Bot | None, bred: Tree) -> Bot:
        return Bot("pupil", tree=bred)

    def auditions(
        self, level: Level, rival: Bot, pupils: Sequence[Bot], seed: int, fitness: Fitness
    ) -> Iterator[tuple[Match, float]]:
        match = self.open(level, rival, pupils[0], seed, fitness)
        rewind = match.bookmark()
        for tree in (pupil.tree for pupil in pupils if pupil.tree):
            rewind()
            match.replant(len(match.brains) - 1, tree)
            match.advance(sys.maxsize)
            yield match, weigh(self.terms, fitness.weights, match)
