"""The agent and the ghost on the board, and what is seen and heard as their games end."""

import math
from itertools import pairwise

from pygame import FRect

from game.modes.outcome import Outcome
from game.modes.stealth.view import looks
from game.modes.stealth.view.board import Board, along, facing
from game.modes.stealth.view.runner import Runner
from game.ui import style
from game.ui.canvas import CENTRE
from game.ui.field import particles
from game.ui.field.camera import Camera, bearing
from game.ui.field.particles import Particle
from game.ui.field.tiles import COLOURS, FLOOR
from game.ui.style import Colour, Point, mix

_TAIL = 14  # steps of a trail that are drawn brightly


def draw_trail(camera: Camera, runner: Runner, beats: float, colour: Colour, aside: float) -> None:
    """Moved a little `aside`, so that two trails can share a corridor."""
    step = min(int(beats), len(runner.trail) - 1)
    points = [*(along(runner.trail, at) for at in range(step + 1)), along(runner.trail, beats)]
    points = [(x + aside, y + aside) for x, y in points]
    faint = mix(COLOURS[FLOOR], colour, 0.22)
    for start, end in set(pairwise(points[: -_TAIL + 1])):
        camera.line(start, end, faint, 0.06)
    tail = points[-_TAIL:]
    for number, (start, end) in enumerate(pairwise(tail), start=_TAIL - len(tail)):
        camera.line(start, end, mix(faint, colour, 0.7 * number / _TAIL), 0.08)


def draw_agent(board: Board, runner: Runner, beats: float) -> None:
    camera, at, site = board.camera, along(runner.trail, beats), runner.match.site
    way = facing(runner.trail, math.ceil(beats), bearing(site.goal[0] - site.start[0] or 1, 0))
    camera.glow(at, 1.3, looks.AGENT, 0.45)
    camera.sprite("stealth/agent", at, 1.1, looks.AGENT, way)
    if _is_caught(runner, beats):
        camera.sprite("brackets", at, 1.5, style.RED)


def draw_ghost(board: Board, runner: Runner, beats: float) -> None:
    camera, (x, y) = board.camera, along(runner.trail, beats)
    if _is_caught(runner, beats):
        camera.sprite("stealth/ghost", (x, y), 0.9, style.MUTED, opacity=0.3)
        camera.sprite("marks/cross", (x, y), 0.5, looks.GHOST)
        return
    at = x, y - 0.1 + 0.07 * math.sin(4 * board.seconds)
    camera.glow(at, 1.1, looks.GHOST, 0.3)
    camera.sprite("stealth/ghost", at, 0.95, looks.GHOST, opacity=0.75)


def draw_tag(camera: Camera, at: Point, words: str, colour: Colour) -> None:
    """Over or under a figure, and never off the board's area."""
    canvas = camera.canvas
    plate = FRect(0, 0, min(canvas.measure(words, style.LABEL), 200) + style.GAP, 18)
    plate.center = camera.on_stage(at)
    plate.clamp_ip(looks.AREA)
    canvas.box(plate, style.BACKGROUND, edge=None, opacity=0.8)
    canvas.text(words, plate.center, style.LABEL, colour, CENTRE, 200)


def mark_ending(board: Board, at: Point, outcome: Outcome, size: float = 1.0) -> None:
    colour = {Outcome.WIN: looks.GOAL, Outcome.LOSS: style.RED}.get(outcome, style.MUTED)
    board.particles.add(Particle(particles.shockwave, at, 0.7, 2.6 * size, colour))
    board.particles.add(Particle(particles.flash, at, 0.6, 3.0 * size, colour))
    sparks = Particle(particles.spark, at, 0.8, 0.09, colour, speed=13 * size)
    board.particles.spray(sparks, round(28 * size))


def _is_caught(runner: Runner, beats: float) -> bool:
    return runner.match.outcome == Outcome.LOSS and beats >= len(runner.trail) - 1 == runner.steps
