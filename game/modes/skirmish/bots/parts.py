"""A bot's three trees, and the leaves that each may use."""

from ai.trees.leaves import Leaves
from ai.trees.parts import Parts, all_leaves
from ai.trees.tree import MAIN
from game.modes.skirmish.bots.recruiting import RECRUITING
from game.modes.skirmish.bots.situation import SITUATION
from game.modes.skirmish.bots.squad_actions import SQUAD_ACTIONS
from game.modes.skirmish.bots.squad_conditions import SQUAD_CONDITIONS
from game.modes.skirmish.bots.worker_actions import WORKER_ACTIONS
from game.modes.skirmish.bots.worker_conditions import WORKER_CONDITIONS

WORKER_TREE, RECRUITMENT_TREE, SQUAD_TREE = range(3)

PARTS: Parts = {
    MAIN: Leaves(WORKER_ACTIONS, WORKER_CONDITIONS, SITUATION),
    "recruitment": Leaves(RECRUITING, SITUATION),
    "squad": Leaves(SQUAD_ACTIONS, SQUAD_CONDITIONS, SITUATION),
}
LEAVES = all_leaves(PARTS)
