"""The trees of a skirmish, as compiled code needs them, and which row is whose."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, cast

from ai.compiled import kernel
from ai.records import Grid, Slots, as_array, new_grid, raw_bytes
from ai.trees.flatten import flatten
from ai.trees.records import Forest, Mark, Step
from ai.trees.tree import Tree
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


def grow(
    trees: Sequence[Tree], marks: Slots[Slots[Mark]] | None = None, least_width: int = 0
) -> Forest:
    """A row of steps for each tree. Any marks are kept, and widened to fit."""
    rows = [_steps_of(tree) for tree in trees]
    width = max(least_width if marks is None else len(marks[0]), *map(len, rows))
    steps = as_array(new_grid(Step, len(rows), width))
    for number, row in enumerate(rows):
        raw_bytes(steps[number, : len(row)])[:] = raw_bytes(row)
    if marks is None or len(marks[0]) < width:
        wider: Grid[Mark] = new_grid(Mark, worker_row(SLOTS), width)
        if marks is not None:
            as_array(wider)[:, : len(marks[0])] = as_array(marks)
        marks = cast(Any, wider)
    return Forest(cast(Any, steps), cast(Any, marks))


@lru_cache(maxsize=512)  # a series or a generation starts the same trees again and again
def _steps_of(tree: Tree) -> Slots[Step]:
    return flatten(tree, LEAVES).records()
