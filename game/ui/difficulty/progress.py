"""A player's rating after each match, with its uncertainty and the results."""

import math
from collections.abc import Sequence

import pygame
from pygame import FRect

from ai.difficulty.career import Bout
from game.ui import style
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.style import GAP, PAD, WIDE, Point

_MOST_BOUTS = 100  # any more, and their marks would run together
_LEAST_BOUTS = 10
_BAND = style.mix(style.PANEL, style.BLUE, 0.18)
_MARKS = {
    "won": ("marks/star", style.BLUE),
    "drawn": ("marks/ring", style.TEXT),
    "lost": ("marks/cross", style.ORANGE),
}


def word_for(bout: Bout) -> str:
    return "won" if bout.result > 0.5 else "lost" if bout.result < 0.5 else "drawn"


def draw_progress(canvas: Canvas, area: FRect, bouts: Sequence[Bout]) -> None:
    """There must be at least one bout."""
    shown = bouts[-_MOST_BOUTS:]
    plot = FRect(area.left + 56, area.top + 52, area.width - 56 - WIDE, area.height - 88)
    low = 5 * math.floor(min(bout.rating.mu - bout.rating.sigma for bout in shown) / 5)
    high = max(bout.rating.mu + bout.rating.sigma for bout in shown)
    step = 5 * max(math.ceil((high - low) / 20), 1)
    places = max(len(shown), _LEAST_BOUTS)

    def place(index: float, rating: float) -> Point:
        x = plot.left + plot.width * (index + 0.5) / places
        return x, plot.bottom - plot.height * (rating - low) / (4 * step)

    line, above, below = (
        [place(at, bout.rating.mu + way * bout.rating.sigma) for at, bout in enumerate(shown)]
        for way in (0, 1, -1)
    )
    pygame.draw.polygon(
        canvas.surface, _BAND, [*map(canvas.pixel, above + below[::-1] + above[:1])]
    )
    for edge in (above, below):
        canvas.trace(edge, _BAND, 1)
    for rating in range(low, low + 5 * step, step):
        y = place(0, rating)[1]
        canvas.fill(FRect(plot.left, y, plot.width, 1), style.LINE)
        canvas.text(str(rating), (plot.left - GAP, y), style.TINY, style.MUTED, RIGHT)
    for index in range(0, places, math.ceil(places / _LEAST_BOUTS)):
        number, at = len(bouts) - len(shown) + index + 1, (place(index, 0)[0], plot.bottom + PAD)
        canvas.text(f"{number:,}", at, style.TINY, style.MUTED, CENTRE)
    canvas.trace(line, style.MUTED, 2)
    for bout, point in zip(shown, line, strict=True):
        mark, colour = _MARKS[word_for(bout)]
        canvas.icon(mark, point, 18 if places < 50 else 12, colour)
    _draw_legend(canvas, FRect(area.left + PAD, area.top + GAP, area.width - PAD - WIDE, 32))


def _draw_legend(canvas: Canvas, row: FRect) -> None:
    y = row.centery
    canvas.text("Rating after each match", row.midleft, style.STRONG)
    x = canvas.text("uncertainty", row.midright, style.TINY, style.MUTED, RIGHT).left - WIDE
    canvas.fill(FRect(x, y - 6, PAD, 12), _BAND)
    for word, (mark, colour) in reversed(_MARKS.items()):
        x = canvas.text(word, (x - PAD, y), style.TINY, style.MUTED, RIGHT).left - PAD
        canvas.icon(mark, (x + 5, y), 14, colour)
