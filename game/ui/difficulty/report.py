"""The strip on a result screen: what the match did to the rating, and how close it was."""

from statistics import fmean

from pygame import FRect

from game.ui import style
from game.ui.badges import draw_badge
from game.ui.canvas import Canvas
from game.ui.difficulty.chart import OURS, THEIRS, Chart
from game.ui.series import Series
from game.ui.style import GAP, PAD

HEIGHT = 60

_LEGEND = 144


class Report:
    def __init__(self, series: Series) -> None:
        session = series.session
        self._series, self._direction = series, session.direction
        self._chart, self._ticks = Chart(session.direction), session.match.ticks
        self._level = fmean([sample.level for sample in self._direction.samples] or [session.level])

    def draw(self, canvas: Canvas, words: FRect, graph: FRect) -> None:
        self._draw_rating(canvas, words)
        self._chart.draw(canvas, graph.move_to(width=graph.width - _LEGEND), self._ticks)
        x, whose = graph.right - _LEGEND + PAD, "Your" if self._series.is_played else "Blue's"
        rows = [graph.top + graph.height * (row + 0.5) / 3 for row in range(3)]
        draw_badge(canvas, OURS, (x + 2, rows[0]), 6)
        draw_badge(canvas, THEIRS, (x + 2, rows[1]), 6)
        canvas.fill(FRect(x + 1, rows[2] - 5, 2, 10), style.GOLD)
        labels = f"{whose} challenge", "Its challenge", "A brain replaced"
        for y, label in zip(rows, labels, strict=True):
            canvas.text(label, (x + PAD, y), style.TINY, style.MUTED)

    def _draw_rating(self, canvas: Canvas, area: FRect) -> None:
        upper, lower = (area.left, area.top + PAD), (area.left, area.bottom - PAD)
        if verdict := self._direction.verdict:
            before, after = round(verdict.before.mu, 1), round(verdict.after.mu, 1)
            whose = "Your" if self._series.is_played else "Blue's"
            end = canvas.text(f"{whose} rating {after:.1f}", upper, style.LARGE).right
            colour = style.GREEN if after >= before else style.RED
            change = f"{after - before:+z.1f}".replace("-", "–")
            canvas.text(change, (end + GAP, upper[1]), style.LARGE, colour)
            about = f"Level {self._level:.0f}, played by {self._series.session.opponent.name}"
        else:
            canvas.text("Unrated,", upper, style.LARGE, style.MUTED)
            about = f"because {self._direction.unrated}."
        canvas.text(about, lower, style.SMALL, style.MUTED, width=area.width)
