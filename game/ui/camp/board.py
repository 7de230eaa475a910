"""The heading, and the panel that shows the lesson and how the team's behaviour is changing."""

from collections import Counter

import pygame
from pygame import FRect

from game.lab.camp import Camp
from game.modes.tanks.camp.lessons import Lesson
from game.modes.tanks.camp.marshal import RECRUITS
from game.modes.tanks.camp.reports import AIMS
from game.sim.ticks import TICKS_PER_SECOND
from game.ui import style
from game.ui.badges import draw_badge
from game.ui.camp.areas import COMMANDS, FOOT, INNER, PANEL
from game.ui.camp.rewards import colour_of, lack_of
from game.ui.camp.uniforms import Uniforms
from game.ui.canvas import RIGHT, Canvas
from game.ui.style import GAP, PAD
from game.ui.text import clock_time

_WORDS = FRect(INNER.left, INNER.top + 30, INNER.width, 84)
_GAUGES_TOP, _GAUGE_HEIGHT = INNER.top + 196, 50
_SPECIES_TOP = _GAUGES_TOP + len(AIMS) * _GAUGE_HEIGHT + PAD
_LEAST_SAMPLES = 30  # that a chart has room for, so that a new line grows across it
_ADVICE = (
    "Each recruit drives out for ten seconds and is scored by your sliders. The worst are "
    "replaced by children of the best, which wears the crown."
)


def draw_heading(canvas: Canvas, camp: Camp, speed: float) -> None:
    title = canvas.text(camp.match.level.name, (PAD, COMMANDS.centery), style.LARGE, width=220)
    facts = (
        f"Generation {camp.generation:,}",
        f"{camp.search.births:,} births",
        clock_time(camp.match.ticks / TICKS_PER_SECOND),
        f"Speed × {speed:.2g}" if speed else "Paused",
    )
    at, room = (title.right + PAD, COMMANDS.centery + 2), COMMANDS.left - title.right - 2 * PAD
    canvas.text("  ·  ".join(facts), at, style.SMALL, style.MUTED, width=room)


def draw_board(canvas: Canvas, camp: Camp, uniforms: Uniforms) -> None:
    canvas.box(PANEL)
    if camp.lesson:
        _draw_lesson(canvas, camp, camp.lesson)
    else:
        _draw_words(canvas, "Shape the team", _ADVICE)
        area = _WORDS.move(0, _WORDS.height - GAP)
        if any(camp.rewards.values()):
            words = "Start easy, then move the enemies and add walls as they improve."
            canvas.paragraph(words, area, style.SMALL, style.MUTED)
        else:
            words = "Nothing is bred until you move a slider: right to reward, left to punish."
            canvas.paragraph(words, area, style.SMALL, style.GOLD)
    canvas.text("THE TEAM OVER TIME", (INNER.left, _GAUGES_TOP - GAP), style.LABEL, style.MUTED)
    for index, aim in enumerate(AIMS):
        top = _GAUGES_TOP + GAP + index * _GAUGE_HEIGHT
        _draw_gauge(canvas, camp, aim, FRect(INNER.left, top, INNER.width, _GAUGE_HEIGHT - GAP))
    _draw_species(canvas, camp, uniforms)


def _draw_words(canvas: Canvas, title: str, words: str, colour: style.Colour = style.TEXT) -> None:
    canvas.text(title, (INNER.left, INNER.top + 10), style.LARGE, colour, width=INNER.width)
    canvas.paragraph(words, _WORDS, style.SMALL)


def _draw_lesson(canvas: Canvas, camp: Camp, lesson: Lesson) -> None:
    label = AIMS[lesson.aim].label
    if camp.passed_at is not None:
        title = f"Passed in {clock_time(camp.passed_at / TICKS_PER_SECOND)}"
        _draw_words(canvas, title, lesson.moral, style.GREEN)
    elif camp.rewards[lesson.aim] <= 0:
        words = f"{lesson.field.about} Drag “{label}” to the right, to reward it."
        _draw_words(canvas, "Step 1: choose a reward", words, style.GOLD)
    else:
        words = (
            "The recruits that score worst are now replaced by children of the best, which wears "
            "the crown. Press + to speed up, or click a recruit to cull it or to breed from it."
        )
        _draw_words(canvas, "Step 2: watch them learn", words)
    y, colour = _WORDS.bottom + PAD, style.GOLD if camp.passed_at is None else style.GREEN
    canvas.text(f"Goal: {lesson.target:.0%} {lesson.goal}", (INNER.left, y), style.SMALL)
    canvas.text(f"{camp.progress:.0%}", (INNER.right, y), style.STRONG, colour, RIGHT)
    bar = FRect(INNER.left, y + PAD, INNER.width, 12)
    canvas.bar(bar, camp.progress, colour)
    canvas.fill(FRect(bar.left + lesson.target * bar.width - 1, bar.top - 3, 2, 18), style.TEXT)


def _draw_gauge(canvas: Canvas, camp: Camp, key: str, area: FRect) -> None:
    aim, weight, lack = AIMS[key], camp.rewards[key], lack_of(camp, key)
    values = [] if lack else [getattr(form, aim.gauge) for form in camp.history]
    reading = f"{values[-1]:.1f} {aim.unit}" if values else lack or "measuring"
    canvas.text(
        aim.label, (area.x, area.y + 10), style.SMALL, style.TEXT if weight else style.MUTED
    )
    canvas.text(reading, (area.x, area.y + 30), style.TINY, style.MUTED)
    chart = FRect(area.left + 164, area.top, area.width - 164, area.height)
    canvas.box(chart, style.BACKGROUND, style.RAISED)
    if values:
        plot, peak = chart.inflate(-12, -12), max(*values, 1.0)
        each = plot.width / max(len(values) - 1, _LEAST_SAMPLES)
        points = [
            (plot.left + index * each, plot.bottom - value / peak * plot.height)
            for index, value in enumerate(values)
        ]
        # Not `Canvas.trace`, whose smoothing would take a quarter of a frame at 4K.
        pixels = [canvas.pixel(point) for point in (points[0], *points)]
        pygame.draw.lines(canvas.surface, colour_of(weight), False, pixels, canvas.px(2))
        canvas.disc(points[-1], 3, colour_of(weight))


def _draw_species(canvas: Canvas, camp: Camp, uniforms: Uniforms) -> None:
    canvas.text("SPECIES", (INNER.left, _SPECIES_TOP + GAP), style.LABEL, style.MUTED)
    left = INNER.left
    for species, size in sorted(Counter(camp.search.species.tolist()).items()):
        look, width = uniforms.of(species), size / RECRUITS * INNER.width
        band = FRect(left, FOOT.top - 36, width - 1, 22)
        canvas.fill(band, look.colour)
        if width > band.height:
            draw_badge(canvas, look, band.center)
        left += width
