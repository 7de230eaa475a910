"""One agent's game, with what the screen needs of it: the person's, a ghost's or a leader's."""

import sys
from typing import NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from ai.records import as_array
from ai.trees.flatten import Address
from game.modes.bot import Bot
from game.modes.mode import Match
from game.modes.outcome import Outcome
from game.modes.stealth.match import StealthMatch
from game.modes.stealth.world import REACH, ROUND
from game.ui.trees.glimpse import Glimpse
from game.ui.trees.study import Study
from game.words import counted


class Moment(NamedTuple):
    """Trails only grow and guards keep to their rounds, so the tick says where everybody was."""

    tick: int
    glimpse: Glimpse | None  # of the tree that the panel shows


class Runner:
    def __init__(self, match: Match, bot: Bot, study: Study | None = None) -> None:
        self.match, self.bot, self.study = cast(StealthMatch, match), bot, study
        self.trail: list[list[int]] = self.match.trail().tolist()
        self.glimpse: Glimpse | None = None
        self.hit_break: Address | None = None  # in the latest tick

    @property
    def is_over(self) -> bool:
        return self.match.outcome != Outcome.UNDECIDED

    @property
    def has_arrived(self) -> bool:
        return self.match.outcome == Outcome.WIN

    @property
    def steps(self) -> int:
        return self.match.standing.steps

    @property
    def walked_in(self) -> bool:
        """Whether it was caught by a guard whose next step would have left it clear."""
        return self.match.outcome == Outcome.LOSS and bool(self.gaps().min() > REACH)

    def gaps(self) -> NDArray[np.int16]:
        """To each guard. A diagonal counts as one."""
        offsets = self.match.rounds()[:, self.steps % ROUND] - self.match.place
        return cast("NDArray[np.int16]", np.abs(offsets).max(axis=1))

    def tick(self) -> bool:
        """Returns whether it took a step."""
        match, study, self.hit_break = self.match, self.study, None
        if study and not self.is_over and match.tree is not study.draft.tree:
            match.replant(0, study.draft.tree)
        match.advance()
        if self.steps < len(self.trail):
            return False
        self.trail.append(list(match.place))
        if study and (decision := int(match.world.clock.ticks)):
            marks = as_array(match.marks)
            self.glimpse, self.hit_break = study.observe(marks, decision, self.glimpse)
        return True

    def finish(self) -> None:
        """Play on unseen, for the result."""
        self.match.advance(sys.maxsize)

    def verdict(self) -> str:
        return {
            Outcome.WIN: counted(self.steps, "step"),
            Outcome.LOSS: "Caught",
            Outcome.DRAW: "Out of steps",
        }.get(self.match.outcome, "On the way")
