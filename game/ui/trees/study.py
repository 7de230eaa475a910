"""What the panel knows about one bot's tree, whichever of the bot's units it is showing."""

from enum import Enum
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ai.trees.editing import counterparts, parent_of
from ai.trees.flatten import Address, Program, flatten
from ai.trees.status import HALTED, RUNNING
from game.lab.draft import Part
from game.ui.trees.glimpse import NEVER, Glimpse, blank_glimpse, glimpse_of


class Break(Enum):
    STARTS = "starts"
    CHANGES = "changes its answer"


class Study:
    """Folds, breakpoints and the selection stay with their nodes through edits and reloads."""

    def __init__(self, part: Part) -> None:
        self.part, self.draft = part, part.draft
        self.selected: Address | None = None
        self.breaks: dict[Address, Break] = {}
        self._program = program = flatten(part.tree, part.leaves)
        subtrees, written = (
            dict(part.tree.subtrees),
            zip(program.addresses, program.nodes, strict=True),
        )
        # A call opens by itself when it first runs, so that what is not in use takes no room.
        self.folded = self._dormant = frozenset(at for at, node in written if node.name in subtrees)
        self._start_afresh()

    @property
    def program(self) -> Program:
        """Of the draft as it now is."""
        self.catch_up()
        return self._program

    @property
    def blank(self) -> Glimpse:
        """For a unit that has made no decision with it."""
        self.catch_up()
        return self._blank

    def catch_up(self) -> None:
        if self._program.tree is not self.part.tree:
            went = counterparts(self._program.tree, self.part.tree)
            self._program = flatten(self.part.tree, self.part.leaves)
            self.selected = went.get(self.selected) if self.selected else None
            self.breaks = {went[at]: kind for at, kind in self.breaks.items() if at in went}
            self.folded = frozenset(went[at] for at in self.folded if at in went)
            self._dormant = frozenset(went[at] for at in self._dormant if at in went)
            self._start_afresh()

    def steps_at(self, address: Address) -> list[int]:
        """A node in a subtree has a step for each call of it."""
        return self._steps.get(address, [])

    def fold(self, address: Address, folded: bool) -> None:
        self.folded = self.folded | {address} if folded else self.folded - {address}
        self._dormant -= {address}

    def unfold_to(self, address: Address) -> None:
        while address.path:
            address = parent_of(address)
            self.fold(address, False)

    def cycle_break(self, address: Address) -> Break | None:
        kinds = [None, *Break, None]
        if kind := kinds[kinds.index(self.breaks.pop(address, None)) + 1]:
            self.breaks[address] = kind
        return kind

    def observe(
        self, marks: NDArray[Any], decision: int, before: Glimpse | None
    ) -> tuple[Glimpse, Address | None]:
        """Count a unit's latest decision. Returns it, and the breakpoint that it hit, if any."""
        now = glimpse_of(self.program, marks, decision)
        if before is None or before.program is not now.program:
            before = self.blank
        reached, resumed = now.ages == 0, before.statuses == RUNNING
        self.visits += reached & ~(resumed & (now.statuses == HALTED))
        self.decisions += 1
        for call in self._dormant:
            if any(reached[step] for step in self.steps_at(call)):
                self.fold(call, False)
        for address, kind in self.breaks.items():
            for step in self.steps_at(address):
                changed = now.statuses[step] != before.statuses[step] and before.ages[step] != NEVER
                if reached[step] and (changed if kind == Break.CHANGES else not resumed[step]):
                    return now, address
        return now, None

    def _start_afresh(self) -> None:
        self._blank = blank_glimpse(self._program)
        self.visits = np.zeros(len(self._program.steps), np.int64)  # by all of the bot's units
        self.decisions = 0
        self._steps: dict[Address, list[int]] = {}
        for step, address in enumerate(self._program.addresses):
            self._steps.setdefault(address, []).append(step)
