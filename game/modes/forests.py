"""A match's trees, as compiled code needs them."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, cast

from ai.records import Grid, Slots, as_array, new_grid, raw_bytes
from ai.trees.flatten import flatten
from ai.trees.leaves import Leaves
from ai.trees.records import Forest, Mark, Step
from ai.trees.tree import Tree


class Grower:
    """It makes one mode's forests, each with a row of marks for so many `agents`."""

    def __init__(self, leaves: Leaves, agents: int) -> None:
        self._agents = agents
        # A series or a generation starts the same trees again and again.
        self.steps_of = lru_cache(maxsize=512)(lambda tree: flatten(tree, leaves).records())

    def __call__(
        self, trees: Sequence[Tree], marks: Slots[Slots[Mark]] | None = None, least_width: int = 0
    ) -> Forest:
        """A row of steps for each tree. Any marks are kept, and widened to fit."""
        rows = [self.steps_of(tree) for tree in trees]
        width = max([least_width if marks is None else len(marks[0]), *map(len, rows)])
        steps = as_array(new_grid(Step, len(rows), width))
        for number, row in enumerate(rows):
            raw_bytes(steps[number, : len(row)])[:] = raw_bytes(row)
        if marks is None or len(marks[0]) < width:
            wider: Grid[Mark] = new_grid(Mark, self._agents, width)
            if marks is not None:
                as_array(wider)[:, : len(marks[0])] = as_array(marks)
            marks = cast(Any, wider)
        return Forest(cast(Any, steps), cast(Any, marks))
