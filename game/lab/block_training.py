"""Breeding a commander's sequence of blocks."""

from collections.abc import Sequence
from typing import cast

from ai.evolve.block_settings import BlockSettings
from ai.evolve.blocks import BlockSearch, BlockState
from ai.trees.leaves import Leaves
from ai.trees.tree import MAIN, Tree
from game.lab.tree_training import TreeTraining
from game.lab.tree_trial import choose_sequence
from game.modes.mode import BlockSchool


class BlockTraining(TreeTraining):
    _levels_heats = True

    @property
    def _makings(self) -> tuple[Leaves, Tree]:
        return self._school.parts[MAIN], cast(BlockSchool, self._school).library

    def _start(self) -> BlockSearch:
        assert isinstance(self.course.settings, BlockSettings)
        return BlockSearch(*self._makings, self.course.settings, self.course.seed, self._seeds)

    def _resumed(self, state: BlockState) -> BlockSearch:
        return BlockSearch.restore(*self._makings, state)

    def _choose(self, finalists: Sequence[Tree]) -> Tree:
        return choose_sequence(self._jury, finalists)
