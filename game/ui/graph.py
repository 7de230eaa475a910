"""A line graph over time, with a line for each side."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.ui import style
from game.ui.badges import Look, draw_badge
from game.ui.canvas import RIGHT, Canvas
from game.ui.style import GAP
from game.ui.text import clock_time


class Graph(NamedTuple):
    title: str
    lines: Sequence[tuple[Look, Sequence[float]]]  # evenly spaced, from the start
    seconds: float

    def draw(self, canvas: Canvas, area: FRect) -> None:
        canvas.box(area, style.BACKGROUND, style.RAISED)
        canvas.text(self.title, (area.left + 12, area.top + 16), style.LABEL)
        plot = FRect(area.left + 52, area.top + 40, area.width - 70, area.height - 66)
        peak = _round_up(max(max(values) for _, values in self.lines))
        for share in (0.0, 0.5, 1.0):
            y = plot.bottom - share * plot.height
            canvas.fill(FRect(plot.left, y, plot.width, 1), style.RAISED)
            canvas.text(f"{share * peak:,g}", (plot.left - GAP, y), style.TINY, style.MUTED, RIGHT)
            at = plot.left + share * plot.width, plot.bottom + 15
            canvas.text(clock_time(share * self.seconds), at, style.TINY, style.MUTED, share)
        for look, values in reversed(self.lines):
            each = plot.width / max(len(values) - 1, 1)
            points = [
                (plot.left + index * each, plot.bottom - value / peak * plot.height)
                for index, value in enumerate(values)
            ]
            canvas.trace(points, look.colour, 2)
            draw_badge(canvas, look, points[-1], 6)


def _round_up(value: float) -> float:
    """To a number whose half is round too."""
    unit = 10 ** math.floor(math.log10(max(value, 2.0)))
    return float(next(step * unit for step in (2, 4, 6, 8, 10) if step * unit >= value))
