"""The bar above the field: the next wave, each team's flag and numbers, the score and the clock."""

import math
from collections.abc import Sequence

from game.modes.ctf.view.frame import FlagSign, Frame
from game.modes.ctf.view.looks import COLOURS, FIELD, LOOKS
from game.modes.ctf.world import FlagState
from game.sim.ticks import TICKS_PER_SECOND, seconds
from game.ui import style
from game.ui.badges import draw_badge
from game.ui.canvas import CENTRE, LEFT, RIGHT, Canvas
from game.ui.style import PAD, Colour
from game.ui.text import clock_time

_LAST_STRETCH, _SOON = seconds(30), seconds(3)
_MIDDLE, _UPPER, _LOWER = FIELD.centerx, 15, 35
_PIP = 9


def draw_top_bar(canvas: Canvas, frame: Frame, names: Sequence[str]) -> None:
    canvas.text("NEXT WAVE", (PAD, _UPPER), style.LABEL, style.MUTED)
    colour = style.GOLD if frame.ticks_to_wave <= _SOON else style.TEXT
    canvas.text(f"{_whole_seconds(frame.ticks_to_wave)} s", (PAD, _LOWER), style.STRONG, colour)
    colour = style.GOLD if frame.ticks_left <= _LAST_STRETCH else style.TEXT
    time = clock_time(_whole_seconds(frame.ticks_left))
    canvas.text(time, (_MIDDLE, 24), style.LARGE, colour, CENTRE)
    for side, standing in enumerate(frame.standings):
        way, outward, colour = 2 * side - 1, (RIGHT, LEFT)[side], COLOURS[side]
        canvas.text(str(standing.score), (_MIDDLE + way * 66, 24), style.TITLE, colour, CENTRE)
        x = _MIDDLE + way * 104
        draw_badge(canvas, LOOKS[side], (x + way * 4, _UPPER), 7)
        canvas.text(names[side], (x + way * 16, _UPPER), style.STRONG, colour, outward, 124)
        for pip, is_alive in enumerate(sorted(standing.alive, reverse=True)):
            mark, size, tone = ("dot", 14, colour) if is_alive else ("cross", 7, style.LINE)
            canvas.icon(f"marks/{mark}", (x + way * pip * _PIP, _LOWER), size, tone)
        words, tone = _news_of(standing.flag)
        canvas.icon("ctf/flag", (x + way * 162, 24), 26, colour)
        canvas.text(words, (x + way * 180, 24), style.LABEL, tone, outward)


def _news_of(flag: FlagSign) -> tuple[str, Colour]:
    if flag.state == FlagState.DROPPED:
        return f"DROPPED {_whole_seconds(flag.ticks_left)} s", style.GOLD
    return ("TAKEN", style.RED) if flag.state == FlagState.CARRIED else ("SAFE", style.MUTED)


def _whole_seconds(ticks: int) -> int:
    return math.ceil(ticks / TICKS_PER_SECOND)
