"""The bar along the top of a race."""

from pygame import FRect

from game.modes.stealth.view import looks
from game.modes.stealth.view.looks import draw_reading
from game.modes.stealth.view.runner import Runner
from game.modes.stealth.view.tour import Tour
from game.ui import style
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.style import PAD, WIDE, Colour

_TRACK = FRect(480, 36, 340, 4)
_HURRY = 15  # steps


def draw_hud(canvas: Canvas, tour: Tour, own: Runner, ghost: Runner | None, step: int) -> None:
    level, limit = own.match.level, own.match.site.step_limit
    place = f"Level {tour.levels.index(level) + 1} of {len(tour.levels)}"
    draw_reading(canvas, WIDE, place if len(tour.levels) > 1 else "Level", level.name)
    colour = style.RED if limit - step <= _HURRY and step else style.TEXT
    draw_reading(canvas, 240, "Steps", f"{step} / {limit}", colour, 130)
    draw_reading(canvas, 376, "Par", str(own.match.par or "–"), style.MUTED, 70)
    canvas.text("THE WAY LEFT", (_TRACK.left, 16), style.LABEL, style.MUTED)
    canvas.fill(_TRACK, style.RAISED)
    canvas.icon("stealth/goal", (_TRACK.right + PAD, _TRACK.centery), 20, looks.GOAL)
    if ghost:
        _draw_marker(canvas, ghost, step, "stealth/ghost", looks.GHOST)
    _draw_marker(canvas, own, step, "stealth/agent", looks.AGENT)
    if ghost and len(tour.levels) > 1:
        draw_tour(canvas, tour, FRect(looks.SIDE.left, 8, 290, 40), tour.levels.index(level))
        draw_reading(canvas, style.WIDTH - WIDE, "Score", f"{tour.points:,}", width=88, align=RIGHT)


def draw_tour(canvas: Canvas, tour: Tour, area: FRect, present: int) -> None:
    """A number for each level, over the stars won there."""
    each = area.width / max(len(tour.levels), 10)
    for number, level in enumerate(tour.levels):
        cell = FRect(area.left + number * each, area.top, each - 2, area.height)
        canvas.box(cell, style.PANEL, style.TEXT if number == present else style.RAISED, 4)
        colour = style.TEXT if level in tour.best or number == present else style.MUTED
        canvas.text(str(number + 1), (cell.centerx, cell.top + 13), style.LABEL, colour, CENTRE)
        side = min(each / 3.3, 14)
        for star in range(3):
            colour = style.GOLD if star < tour.stars_on(level) else style.LINE
            at = cell.centerx + (star - 1) * side * 0.92, cell.bottom - 11
            canvas.icon("marks/star", at, side, colour)


def _draw_marker(canvas: Canvas, runner: Runner, step: int, icon: str, colour: Colour) -> None:
    site, (column, row) = runner.match.site, runner.trail[min(step, len(runner.trail) - 1)]
    share = max(1 - site.road_from((column, row)) / site.road_from(site.start), 0.0)
    canvas.icon(icon, (_TRACK.left + share * _TRACK.width, _TRACK.centery), 24, colour)
