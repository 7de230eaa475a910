"""The bars above and below the field, and the crosshair."""

import math
from collections import Counter
from dataclasses import replace

from pygame import FRect

from game.modes.outcome import Outcome
from game.modes.tanks.boss_rules import WARNING_TICKS, Stage
from game.modes.tanks.chassis import BOSS, Chassis
from game.modes.tanks.frame import Frame
from game.modes.tanks.mines import RESTOCK_TICKS
from game.modes.tanks.run import ROUNDS_TO_WIN, Run
from game.modes.tanks.view.cast import Cast
from game.modes.tanks.view.contest import Contest, Standing
from game.modes.tanks.view.looks import QUEEN, TEAM_COLOURS
from game.modes.tanks.view.recorder import Moment
from game.modes.tanks.world import BLUE, ORANGE, PLAYER, Tank
from game.sim.ticks import TICKS_PER_SECOND
from game.ui import style
from game.ui.badges import draw_badge
from game.ui.canvas import CENTRE, LEFT, RIGHT, Canvas
from game.ui.difficulty.gauge import STRIP, Gauge
from game.ui.field.camera import toward
from game.ui.style import GAP, MIDDLE, PAD, WIDE, Colour, Point, mix

_LEFT, _RIGHT = 2 * style.MARGIN, style.WIDTH - 2 * style.MARGIN
_TOP_LABELS, _TOP_VALUES = 14, 33
_LOW_LABELS, _LOW_VALUES = 663, 680
_SPECIES_LEFT, _SPECIES_ROOM = 656, 600
_DIFFICULTY = FRect((_RIGHT - STRIP[0], style.TIGHT), STRIP)
_HURRY_SECONDS = 15
_HEAT_DOTS = 20


def draw_hud(canvas: Canvas, contest: Contest, moment: Moment, gauge: Gauge) -> None:
    frame, cast = moment.frame, moment.cast
    _draw_standing(canvas, contest, frame, moment.standing)
    if contest.is_run:
        _draw_siege(canvas, frame, cast)
    else:
        _draw_kills(canvas, contest, frame)
    gauge.draw_strip(canvas, _DIFFICULTY, frame.tick, moment.standing.generation)
    _draw_gauges(canvas, contest, frame)
    _draw_species(canvas, cast)


def draw_crosshair(canvas: Canvas, at: Point, frame: Frame) -> None:
    tank = frame.tanks[PLAYER]
    canvas.icon("crosshair", at, 24, style.RED if tank.jammed else style.WHITE)
    for dot in range(_HEAT_DOTS if tank.heat > 0 else 0):
        spot, lit = toward(at, 360 * dot / _HEAT_DOTS - 90, 18), dot < tank.heat * _HEAT_DOTS
        canvas.icon("marks/dot", spot, 9 if lit else 4, _heat_colour(tank) if lit else style.MUTED)
    if tank.jammed:
        canvas.text("JAMMED", (at[0], at[1] + 32), style.LABEL, style.RED, CENTRE)


def draw_tally(canvas: Canvas, run: Run, start: Point) -> None:
    """A pip for each round of a run: a star if it was won, and a cross if it was lost."""
    results = run.results
    current = len(results) if run.outcome == Outcome.UNDECIDED else None
    for index in range(2 * ROUNDS_TO_WIN - 1):
        at = start[0] + 7 + index * 18, start[1]
        if index >= len(results):
            canvas.icon("marks/dot", at, 16, style.MUTED if index == current else style.LINE)
        elif results[index] == Outcome.WIN:
            canvas.icon("marks/star", at, 17, style.BLUE)
        else:
            canvas.icon("marks/cross", at, 14, style.ORANGE)


def _draw_standing(canvas: Canvas, contest: Contest, frame: Frame, standing: Standing) -> None:
    number, run = contest.session.rounds, replace(contest.run, results=list(standing.results))
    if contest.is_run:
        _label(canvas, f"ROUND {number}", _LEFT, _TOP_LABELS)
        draw_tally(canvas, run, (_LEFT, _TOP_VALUES))
        _readout(canvas, "WAVE", str(max(frame.waves.number, 1)), _LEFT + 156)
    else:
        _readout(canvas, f"DUEL {number}", "Won {}, lost {}".format(*standing.tally), _LEFT)
        _readout(canvas, "BOUT", str(frame.bouts.number), _LEFT + 156)
    _readout(canvas, "SCORE", f"{standing.score:,}", MIDDLE + 92 if contest.is_run else _LEFT + 236)


def _draw_siege(canvas: Canvas, frame: Frame, cast: Cast) -> None:
    left = math.ceil(frame.ticks_left / TICKS_PER_SECOND)
    colour = style.RED if left <= _HURRY_SECONDS else style.TEXT
    canvas.text(f"{left // 60}:{left % 60:02}", (MIDDLE, 24), style.TITLE, colour, CENTRE)
    if frame.waves.stage != Stage.HIVES:
        _draw_boss(canvas, frame, cast, FRect(_LEFT + 236, _TOP_VALUES - 6, 216, 12))
        return
    hives = [actor.now for actor in cast.actors.values() if actor.is_hive]
    start, each = _LEFT + 236, 216 / len(hives)
    _label(canvas, "HIVES", start, _TOP_LABELS)
    for index, hive in enumerate(sorted(hives, key=lambda hive: hive.x)):
        bar = FRect(start + index * each, _TOP_VALUES - 4, each - GAP, GAP)
        canvas.bar(bar, hive.health / frame.chassis[hive.kind].health, style.ORANGE)


def _draw_boss(canvas: Canvas, frame: Frame, cast: Cast, bar: FRect) -> None:
    """Its bar fills during the warning."""
    whole = frame.chassis[BOSS].health
    coming = round(whole * (1.0 - frame.waves.lull_ticks / WARNING_TICKS))
    health = max(cast.boss.now.health, 0) if cast.boss else coming
    canvas.icon("marks/crown", (bar.left + 7, _TOP_LABELS), 14, QUEEN.colour)
    _label(canvas, "BOSS", bar.left + 20, _TOP_LABELS, QUEEN.colour)
    canvas.text(f"{health} / {whole}", (bar.right, _TOP_LABELS), style.LABEL, style.MUTED, RIGHT)
    canvas.bar(bar, health / whole, QUEEN.colour)


def _draw_kills(canvas: Canvas, contest: Contest, frame: Frame) -> None:
    session = contest.session
    canvas.text(
        f"{frame.losses[ORANGE]} : {frame.losses[BLUE]}", (MIDDLE, 24), style.TITLE, align=CENTRE
    )
    for team, bot, side, align in (
        (BLUE, session.first, -1, RIGHT),
        (ORANGE, session.opponent, 1, LEFT),
    ):
        at = MIDDLE + side * 52, 25
        canvas.text(bot.name, at, style.STRONG, TEAM_COLOURS[team], align, width=140)


def _draw_gauges(canvas: Canvas, contest: Contest, frame: Frame) -> None:
    tank = frame.tanks[PLAYER]
    chassis = frame.chassis[tank.kind]
    colour = style.RED if tank.health <= chassis.health / 3 else style.BLUE
    _gauge(canvas, "ARMOUR", _LEFT, 144, tank.health, chassis.health, colour)
    heat = "JAMMED" if tank.jammed else "HEAT"
    _gauge(canvas, heat, _LEFT + 160, 104, tank.heat, 1, _heat_colour(tank), tank.jammed)
    charge = _dash_charge(tank, chassis)
    _gauge(canvas, "DASH", _LEFT + 280, 72, charge, 1, style.BLUE if charge == 1 else style.LINE)
    mines = tank.mines + tank.restock_ticks / RESTOCK_TICKS
    _gauge(canvas, "MINES", _LEFT + 368, 96, mines, max(chassis.mines, 1), style.BLUE)
    if contest.is_run:
        _label(canvas, "LIVES", _LEFT + 480, _LOW_LABELS)
        for life in range(frame.waves.lives):
            colour = style.BLUE if life < frame.waves.lives - frame.losses[BLUE] else style.RAISED
            canvas.icon("marks/star", (_LEFT + 487 + 18 * life, _LOW_VALUES), 17, colour)


def _draw_species(canvas: Canvas, cast: Cast) -> None:
    enemies = [actor for actor in cast.living() if actor.now.team == ORANGE and not actor.is_hive]
    looks = {actor.name: actor.look for actor in enemies}
    counts = Counter(actor.name for actor in enemies)
    _label(canvas, "ON THE FIELD", _SPECIES_LEFT, _LOW_LABELS)
    labels = {name: f"{name} ×{count}" for name, count in sorted(counts.items())}
    widths = {name: canvas.measure(label, style.TINY) for name, label in labels.items()}
    # When the row is too long, the rarest go without their names.
    for name in sorted(labels, key=counts.__getitem__):
        if sum(widths.values()) + len(widths) * (WIDE + GAP) > _SPECIES_ROOM:
            labels[name], widths[name] = str(counts[name]), GAP
    x, y = float(_SPECIES_LEFT), _LOW_VALUES + 1
    for name, label in labels.items():
        look = looks[name]
        draw_badge(canvas, look, (x + GAP, y), GAP)
        canvas.text(label, (x + PAD + style.TIGHT, y), style.TINY, look.colour)
        x += widths[name] + WIDE + GAP


def _gauge(
    canvas: Canvas,
    label: str,
    x: float,
    width: float,
    value: float,
    cells: int,
    colour: Colour,
    alarming: bool = False,
) -> None:
    _label(canvas, label, x, _LOW_LABELS, style.RED if alarming else style.MUTED)
    each = (width + 3) / cells
    for cell in range(cells):
        whole = cells == 1 or value >= cell + 1
        area = FRect(x + cell * each, _LOW_VALUES - 5, each - 3, 10)
        canvas.bar(area, value - cell, colour if whole else style.LINE)


def _readout(canvas: Canvas, label: str, value: str, x: float) -> None:
    canvas.text(label, (x, _TOP_LABELS), style.LABEL, style.MUTED)
    canvas.text(value, (x, _TOP_VALUES), style.STRONG)


def _label(canvas: Canvas, words: str, x: float, y: float, colour: Colour = style.MUTED) -> None:
    canvas.text(words, (x, y), style.LABEL, colour)


def _dash_charge(tank: Tank, chassis: Chassis) -> float:
    return 1.0 - tank.dash_cooldown_ticks / max(chassis.dash_cooldown_ticks, 1)


def _heat_colour(tank: Tank) -> Colour:
    if tank.jammed:
        return style.RED
    return mix(style.GOLD, style.RED, min(round(tank.heat**2, 1), 1.0))
