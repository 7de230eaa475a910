"""The column beside the field: a tile for each member, the orders, and what has just happened."""

import math
from collections.abc import Collection, Sequence

from pygame import FRect

from game.modes.ctf.events import Happening
from game.modes.ctf.view.frame import Frame, Report
from game.modes.ctf.view.looks import BODIES, COLOURS, MANNERS, SIDEBAR
from game.modes.ctf.world import Stance
from game.sim.ticks import TICKS_PER_SECOND, seconds
from game.ui import style
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.style import GAP, TIGHT, mix
from game.ui.text import clock_time
from game.ui.trees.chips import Chip, Placed, in_a_row

_ACROSS = 5
_TILE = (SIDEBAR.width + TIGHT) / _ACROSS
_CHIP, _LINE = 26, 20
_FRESH = seconds(6)
_DEEDS = {
    Happening.TAKEN: "flag taken",
    Happening.DROPPED: "flag dropped",
    Happening.RETURNED: "flag returned",
    Happening.SCORED: "scores",
}
_TEAMS = "Blue", "Orange"


def tile_of(number: int, top: float = SIDEBAR.top) -> FRect:
    row, column = divmod(number, _ACROSS)
    return FRect(SIDEBAR.left + column * _TILE, top + row * _TILE, _TILE - TIGHT, _TILE - TIGHT)


def placed(chips: Sequence[Chip], heads: int) -> Placed:
    """In pairs, under the team."""
    row = FRect(SIDEBAR.left, tile_of(heads - 1).bottom + GAP, SIDEBAR.width, _CHIP)
    return [
        each
        for at in range(0, len(chips), 2)
        for each in in_a_row(chips[at : at + 2], row.move(0, at / 2 * (_CHIP + TIGHT)), row.width)
    ]


def draw_team(
    canvas: Canvas,
    frame: Frame,
    side: int,
    top: float,
    selected: Collection[int] = (),
    idle: Collection[int] = (),
) -> float:
    """Returns where it ends."""
    team, heads = frame.team(side), len(frame.standings[side].alive)
    for number in range(heads):
        area, figure = tile_of(number, top), team.get(number)
        upper, lower = (area.centerx, area.top + 10), (area.centerx, area.bottom - 11)
        if not (figure and figure.plan):
            canvas.box(area, style.BACKGROUND, style.RAISED, TIGHT)
            canvas.text(str(number + 1), upper, style.TINY, style.LINE, CENTRE)
            canvas.icon("marks/cross", lower, 12, style.LINE)
            continue
        manner = MANNERS[Stance.IDLE if number in idle else figure.plan.stance]
        fill = mix(style.PANEL, style.GOLD if number in idle else COLOURS[side], 0.22)
        canvas.box(area, fill, corner=TIGHT)
        if number in selected:
            canvas.outline(area, style.GREEN)
        canvas.text(str(number + 1), upper, style.LABEL, align=CENTRE)
        if figure.is_carrying:
            canvas.icon("ctf/flag", lower, 17, COLOURS[1 - side])
        else:
            canvas.icon(manner.icon, lower, 13, manner.colour)
    return tile_of(heads - 1, top).bottom + GAP


def draw_key(canvas: Canvas, top: float, lit: Stance | None) -> float:
    """What each order means. Returns where it ends."""
    for stance, manner in list(MANNERS.items())[1:]:
        y, colour = top + _LINE / 2, style.TEXT if stance == lit else style.MUTED
        canvas.icon(manner.icon, (SIDEBAR.left + 9, y), 13, manner.colour)
        canvas.text(manner.meaning, (SIDEBAR.left + 24, y), style.TINY, colour)
        top += _LINE
    return top + GAP


def draw_feed(canvas: Canvas, frame: Frame, top: float) -> None:
    """The latest first."""
    area = FRect(SIDEBAR.left, top, SIDEBAR.width, SIDEBAR.bottom - top)
    canvas.box(area)
    room = math.floor((area.height - GAP) / _LINE)
    if not frame.feed:
        canvas.text("No shot fired yet", area.center, style.TINY, style.MUTED, CENTRE)
    for row, report in enumerate(frame.feed[::-1][:room]):
        y, is_fresh = top + TIGHT + (row + 0.5) * _LINE, frame.tick - report.tick < _FRESH
        left = clock_time(
            math.ceil((frame.tick + frame.ticks_left - report.tick) / TICKS_PER_SECOND)
        )
        canvas.text(left, (area.right - GAP, y), style.TINY, style.MUTED, RIGHT)
        _draw_report(canvas, report, area.left + GAP, y, 0.0 if is_fresh else 0.45)


def _draw_report(canvas: Canvas, report: Report, x: float, y: float, faded: float) -> None:
    side, colours = report.side, [mix(colour, style.PANEL, faded) for colour in COLOURS]
    if report.what != Happening.SHOT:
        is_score = report.what == Happening.SCORED
        canvas.icon("ctf/home" if is_score else "ctf/flag", (x + 8, y), 16, colours[side])
        words, face = f"{_TEAMS[side]} {_DEEDS[report.what]}", (style.TINY, style.LABEL)[is_score]
        canvas.text(words, (x + 22, y), face, mix(style.TEXT, style.PANEL, faded))
        return
    for team, number, left in ((side, report.who[0], x), (1 - side, report.who[1], x + 78)):
        canvas.icon(BODIES[team], (left + 8, y), 20, colours[team])
        canvas.text(str(number + 1), (left + 22, y), style.LABEL, colours[team])
    canvas.text("shot", (x + 44, y), style.TINY, mix(style.TEXT, style.PANEL, faded))
