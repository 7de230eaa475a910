"""The trees of a skirmish, as compiled code needs them, and which row is whose."""

from ai.compiled import kernel
from game.modes.forests import Grower
from game.modes.skirmish.bots.parts import LEAVES, PARTS
from game.modes.skirmish.world import FIRST_MOVER, MAX_PLAYERS, MAX_SQUADS, SLOTS

RECRUITER = MAX_SQUADS  # in place of a squad's number
_STAFF = MAX_SQUADS + 1
_PART_COUNT = len(PARTS)


@kernel
def tree_row(player: int, part: int) -> int:
    return player * _PART_COUNT + part


@kernel
def staff_row(player: int, squad: int) -> int:
    return player * _STAFF + squad


@kernel
def worker_row(slot: int) -> int:
    return MAX_PLAYERS * _STAFF + slot - FIRST_MOVER


grow = Grower(LEAVES, agents=worker_row(SLOTS))
