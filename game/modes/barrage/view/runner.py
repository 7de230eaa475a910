"""One tank's game, with all that the screen needs of each tick: the person's, or the ghost's."""

from copy import copy
from dataclasses import replace
from typing import NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from ai.records import as_array, as_rows
from ai.trees.flatten import Address
from game.modes.barrage.match import OWN_BRAIN, BarrageMatch
from game.modes.barrage.view.cast import Cast
from game.modes.bot import Bot
from game.modes.mode import Match
from game.modes.outcome import Outcome
from game.modes.tanks.commands import Command
from game.modes.tanks.frame import Frame
from game.modes.tanks.world import PLAYER
from game.ui.trees.glimpse import Glimpse
from game.ui.trees.study import Study


class Instant(NamedTuple):
    frame: Frame
    cast: Cast
    score: int
    strengths: NDArray[np.uint8]  # of each tile
    command: Command
    cells: list[float]  # of its network
    glimpse: Glimpse | None  # of its tree


class Moment(NamedTuple):
    own: Instant
    ghost: Instant | None


class Runner:
    def __init__(self, match: Match, bot: Bot, study: Study | None) -> None:
        self.match, self.bot, self.study = cast(BarrageMatch, match), bot, study
        self.scores: list[int] = []  # at each tick since it was made
        self.hit_break: Address | None = None  # in the latest tick
        self._mind, self._glimpse = self.match.world.minds[PLAYER], cast(Glimpse | None, None)
        self._step()  # which puts its tank on the field
        frame = self.match.frame()
        self.cast = Cast(frame)
        self.now = self._record(frame)

    @property
    def is_over(self) -> bool:
        return self.match.outcome != Outcome.UNDECIDED

    def tick(self) -> bool:
        """Returns whether there was a tick left to play."""
        self.hit_break = None
        if self.is_over:
            return False
        self._step()
        frame = self.match.frame(self.now.frame)
        self.cast.track(frame)
        self.now = self._record(frame)
        return True

    def finish(self) -> None:
        """Play on unseen, for the score."""
        while not self.is_over:
            self._step()

    def _step(self) -> None:
        if self.study and self.match.trees[OWN_BRAIN] is not self.study.draft.tree:
            self.match.replant(OWN_BRAIN, self.study.draft.tree)
        self.match.advance()
        self.scores.append(round(self.match.score))

    def _record(self, frame: Frame) -> Instant:
        match, study, glimpse = self.match, self.study, self._glimpse
        decision = int(self._mind.clock.ticks)
        is_known = study and glimpse and glimpse.program is study.program
        if study and decision and not (glimpse and is_known and glimpse.decision == decision):
            marks = as_array(match.forest.marks)[PLAYER]
            self._glimpse, self.hit_break = study.observe(marks, decision, glimpse)
        (command,) = as_rows(Command, match.world.commands[PLAYER : PLAYER + 1])
        cells = as_array(self._mind.cells).tolist() if self.bot.members else []
        # The cast has the rest. Ten seconds of sixty wrecks would make the collector drop frames.
        frame = replace(frame, tanks=frame.tanks[: PLAYER + 1])
        strengths = frame.tiles["strength"].copy()
        return Instant(
            frame, copy(self.cast), self.scores[-1], strengths, command, cells, self._glimpse
        )
