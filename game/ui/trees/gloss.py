"""A mode's own account of a decision, for a tree whose nodes' answers say little."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.ui.trees.commentary import Commentary
from game.ui.trees.tones import State


class Remark(NamedTuple):
    note: str  # a word or two, after the node
    sentence: str  # in its tooltip


class Gloss(NamedTuple):
    commentary: Commentary
    remarks: Mapping[int, Remark]  # by step
    legend: Sequence[State]
