"""The opponent's measured behaviour in two periods, side by side."""

from typing import NamedTuple

from pygame import FRect

from game.modes.tanks.view.chronicle import Comparison
from game.modes.tanks.view.contest import Contest
from game.ui import style
from game.ui.canvas import RIGHT, Canvas
from game.ui.style import GAP, PAD, WIDE


class _Measure(NamedTuple):
    label: str
    trait: str  # of `Conduct`
    form: str
    full_bar: float  # unless a reading is higher


_MEASURES = (
    _Measure("Hits a minute, per tank", "hits_per_minute", "{:.1f}", 5.0),
    _Measure("Aim (100% if all hit)", "accuracy", "{:.0%}", 1.0),
    _Measure("Time with a clear shot", "in_sight", "{:.0%}", 1.0),
    _Measure("Range of fight, in tiles", "distance", "{:.1f}", 12.0),
    _Measure("Speed in a fight", "speed", "{:.0%}", 1.0),
)
_LABEL_WIDTH, _NUMBER_WIDTH, _ROW = 168, 48, 34


def draw_comparison(canvas: Canvas, area: FRect, comparison: Comparison, contest: Contest) -> None:
    canvas.box(area, style.BACKGROUND, style.RAISED)
    inner, series = area.inflate(-2 * WIDE, -2 * PAD), contest.series
    who = "The swarm" if contest.is_run else "The opponent"
    canvas.text(f"{who}, as measured", (inner.left, inner.top + 12), style.STRONG)
    if series.session.births:
        words = f"generation {series.session.generation} · {series.session.births:,} births"
        canvas.text(words, (inner.right, inner.top + 12), style.SMALL, style.MUTED, RIGHT)
    width = (inner.width - _LABEL_WIDTH) / 2
    periods = zip(comparison.periods, (comparison.before, comparison.after), strict=True)
    for index, (period, conduct) in enumerate(periods):
        left, colour = inner.left + _LABEL_WIDTH + index * width, (style.MUTED, style.ORANGE)[index]
        bar = FRect(left + _NUMBER_WIDTH + GAP, inner.top + 44, width - _NUMBER_WIDTH - GAP, GAP)
        canvas.text(period.upper(), bar.midleft, style.LABEL, colour)
        for _, trait, form, full_bar in _MEASURES:
            bar.y += _ROW
            value = getattr(conduct, trait)
            most = max(
                full_bar, getattr(comparison.before, trait), getattr(comparison.after, trait)
            )
            canvas.text(form.format(value), (bar.x - GAP, bar.centery), style.SMALL, align=RIGHT)
            canvas.bar(bar, value / most, colour)
    for row, measure in enumerate(_MEASURES, start=1):
        at = inner.left, inner.top + 48 + row * _ROW
        canvas.text(measure.label, at, style.SMALL, style.MUTED)
    if comparison.change:
        canvas.text(
            f"They {comparison.change}.", (inner.x, inner.bottom - 12), style.STRONG, style.GOLD
        )
    else:
        words = (
            "No clear change in tactics." if series.session.births else "It has not been evolving."
        )
        canvas.text(words, (inner.left, inner.bottom - 12), style.SMALL, style.MUTED)
