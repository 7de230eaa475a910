"""Which figures are selected, and the control groups."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.modes.skirmish.kinds import EXTRACTOR
from game.modes.skirmish.view.frame import COLUMNS, Frame, Mask
from game.modes.skirmish.world import SLOTS
from game.ui.style import Point

_SLACK = 0.2  # tiles round a figure that still count as pointing at it


class Group:
    """It keeps serials as well as slots, so that it never takes in a dead member's successor."""

    def __init__(self) -> None:
        self._serials = np.zeros(SLOTS, np.int32)  # which count from 1

    def among(self, frame: Frame) -> Mask:
        members: Mask = self._serials[frame.figures["slot"]] == frame.figures["serial"]
        return members

    def become(self, frame: Frame, members: Mask) -> None:
        self._serials[:] = 0
        self._serials[frame.figures["slot"][members]] = frame.figures["serial"][members]


def figure_at(frame: Frame, point: Point) -> int | None:
    """The row of the one that is pointed at. What moves comes before what it stands beside."""
    figures = frame.figures
    offsets, moves = abs(figures["place"] - point), figures["kind"] < EXTRACTOR
    distances = np.where(moves, np.hypot(*offsets.T), offsets.max(axis=1, initial=0))
    rows = np.flatnonzero(distances <= COLUMNS["radius"][figures["kind"]] + _SLACK)
    return int(rows[np.lexsort((distances[rows], ~moves[rows]))[0]]) if len(rows) else None


def boxed(frame: Frame, one: Point, other: Point) -> Mask:
    """The viewer's own between two corners. Buildings count only where nothing moves."""
    figures = frame.figures
    middle, reach = np.add(one, other) / 2, abs(np.subtract(one, other)) / 2
    radii: NDArray[Any] = COLUMNS["radius"][figures["kind"]][:, None]
    inside: Mask = frame.own & (abs(figures["place"] - middle) <= reach + radii / 2).all(axis=1)
    movers: Mask = inside & (figures["kind"] < EXTRACTOR)
    return movers if movers.any() else inside


def only_row(frame: Frame, row: int | None) -> Mask:
    is_it: Mask = np.arange(len(frame.figures)) == row
    return is_it
