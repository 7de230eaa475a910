"""The selected node's answers, drawn along the timeline."""

from collections.abc import Callable
from itertools import groupby

from pygame import FRect

from ai.trees.status import FAILURE, HALTED, RUNNING, SUCCESS
from game.ui.canvas import Canvas
from game.ui.timeline import Moment, Timeline
from game.ui.trees.glimpse import Glimpse
from game.ui.trees.sheet import Sheet
from game.ui.trees.tones import STATES

# The top and the height of each answer's stripe, as shares of the track's.
_STRIPES = {RUNNING: (0.0, 1.0), SUCCESS: (0.0, 0.5), FAILURE: (0.5, 0.5), HALTED: (-0.3, 1.6)}


def draw_history(
    canvas: Canvas,
    timeline: Timeline[Moment],
    sheet: Sheet | None,
    glimpse_in: Callable[[Moment], Glimpse | None],
) -> None:
    """The whole bar, which is bare unless a node of the sheet is selected."""
    if sheet and (box := sheet.selected):
        name = box.node.label or box.node.name
        timeline.draw_bar(canvas, f"{name}: success above, failure below")
        steps, track = sheet.study.steps_at(box.address), timeline.track
        glimpses = map(glimpse_in, reversed(timeline.moments))
        back = 0
        for status, run in groupby(_answer(glimpse, sheet, steps) for glimpse in glimpses):
            right = timeline.x_of(back)
            back += len(list(run))
            if status is not None:
                left, (top, height) = timeline.x_of(back), _STRIPES[status]
                stripe = FRect(left, track.top + top * track.h, right - left, height * track.h)
                canvas.fill(stripe, STATES[status].colour)
    else:
        timeline.draw_bar(canvas, "The last ten seconds. Drag to go back")
    timeline.draw_knob(canvas)


def _answer(glimpse: Glimpse | None, sheet: Sheet, steps: list[int]) -> int | None:
    if glimpse and glimpse.program is sheet.program:
        for step in steps:
            if glimpse.ages[step] == 0:
                return int(glimpse.statuses[step])
    return None
