"""Which of a commander's blocks have orders that stand, and how the panel puts that."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ai.records import as_array, new_slots
from ai.trees.flatten import Program
from ai.trees.records import LEAF, Mark
from ai.trees.status import FAILURE, RUNNING, SUCCESS
from ai.trees.tree import Node
from game.modes.ctf.world import NONE, Team
from game.ui.trees.captions import in_words
from game.ui.trees.commentary import Commentary
from game.ui.trees.gloss import Gloss, Remark
from game.ui.trees.tones import STATES, UNREACHED

_LEGEND = (
    STATES[RUNNING]._replace(name="sends members"),
    STATES[SUCCESS]._replace(name="amends their orders"),
    UNREACHED._replace(name="overridden, or idle"),
)
_LONG_AGO = -100  # as a decision, so that a block that holds nobody is dim at once


class Holdings(NamedTuple):
    """The numbers of the living, by the step of a block."""

    sent: Mapping[int, Sequence[int]]  # it chose where they go
    amended: Mapping[int, Sequence[int]]  # it then changed how

    def members_of(self, step: int) -> list[int]:
        return [*self.sent.get(step, ()), *self.amended.get(step, ())]


def holdings_of(team: Team) -> Holdings:
    members = as_array(team.members)
    sent: dict[int, list[int]] = {}
    amended: dict[int, list[int]] = {}
    for number in np.flatnonzero(members["alive"]).tolist():
        task, block = members["order"][["task", "block"]][number].item()
        if task != NONE:
            sent.setdefault(task, []).append(number)
        if block not in (NONE, task):
            amended.setdefault(block, []).append(number)
    return Holdings(sent, amended)


def marks_of(program: Program, holdings: Holdings, decision: int) -> NDArray[Any]:
    """Every block succeeds at every turn, so these marks tell of their orders instead."""
    marks = as_array(new_slots(Mark, len(program.steps)))
    marks["status"], marks["tick"] = FAILURE, _LONG_AGO
    for status, steps in ((SUCCESS, holdings.amended), (RUNNING, holdings.sent)):
        for step in steps:
            marks["status"][step], marks["tick"][step] = status, decision
            while step:
                step = program.steps[step].parent
                marks["status"][step], marks["tick"][step] = RUNNING, decision
    return marks


def gloss_of(program: Program, holdings: Holdings, new: Sequence[Node], aside: str) -> Gloss:
    remarks = {
        step: _remark_on(holdings, step, node in new)
        for step, node in enumerate(program.nodes)
        if program.steps[step].kind == LEAF
    }
    by_size = sorted(holdings.sent, key=lambda step: -len(holdings.sent[step]))
    names = dict.fromkeys(in_words(program.nodes[at].name) for at in (*by_size, *holdings.amended))
    deed, *besides = names or ["nothing"]
    return Gloss(Commentary(deed, ", ".join(besides), aside=aside), remarks, _LEGEND)


def _remark_on(holdings: Holdings, step: int, is_new: bool) -> Remark:
    members = holdings.members_of(step)
    note = " · ".join([f"× {len(members)}"] * bool(members) + ["new"] * is_new)
    if not members:
        return Remark(note, "It holds nobody: it gave no order, or a later block overrode it")
    numbers = ", ".join(str(number + 1) for number in sorted(members))
    verb = "Sends" if step in holdings.sent else "Amends the orders of"
    return Remark(note, f"{verb} member{'s' * (len(members) > 1)} {numbers}")
