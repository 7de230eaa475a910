"""The bots' trees: planting them as they are edited, and keeping what each follower decides."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ai.records import as_array
from ai.trees.flatten import Address
from game.modes.bot import PERSON, Bot
from game.modes.skirmish.bots.forest import RECRUITER, staff_row, tree_row, worker_row
from game.modes.skirmish.bots.parts import PARTS, RECRUITMENT_TREE, SQUAD_TREE, WORKER_TREE
from game.modes.skirmish.clock import DECISION_TICKS
from game.modes.skirmish.match import SkirmishMatch
from game.modes.skirmish.world import Stance
from game.ui.series import Series
from game.ui.trees.glimpse import Glimpse
from game.ui.trees.study import Study


class Mind(NamedTuple):
    """One follower of a tree."""

    seat: int
    part: int
    number: int  # a worker's slot, or a squad's number
    serial: int = 0  # a worker's


class Thoughts(NamedTuple):
    glimpses: Mapping[Mind, Glimpse]
    cells: NDArray[Any]  # of each player's strategy
    networks: NDArray[Any]  # that those were worked out by, since evolution replaces them


class Minds:
    def __init__(self, match: SkirmishMatch, series: Series) -> None:
        self._match, self._players = match, as_array(match.world.players)
        self.studies: dict[int, list[Study]] = {}  # by seat and part
        for seat, (bot, _) in enumerate(match.seats):
            role = series.opponent_role if seat in match.roster else "first"
            if bot == PERSON:
                usual = Bot("overseer", tree=match.trees[tree_row(seat, WORKER_TREE)])
                role, bot = "overseer", series.fixture.options.overseer or usual
            if bot.tree:
                self.studies[seat] = [
                    series.desk.study(role, bot, name, match.trees[tree_row(seat, part)])
                    for part, name in enumerate(PARTS)
                ]
        self._planted = {seat: match.seats[seat].bot.tree for seat in self.studies}
        self.thoughts = self._thoughts_with({})
        self.breaks: list[tuple[Mind, Address]] = []  # that the latest tick hit

    def plant(self) -> None:
        """Call it before each tick."""
        for seat, (study, *_) in self.studies.items():
            if self._planted[seat] is not study.draft.tree:
                self._planted[seat] = study.draft.tree
                self._match.replant(seat, study.draft.tree)

    def follow(self) -> None:
        """Call it after each tick."""
        self.breaks = []
        if (self._match.ticks - 1) % DECISION_TICKS:
            return
        marks, glimpses = as_array(self._match.forest.marks), {}
        for seat in self.studies:
            for mind, row, decisions in self._followers(seat):
                study, glimpse = self.studies[seat][mind.part], self.thoughts.glimpses.get(mind)
                if not (
                    glimpse and glimpse.program is study.program and glimpse.decision == decisions
                ):
                    glimpse, hit = study.observe(marks[row], decisions, glimpse)
                    self.breaks += [(mind, hit)] if hit else []
                glimpses[mind] = glimpse
        self.thoughts = self._thoughts_with(glimpses)

    def _thoughts_with(self, glimpses: Mapping[Mind, Glimpse]) -> Thoughts:
        seated = self._players[: len(self._match.seats)]
        return Thoughts(glimpses, seated["cells"].copy(), seated["network"].copy())

    def _followers(self, seat: int) -> Iterator[tuple[Mind, int, int]]:
        """Each that has made a decision, with its row of marks and how many it has made."""
        world = self._match.world
        player = world.players[seat]
        if not (player.standing and player.delegates):
            return
        slots = as_array(player.movers.slots)[: player.movers.length]
        clocks, serials = as_array(world.clocks)["ticks"], as_array(world.units)["serial"]
        for slot in slots[clocks[slots] > 0].tolist():
            mind = Mind(seat, WORKER_TREE, slot, int(serials[slot]))
            yield mind, worker_row(slot), int(clocks[slot])
        if decisions := int(player.recruiter.ticks):
            yield Mind(seat, RECRUITMENT_TREE, 0), staff_row(seat, RECRUITER), decisions
        squads = as_array(player.squads)
        clocks = squads["clock"]["ticks"] * (squads["stance"] != Stance.FURLED)
        for number in np.flatnonzero(clocks).tolist():
            yield Mind(seat, SQUAD_TREE, number), staff_row(seat, number), int(clocks[number])
