"""A commander's two trees, and the leaves that each may use."""

from ai.trees.leaves import Leaves
from ai.trees.parts import Parts, all_leaves
from ai.trees.tree import MAIN
from game.modes.ctf.bots.guarding import GUARDING
from game.modes.ctf.bots.members import MEMBERS
from game.modes.ctf.bots.raiding import RAIDING
from game.modes.ctf.bots.reacting import REACTING

BLOCKS = Leaves(RAIDING, GUARDING, REACTING)
MEMBER = "member"
PARTS: Parts = {MAIN: BLOCKS, MEMBER: MEMBERS}
LEAVES = all_leaves(PARTS)
