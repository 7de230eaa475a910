"""A drag that began in the diagram: it pans from the background, and moves a node from a node."""

import math
from typing import NamedTuple

from pygame import FRect

from ai.trees.editing import beside, child_of
from ai.trees.flatten import Address
from game.ui import style
from game.ui.canvas import Canvas
from game.ui.style import GAP, PAD, Point
from game.ui.trees.editor import Editor
from game.ui.trees.layout import ROW, Box
from game.ui.trees.sheet import Sheet

_SLACK = 5  # a press that strays less is a click
_SCROLL_SPEED = 12  # a second, for each unit that the pointer is beyond the diagram's edge


class _Drop(NamedTuple):
    gap: Address
    marker: FRect  # on the chart


class Drag:
    def __init__(self, sheet: Sheet, editor: Editor, pointer: Point, box: Box | None) -> None:
        self._sheet, self._editor, self.box = sheet, editor, box
        self._start = self._pointer = pointer
        self.has_moved = False

    def move(self, pointer: Point) -> None:
        self.has_moved |= math.dist(pointer, self._start) > _SLACK
        if not self.box:
            self._sheet.viewport.pan((pointer[0] - self._pointer[0], pointer[1] - self._pointer[1]))
        self._pointer = pointer

    def update(self, seconds: float) -> None:
        """A node that is held at the top or the bottom scrolls the tree."""
        if self.box and self.has_moved:
            area, y = self._sheet.viewport.area.inflate(0, -2 * PAD), self._pointer[1]
            beyond = y - min(max(y, area.top), area.bottom)
            self._sheet.viewport.pan((0, -beyond * _SCROLL_SPEED * seconds))

    def release(self) -> None:
        if drop := self._drop():
            self._editor.move_to(drop.gap)

    def draw(self, canvas: Canvas) -> None:
        if not (self.box and self.has_moved):
            return
        if drop := self._drop():
            canvas.outline(self._sheet.viewport.on_stage(drop.marker).inflate(2, 2), style.WHITE)
        name, (x, y) = self.box.node.label or self.box.node.name, self._pointer
        tag = FRect(x + PAD, y + GAP, min(canvas.measure(name, style.TINY), 160) + PAD, ROW)
        canvas.box(tag, style.RAISED, style.BLUE, opacity=0.9)
        canvas.text(name, (tag.left + GAP, tag.centery), style.TINY, width=160)

    def _drop(self) -> _Drop | None:
        """On the middle of a node that has room it goes in, and otherwise above or below it."""
        target = self._sheet.box_under(self._pointer)
        if not (self.box and self.has_moved and target) or target.address == self.box.address:
            return None
        area = target.area
        offset = (self._sheet.viewport.on_chart(self._pointer)[1] - area.centery) / ROW
        if not target.address.path or (abs(offset) < 0.3 and self._editor.has_room(target.node)):
            return _Drop(child_of(target.address, len(target.node.children)), area)
        edge = FRect(area.left, area.centery + math.copysign(ROW / 2, offset) - 1, area.width, 2)
        return _Drop(beside(target.address, int(offset >= 0)), edge)
