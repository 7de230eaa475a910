"""What a unit is doing and why, in words that can be taken in at a glance."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from pygame import FRect

from ai.trees.leaves import Leaves
from ai.trees.node_types import Role
from ai.trees.records import BRANCH, IN_TURN, LEAF, REACTIVE
from ai.trees.status import RUNNING, SUCCESS
from game.ui import style
from game.ui.canvas import Canvas
from game.ui.style import GAP, PAD
from game.ui.trees.captions import in_words, reading_of
from game.ui.trees.glimpse import Glimpse
from game.ui.trees.tones import STATES

_LINGER = 3  # decisions for which a brief action is still named, so that it can be read
_MOST_DEEDS, _MOST_REASONS = 4, 3


class Reason(NamedTuple):
    condition: str
    status: int


class Commentary(NamedTuple):
    deed: str = ""  # the action that says the most
    besides: str = ""
    reasons: tuple[Reason, ...] = ()
    aside: str = ""  # in place of reasons


def comment_on(glimpse: Glimpse, leaves: Leaves) -> Commentary:
    program, statuses, ages = glimpse.program, glimpse.statuses, glimpse.ages
    recent = (ages <= _LINGER) & ((statuses == RUNNING) | (statuses == SUCCESS))
    deeds = [
        step
        for step in np.flatnonzero(recent).tolist()
        if program.steps[step].kind == LEAF and leaves[program.nodes[step].name].role == Role.ACTION
    ]
    if not deeds:
        return Commentary("nothing" if glimpse.decision else "")
    main = max(deeds, key=lambda step: _prominence(step, glimpse, leaves))
    order = leaves[program.nodes[main].name].order
    others = [step for step in deeds if not _gives(order, step, glimpse, leaves)]
    names = dict.fromkeys(_name_of(glimpse, step) for step in (main, *others))
    deed, *besides = list(names)[:_MOST_DEEDS]
    reasons = tuple(dict.fromkeys(_reasons_for(main, order, glimpse, leaves)))[:_MOST_REASONS]
    return Commentary(deed, ", ".join(besides), reasons)


def draw_commentary(canvas: Canvas, commentary: Commentary, area: FRect) -> None:
    deed, besides, reasons, aside = commentary
    canvas.fill(area, style.PANEL)
    inner, y = area.inflate(-2 * PAD, 0), area.top + 17
    if not deed:
        canvas.text("Yet to decide", inner.midleft, style.BODY, style.MUTED)
        return
    headline = deed[0].upper() + deed[1:]
    x = (
        canvas.text(headline, (inner.left, y), style.LARGE, style.GOLD, width=inner.w / 2).right
        + GAP
    )
    if besides:
        canvas.text(f"+ {besides}", (x, y + 2), style.SMALL, width=inner.right - x)
    canvas.paragraph(aside, FRect(inner.left, y + 14, inner.w, 42), style.SMALL, style.MUTED)
    y += 25
    x = (
        canvas.text("because" if reasons else "", (inner.left, y), style.SMALL, style.MUTED).right
        + GAP
    )
    for condition, status in reasons:
        if x + PAD + canvas.measure(condition, style.SMALL) > inner.right:
            x, y = inner.left, y + 19
        if y < area.bottom - GAP:
            _, mark, colour = STATES[status]
            canvas.icon(mark, (x + 6, y + 1), 12, colour)
            x = canvas.text(condition, (x + PAD, y), style.SMALL, width=inner.w - PAD).right + 12


def _prominence(step: int, glimpse: Glimpse, leaves: Leaves) -> tuple[int, bool, list[int]]:
    """An action that gives an order outranks the rest, and a later one overrules an earlier."""
    program, path = glimpse.program, [step]
    while path[0]:
        path.insert(0, program.steps[path[0]].parent)
    return -int(glimpse.ages[step]), bool(leaves[program.nodes[step].name].order), path


def _gives(order: str, step: int, glimpse: Glimpse, leaves: Leaves) -> bool:
    """Whether a branch holds an action that gives this kind of order."""
    below = (leaves.get(node.name) for node in glimpse.program.nodes[step].walk())
    return bool(order) and any(leaf and leaf.order == order for leaf in below)


def _name_of(glimpse: Glimpse, step: int) -> str:
    node = glimpse.program.nodes[step]
    return node.label or in_words(node.name)


def _reasons_for(step: int, order: str, glimpse: Glimpse, leaves: Leaves) -> Iterator[Reason]:
    """The conditions that led to this step, or kept it from being overruled, nearest first."""
    steps, ages = glimpse.program.steps, glimpse.ages
    while step:
        parent = steps[steps[step].parent]
        if parent.kind in (IN_TURN, REACTIVE, BRANCH):
            end = min(step, parent.first + 1) if parent.kind == BRANCH else step
            for earlier in reversed(range(parent.first, end)):
                yield from _verdict_of(earlier, glimpse, leaves)
        for later in range(step + 1, parent.end):
            if ages[later] == ages[step] and _gives(order, later, glimpse, leaves):
                yield from _verdict_of(later, glimpse, leaves)
        step = steps[step].parent


def _verdict_of(step: int, glimpse: Glimpse, leaves: Leaves) -> Iterator[Reason]:
    """The condition that settled a branch the last time that it ran, if one did."""
    program, ages = glimpse.program, glimpse.ages
    while children := range(program.steps[step].first, program.steps[step].end):
        if not (ran := [child for child in children if ages[child] == ages[step]]):
            return
        step = ran[-1]
    node = program.nodes[step]
    applies = np.isfinite(glimpse.readings[step])  # or it had nothing to read
    if (leaf := leaves.get(node.name)) and leaf.role == Role.CONDITION and applies:
        # What a condition reads is what it holds against its number, so both have one unit.
        limits = [reading_of(leaf, value) or f"{value:.3g}" for value in leaf.values(node).values()]
        words = node.label or in_words(node.name) + f" (limit {', '.join(limits)})" * bool(limits)
        yield Reason(words, int(glimpse.statuses[step]))
