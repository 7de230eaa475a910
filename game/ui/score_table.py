"""A solo mode's high scores, on the screen."""

from collections.abc import Sequence

from pygame import FRect

from game.store.scores import PLACES, HighScore
from game.ui import style
from game.ui.canvas import RIGHT, Canvas
from game.ui.style import GAP, PAD

__all__ = ["HighScore", "draw_high_scores"]  # a view reaches the store only through the window


def draw_high_scores(
    canvas: Canvas, area: FRect, scores: Sequence[HighScore], newest: int | None = None
) -> None:
    """Every place, with the `newest` picked out."""
    height = area.height / (PLACES + 1)
    canvas.text("HIGH SCORES", (area.left + GAP, area.top + height / 2), style.LABEL, style.MUTED)
    for index in range(PLACES):
        row = FRect(area.left, area.top + (index + 1) * height, area.width, height)
        if index == newest:
            canvas.box(row, style.RAISED, style.GOLD)
        else:
            canvas.fill(FRect(row.topleft, (row.width, 1)), style.RAISED)
        canvas.text(str(index + 1), (row.left + 28, row.centery), style.SMALL, style.MUTED, RIGHT)
        if index < len(scores):
            _draw_score(canvas, row, scores[index], style.GOLD if index == newest else style.TEXT)


def _draw_score(canvas: Canvas, row: FRect, score: HighScore, colour: style.Colour) -> None:
    y, left, day = row.centery, row.left + 28 + PAD, row.right - 64
    room = (day - 88 - left) / 2
    canvas.text(score.player, (left, y), style.STRONG, colour, width=room - GAP)
    canvas.text(score.level, (left + room, y), style.SMALL, style.MUTED, width=room - GAP)
    canvas.text(score.day.isoformat(), (day, y), style.SMALL, style.MUTED, RIGHT)
    canvas.text(f"{score.points:,}", (row.right - GAP, y), style.STRONG, colour, RIGHT, 52)
