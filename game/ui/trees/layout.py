"""A tidy layout, from left to right: a row for each leaf, and each parent amid its children.

Every branch has a band of rows to itself, so nodes of any width never meet. Where width is short, a
wide parent takes a row of its own, and its children hang below it as in an outline.
"""

import math
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from pygame import FRect

from ai.trees.editing import child_of
from ai.trees.flatten import Address, Program
from ai.trees.leaves import Leaves
from ai.trees.node_types import NodeType
from ai.trees.tree import Node
from game.ui.style import Point
from game.ui.trees.captions import Caption, caption_of, width_of

ROW, HEIGHT = 21, 18
WIRE = 10  # between a node and its children
_NOTE_ROOM = 58  # after a leaf, for what it read
_INDENT = 15


class Manner(NamedTuple):
    spelled: bool  # or else control nodes are signs, and numbers have no names
    hangs_beyond: float  # a parent that is any wider has its children below it


# From the most readable to the narrowest.
MANNERS = (
    Manner(True, math.inf),
    Manner(True, 0),
    Manner(False, math.inf),
    Manner(False, 48),
    Manner(False, 0),
)


@dataclass(slots=True, eq=False)
class Box:
    """A node in its place."""

    number: int
    node: Node
    node_type: NodeType | None  # None for a call of a subtree
    address: Address
    caption: Caption
    parent: "Box | None"
    is_folded: bool
    area: FRect
    children: list["Box"] = field(default_factory=list)


class Chart:
    """One part of a tree, with each subtree under its call. Boxes come before their children."""

    def __init__(
        self,
        program: Program,
        leaves: Leaves,
        part: str,
        folded: Collection[Address] = (),
        manner: Manner = MANNERS[0],
        is_glossed: bool = False,
    ) -> None:
        self._leaves, self._folded, self.manner = leaves, folded, manner
        self._subtrees = dict(program.tree.subtrees)
        self.boxes: list[Box] = []
        self._rows = 0
        self._place(program.tree.parts[part], Address(part), None, 0.0)
        boxes = self.boxes
        right = max(box.area.right + _NOTE_ROOM * (is_glossed or _has_note(box)) for box in boxes)
        self.size: Point = right, self._rows * ROW
        self.lefts, self.middles, self.widths = np.array(
            [(box.area.left, box.area.centery, box.area.width) for box in boxes]
        ).T
        # How far up and down each box's wires to its children reach.
        lasts = [(box.children or [box])[-1].area.centery for box in boxes]
        firsts = [(box.children or [box])[0].area.centery for box in boxes]
        self.reaches = np.minimum(self.middles, firsts), np.array(lasts)
        self.is_tip = np.array([not box.children for box in boxes])
        self.steps = self._steps_in(program, Address(part))

    def box_at(self, point: Point) -> Box | None:
        x, y = point
        under = (abs(self.middles - y) <= ROW / 2) & (self.lefts - WIRE / 2 <= x)
        hits = np.flatnonzero(under & (x <= self.lefts + self.widths + WIRE / 2))
        return self.boxes[hits[0]] if len(hits) else None

    def _place(self, node: Node, address: Address, parent: Box | None, left: float) -> Box:
        if is_call := node.name in self._subtrees:
            below = [(self._subtrees[node.name], Address(node.name))]
        else:
            below = [(child, child_of(address, at)) for at, child in enumerate(node.children)]
        is_folded = bool(below) and address in self._folded
        hidden = sum(1 for child, _ in below for _ in child.walk()) if is_folded else 0
        node_type = None if is_call else self._leaves.find(node.name)
        caption = caption_of(node, node_type, self.manner.spelled, hidden)
        area = FRect(left, 0, width_of(caption), HEIGHT)
        box = Box(len(self.boxes), node, node_type, address, caption, parent, is_folded, area)
        self.boxes.append(box)
        below = [] if is_folded else below
        if below and area.width <= self.manner.hangs_beyond:
            box.children = [self._place(*child, box, area.right + WIRE) for child in below]
            first, last = (box.children[end].area.centery for end in (0, -1))
            # Among hanging branches, a centred parent would send the path up and down in turn.
            area.centery = (first + last) / 2 if math.isinf(self.manner.hangs_beyond) else first
        else:
            area.centery = (self._rows + 0.5) * ROW
            self._rows += 1
            box.children = [self._place(*child, box, left + _INDENT) for child in below]
        return box

    def _steps_in(self, program: Program, top: Address) -> np.ndarray:
        """Each box's step, in a row for each call of this part: so in none, if it is unused."""
        rows = []
        for start in (step for step, address in enumerate(program.addresses) if address == top):
            rows.append(row := [start] * len(self.boxes))
            for box in self.boxes:
                for position, child in enumerate(box.children):
                    row[child.number] = program.steps[row[box.number]].first + position
        return np.array(rows, np.intp).reshape(-1, len(self.boxes))


def _has_note(box: Box) -> bool:
    return box.node_type is not None and bool(box.node_type.reading)
