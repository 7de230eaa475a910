"""The trees of a match, as compiled code needs them."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, cast

from ai.records import Slots, as_array, new_grid, raw_bytes
from ai.trees.flatten import flatten
from ai.trees.leaves import Leaves
from ai.trees.records import Forest, Mark, Step
from ai.trees.tree import Tree
from game.modes.tanks.brains import Brain
from game.modes.tanks.world import MAX_TANKS
from game.modes.tree_texts import reader_for

Marks = Slots[Slots[Mark]]  # by tank and node


def blank_marks(width: int) -> Marks:
    return cast(Marks, new_grid(Mark, MAX_TANKS, width))


class Forester:
    """For the trees of one set of leaves."""

    def __init__(self, leaves: Leaves) -> None:
        @lru_cache(maxsize=512)  # a series or a generation starts the same trees again and again
        def steps_of(tree: Tree) -> Slots[Step]:
            return flatten(tree, leaves).records()

        self._steps_of, self.read = steps_of, reader_for(leaves)

    def plant(self, brains: Slots[Brain], trees: Mapping[int, Tree], marks: Marks) -> Forest:
        """Give each of these brains a row of steps. The marks are kept, and widened to fit."""
        rows = [self._steps_of(tree) for tree in trees.values()]
        kept = len(marks[0])
        width = max([1, kept, *map(len, rows)])
        steps, wider = as_array(new_grid(Step, len(rows), width)), blank_marks(width)
        for number, (brain, row) in enumerate(zip(trees, rows, strict=True)):
            brains[brain].tree = number
            raw_bytes(steps[number, : len(row)])[:] = raw_bytes(row)
        if kept:
            as_array(wider)[:, :kept] = as_array(marks)
        return Forest(cast(Any, steps), wider)

    def replant(
        self, brains: Slots[Brain], trees: Mapping[int, Tree], forest: Forest, brain: int
    ) -> Forest:
        """Rewrite one brain's row, in place if its new tree fits."""
        steps, row = self._steps_of(trees[brain]), as_array(forest.steps[brains[brain].tree])
        if len(steps) > len(row):
            return self.plant(brains, trees, forest.marks)
        raw_bytes(row[: len(steps)])[:] = raw_bytes(steps)
        return forest
