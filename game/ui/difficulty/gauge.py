"""Every mode's readout of the two switches, the opponent's level and the challenge ratings."""

from pygame import FRect

from game.ui import style
from game.ui.canvas import Canvas
from game.ui.difficulty.chart import Chart
from game.ui.series import Series
from game.ui.style import GAP, PAD, TIGHT, Point

STRIP = 344, 40  # its size in a bar, with the chart at the side
CARD = 224, 108  # and over a field, with the chart below

_SWITCHES, _READING = 120, 92  # widths
_ROWS = 10, 29


class Gauge:
    """For one match. `tick` and `generation` are those of the moment that is shown."""

    def __init__(self, series: Series) -> None:
        self._session, self._chart = series.session, Chart(series.session.direction)

    def draw_strip(self, canvas: Canvas, area: FRect, tick: int, generation: int) -> None:
        self._draw_words(canvas, area.topleft, tick, generation)
        chart = FRect(area.topleft, (area.width - _SWITCHES - _READING, area.height))
        self._chart.draw(canvas, chart.move_to(right=area.right), tick)

    def draw_card(self, canvas: Canvas, area: FRect, tick: int, generation: int) -> None:
        canvas.box(area)
        self._draw_words(canvas, (area.left + GAP, area.top + TIGHT), tick, generation)
        chart = FRect(0, 0, area.width - 2 * GAP, area.height - STRIP[1] - 2 * GAP)
        self._chart.draw(canvas, chart.move_to(midbottom=(area.centerx, area.bottom - GAP)), tick)

    def _draw_words(self, canvas: Canvas, corner: Point, tick: int, generation: int) -> None:
        session, direction = self._session, self._session.direction
        x, (upper, lower) = corner[0], (corner[1] + row for row in _ROWS)
        _draw_switch(canvas, (x, upper), session.evolving, "EVOLVING", "EVOLUTION OFF")
        _draw_switch(canvas, (x, lower), direction.is_dynamic, "DYNAMIC", "DYNAMIC OFF")
        if direction.is_dynamic:
            sample = self._chart.sample_at(tick)
            label, value = "LEVEL", f"{sample.level if sample else session.level:.0f}"
        elif session.evolving or generation:
            label, value = "GENERATION", f"{generation:,}"
        else:
            return
        canvas.text(label, (x + _SWITCHES, upper), style.LABEL, style.MUTED)
        end = canvas.text(value, (x + _SWITCHES, lower), style.STRONG).right
        if direction.is_dynamic and direction.unrated:
            canvas.text("unrated", (end + GAP, lower + 1), style.LABEL, style.GOLD)


def _draw_switch(canvas: Canvas, at: Point, is_on: bool, on: str, off: str) -> None:
    mark, colour = ("marks/dot", style.GREEN) if is_on else ("marks/ring", style.MUTED)
    canvas.icon(mark, (at[0] + 5, at[1]), 18 if is_on else 11, colour)
    words, colour = (on, style.TEXT) if is_on else (off, style.MUTED)
    canvas.text(words, (at[0] + PAD, at[1]), style.LABEL, colour)
