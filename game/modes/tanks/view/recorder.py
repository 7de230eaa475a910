"""Keeping what the screen needs of each tick, so that a past one can be shown like the present."""

from collections.abc import Mapping
from copy import copy
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ai.records import as_array
from ai.trees.flatten import Address
from game.modes.tanks.frame import Frame
from game.modes.tanks.view.cast import Actor, Cast
from game.modes.tanks.view.contest import Contest, Standing
from game.ui.field.tiles import COVER
from game.ui.trees.glimpse import Glimpse


class Moment(NamedTuple):
    frame: Frame
    cast: Cast
    standing: Standing
    cover: NDArray[np.uint8]  # the strength of each tile that began as cover
    # The rest is by slot.
    commands: NDArray[Any]
    cells: NDArray[np.float64]
    glimpses: Mapping[int, Glimpse]


class Recorder:
    """For one round. What did not change in a tick is shared with the moment before."""

    def __init__(self, contest: Contest, cast: Cast) -> None:
        self._contest, self._cast = contest, cast
        world = contest.match.world
        self._commands, minds = as_array(world.commands), as_array(world.minds)
        self._cells, self._decisions = minds["cells"], minds["clock"]["ticks"]
        self._strengths = contest.frame.tiles["strength"]
        self._past_strengths = self._strengths.copy()
        self._cover_tiles = np.nonzero(contest.match.level.kinds == COVER)
        self._cover = self._strengths[self._cover_tiles]
        self._glimpses: dict[int, Glimpse] = {}
        self.breaks: list[tuple[Actor, Address]] = []  # that the latest tick hit

    def record(self) -> Moment:
        """Call it once for each tick."""
        frame, count = self._contest.frame, len(self._contest.frame.tanks)
        if (cover := self._strengths[self._cover_tiles]).tobytes() != self._cover.tobytes():
            self._cover = cover
        self._glimpse_trees()
        commands, cells = self._commands[:count].copy(), self._cells[:count].copy()
        cast, standing = copy(self._cast), self._contest.standing
        return Moment(frame, cast, standing, self._cover, commands, cells, self._glimpses)

    def strengths_at(self, moment: Moment) -> NDArray[np.uint8]:
        """Of every tile, by row and column."""
        if moment.cover is self._cover:
            return self._strengths
        self._past_strengths[self._cover_tiles] = moment.cover
        return self._past_strengths

    def _glimpse_trees(self) -> None:
        earlier, self._glimpses, self.breaks = self._glimpses, {}, []
        marks, decisions = as_array(self._contest.match.forest.marks), self._decisions.tolist()
        for slot, actor in self._cast.actors.items():
            if not (actor.study and decisions[slot]):
                continue
            glimpse = earlier.get(slot)
            is_known = glimpse and glimpse.program is actor.study.program
            if not (glimpse and is_known and glimpse.decision == decisions[slot]):
                glimpse, hit = actor.study.observe(marks[slot], decisions[slot], glimpse)
                self.breaks += [(actor, hit)] if hit else []
            self._glimpses[slot] = glimpse
