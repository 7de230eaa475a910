"""The panel's tabs: for each of a unit's trees, its main tree and then each of its subtrees."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from ai.trees.tree import MAIN
from game.ui.trees.chips import Chip, Placed, in_a_row
from game.ui.trees.glimpse import Glimpse
from game.ui.trees.gloss import Gloss
from game.ui.trees.sheet import Sheet
from game.ui.trees.study import Study

_NARROWEST, _WIDEST = 72, 112
_ARROW = 24


class LiveTree(NamedTuple):
    """One of the trees that a unit runs, at the moment that is being shown."""

    study: Study
    glimpse: Glimpse
    title: str = "main"
    gloss: Gloss | None = None


class Tabs:
    """Each keeps its own zoom and place."""

    def __init__(self) -> None:
        self._tabs: list[tuple[LiveTree, str]] = []
        self._sheets: dict[tuple[Study, str], Sheet] = {}
        self._chosen: tuple[Study, str] | None = None
        self._index = 0

    def __len__(self) -> int:
        return len(self._tabs)

    @property
    def tree(self) -> LiveTree:
        return self._tabs[self._index][0]

    @property
    def sheet(self) -> Sheet:
        tree, part = self._tabs[self._index]
        if (key := (tree.study, part)) not in self._sheets:
            self._sheets[key] = Sheet(*key)
        return self._sheets[key]

    def show(self, trees: Sequence[LiveTree]) -> None:
        self._tabs = [(tree, part) for tree in trees for part in tree.glimpse.program.tree.parts]
        names = [(tree.study, part) for tree, part in self._tabs]
        self._index = names.index(self._chosen) if self._chosen in names else 0

    def open(self, study: Study, part: str) -> None:
        self._chosen = study, part

    def turn(self, step: int) -> None:
        self._turn_to((self._index + step) % len(self))

    def chips(self, row: FRect) -> Placed:
        """With more than fit, those round the open one, between two arrows."""
        chips = [
            Chip(
                tree.title if part == MAIN else part,
                partial(self._turn_to, at),
                None,
                at == self._index,
            )
            for at, (tree, part) in enumerate(self._tabs)
        ]
        if len(chips) * _NARROWEST <= row.width:
            return in_a_row(chips, row, _WIDEST)
        inner = row.inflate(-2 * _ARROW - 8, 0)
        room = int(inner.width // _NARROWEST)
        first = min(max(self._index - room // 2, 0), len(chips) - room)
        arrow = FRect(row.topleft, (_ARROW, row.height))
        return [
            (arrow, Chip("‹", partial(self.turn, -1))),  # noqa: RUF001
            *in_a_row(chips[first : first + room], inner, _WIDEST),
            (arrow.move_to(right=row.right), Chip("›", partial(self.turn, 1))),  # noqa: RUF001
        ]

    def _turn_to(self, index: int) -> None:
        tree, part = self._tabs[index]
        self.open(tree.study, part)
