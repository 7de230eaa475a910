"""Drawing an experiment's plots."""

import math
from itertools import cycle

import numpy as np
from pygame import FRect

from game.lab.experiments.findings import Plot
from game.ui import style
from game.ui.badges import draw_badge
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.lab.plots import LOOKS
from game.ui.style import GAP, PAD, WIDE

_BADGES = 7  # along each line, so that colour is not all that tells them apart
_BADGE = 14
_MOST_STEPS = 7


def draw_plot(canvas: Canvas, box: FRect, plot: Plot) -> None:
    canvas.box(box)
    canvas.text(plot.title, (box.left + PAD, box.top + 22), style.STRONG, width=box.w - 2 * PAD)
    lines = {label: np.array(points) for label, points in plot.lines.items() if points}
    if not lines:
        canvas.text("There is nothing to plot yet.", box.center, style.BODY, style.MUTED, CENTRE)
        return
    top = _draw_legend(canvas, box, list(lines)) + 2 * WIDE
    area = FRect(box.left + 64, top, box.width - 64 - 2 * PAD, box.bottom - 56 - top)
    places, values = np.concatenate(list(lines.values())).T
    across = _ticks(places.min(), places.max(), least_step=1)
    up = _ticks(*(plot.span or (values.min(), values.max())))
    _draw_scales(canvas, area, plot, across, up)
    for number, (points, look) in enumerate(zip(lines.values(), cycle(LOOKS))):
        xs = np.interp(points[:, 0], (across[0], across[-1]), (area.left, area.right))
        ys = np.interp(points[:, 1], (up[0], up[-1]), (area.bottom, area.top))
        trace = list(zip(xs.tolist(), ys.tolist(), strict=True))
        canvas.trace(trace, look.colour, 2)
        stride = max(len(trace) // _BADGES, 1)
        for point in trace[number * stride // len(lines) :: stride]:
            draw_badge(canvas, look, point, _BADGE / 2)


def _draw_legend(canvas: Canvas, box: FRect, labels: list[str]) -> float:
    """Returns the height of its last line."""
    x, y = box.left + PAD, box.top + 50
    for label, look in zip(labels, cycle(LOOKS)):
        if x + WIDE + canvas.measure(label, style.SMALL) > box.right - PAD:
            x, y = box.left + PAD, y + style.SMALL.leading
        draw_badge(canvas, look, (x + _BADGE / 2, y), _BADGE / 2)
        x = canvas.text(label, (x + _BADGE + GAP, y), style.SMALL).right + WIDE
    return y


def _draw_scales(
    canvas: Canvas, area: FRect, plot: Plot, across: list[float], up: list[float]
) -> None:
    for value, y in zip(up, np.linspace(area.bottom, area.top, len(up)), strict=True):
        canvas.fill(FRect(area.left, y, area.width, 1), style.RAISED)
        canvas.text(f"{value:z,g}", (area.left - PAD, y), style.TINY, style.MUTED, RIGHT)
    for place, x in zip(across, np.linspace(area.left, area.right, len(across)), strict=True):
        canvas.text(f"{place:,g}", (x, area.bottom + PAD), style.TINY, style.MUTED, CENTRE)
    canvas.text(plot.up, (area.left - 48, area.top - 20), style.TINY, style.MUTED)
    canvas.text(plot.across, (area.centerx, area.bottom + 38), style.TINY, style.MUTED, CENTRE)


def _ticks(low: float, high: float, least_step: float = 0) -> list[float]:
    """Round numbers that span the two."""
    least = max((high - low or abs(high) or 1.0) / _MOST_STEPS, least_step)
    power = 10 ** math.floor(math.log10(least))
    step = next(power * digit for digit in (1, 2, 5, 10) if power * digit >= least)
    first = math.floor(low / step)
    return [step * at for at in range(first, max(math.ceil(high / step), first + 1) + 1)]
