"""The trees of a match, as compiled code needs them."""

from collections.abc import Mapping

from ai.records import Slots, as_array, raw_bytes
from ai.trees.leaves import Leaves
from ai.trees.records import Forest, Mark
from ai.trees.tree import Tree
from game.modes.forests import Grower
from game.modes.tanks.brains import Brain
from game.modes.tanks.world import MAX_TANKS
from game.modes.tree_texts import reader_for

Marks = Slots[Slots[Mark]]  # by tank and node


class Forester:
    """For the trees of one set of leaves."""

    def __init__(self, leaves: Leaves) -> None:
        self._grow, self.read = Grower(leaves, MAX_TANKS), reader_for(leaves)

    def plant(
        self,
        brains: Slots[Brain],
        trees: Mapping[int, Tree],
        marks: Marks | None = None,
        least_width: int = 1,
    ) -> Forest:
        """Give each of these brains a row of steps. Any marks are kept, and widened to fit."""
        for number, brain in enumerate(trees):
            brains[brain].tree = number
        return self._grow(list(trees.values()), marks, least_width)

    def replant(
        self, brains: Slots[Brain], trees: Mapping[int, Tree], forest: Forest, brain: int
    ) -> Forest:
        """Rewrite one brain's row, in place if its new tree fits."""
        steps, row = self._grow.steps_of(trees[brain]), as_array(forest.steps[brains[brain].tree])
        if len(steps) > len(row):
            return self.plant(brains, trees, forest.marks)
        raw_bytes(row[: len(steps)])[:] = raw_bytes(steps)
        return forest
