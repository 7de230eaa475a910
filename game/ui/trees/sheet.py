"""One tab of the panel: a part of a tree, laid out, with the state of each of its nodes."""

import numpy as np
from pygame import FRect

from ai.trees.flatten import Address
from ai.trees.status import RUNNING
from game.ui.style import Point
from game.ui.trees.glimpse import Glimpse
from game.ui.trees.gloss import Gloss, Remark
from game.ui.trees.layout import MANNERS, ROW, Box, Chart, Manner
from game.ui.trees.letterer import Letterer
from game.ui.trees.study import Study
from game.ui.trees.viewport import READABLE, Viewport, fits_of


class Sheet:
    """Call `show` before anything else. Its arrays have an entry for each box of its chart."""

    chart: Chart

    def __init__(self, study: Study, part: str) -> None:
        self.study, self.part = study, part
        self.viewport, self.letterer = Viewport(), Letterer()
        self._laid_out_for: object = None
        self._manner: Manner | None = None
        self._glimpse: Glimpse | None = None
        self.gloss: Gloss | None = None
        self._latest_pick = 0  # a box's number: a subtree's node has a box under each call

    @property
    def is_current(self) -> bool:
        """Whether this is the tree as it now is, and not a version from before an edit."""
        return self.program is self.study.program

    @property
    def selected(self) -> Box | None:
        return self._nearest(self.study.selected) if self.is_current else None

    @property
    def shares(self) -> np.ndarray:
        """In what share of the bot's decisions each node has run."""
        if not self.is_current:
            return np.zeros(len(self.chart.boxes))
        decisions = max(self.study.decisions, 1)
        shares: np.ndarray = self.study.visits[self.chart.steps].sum(axis=0) / decisions
        return shares

    def show(self, glimpse: Glimpse, area: FRect, gloss: Gloss | None = None) -> None:
        self.gloss = gloss
        needs = glimpse.program, self.study.folded, area.width
        if area.width != self.viewport.area.width:
            self._manner = None
        if needs != self._laid_out_for:
            self._laid_out_for, self._glimpse, self.program = needs, None, glimpse.program
            self._lay_out(area)
        self.viewport.frame(area, self.chart.size)
        if glimpse is not self._glimpse:
            self._glimpse = glimpse
            self._read(glimpse)

    def remark_on(self, box: Box) -> Remark | None:
        return self.gloss.remarks.get(int(self.steps[box.number])) if self.gloss else None

    def boxes_at(self, address: Address | None) -> list[Box]:
        return self._by_address.get(address, []) if address else []

    def box_under(self, pointer: Point) -> Box | None:
        if not self.viewport.area.collidepoint(pointer):
            return None
        return self.chart.box_at(self.viewport.on_chart(pointer))

    def select(self, box: Box | None) -> None:
        self.study.selected = box.address if box and self.is_current else None
        self._latest_pick = box.number if box else 0

    def select_next(self, across: int, down: int) -> None:
        """Left is the parent, right the first child, and up and down the nodes in their order."""
        if not (box := self.selected):
            self.select(self.chart.boxes[0])
        elif across < 0:
            self.select(box.parent or box)
        elif across > 0:
            self.study.fold(box.address, False)
            self.select((box.children or [box])[0])
        else:
            boxes = self.chart.boxes
            self.select(boxes[min(max(box.number + down, 0), len(boxes) - 1)])

    def follow(self, seconds: float) -> None:
        """Keep the running nodes in view, or if there are none, the last that was reached."""
        now = self.chart.is_tip & (self.ages == 0)
        running = np.flatnonzero(now & (self.statuses == RUNNING))
        if len(tips := running if len(running) else np.flatnonzero(now)[-1:]):
            first, last = (self.chart.boxes[tips[end]].area for end in (0, -1))
            both = first.union(last)
            fits = both.height * self.viewport.zoom < 0.7 * self.viewport.area.height
            self.viewport.bring_in((both if fits else first).inflate(64, 0).move(32, 0), seconds)

    def _lay_out(self, area: FRect) -> None:
        """The manner is kept while it is nearly the best, so that an edit moves little else."""
        plan = self.program, self.study.part.leaves, self.part, self.study.folded
        charts = [Chart(*plan, manner, is_glossed=bool(self.gloss)) for manner in MANNERS]
        self.chart = max(
            charts, key=lambda it: _merit(it, area) + 0.1 * (it.manner == self._manner)
        )
        self._manner = self.chart.manner
        self._by_address: dict[Address, list[Box]] = {}
        for box in self.chart.boxes:
            self._by_address.setdefault(box.address, []).append(box)

    def _read(self, glimpse: Glimpse) -> None:
        """Of several calls of this part, the one that ran last is shown."""
        calls = self.chart.steps
        if len(calls):
            tops = calls[:, 0]
            steps = calls[np.lexsort((glimpse.statuses[tops] != RUNNING, glimpse.ages[tops]))[0]]
        else:
            glimpse, steps = self.study.blank, np.zeros(len(self.chart.boxes), np.intp)
        self.statuses, self.ages = glimpse.statuses[steps], glimpse.ages[steps]
        self.steps, self.readings = steps, glimpse.readings[steps]

    def _nearest(self, address: Address | None) -> Box | None:
        boxes = self.boxes_at(address)
        return min(boxes, key=lambda box: abs(box.number - self._latest_pick), default=None)


def _merit(chart: Chart, area: FRect) -> float:
    """The size at which all of it can be seen. Failing that, it should scroll only up and down."""
    across, down = fits_of(chart.size, area)
    if (whole := min(across, down, 1.0)) >= READABLE:
        return 1.0 + whole + 0.2 * chart.manner.spelled
    rows_a_node = chart.size[1] / ROW / len(chart.boxes)
    return min(across, 0.9) + 0.08 * chart.manner.spelled - 0.3 * rows_a_node
