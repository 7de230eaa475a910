"""The picture beside the menu: one tank, and the species that have it surrounded."""

import math

from pygame import FRect

from game.modes.tanks.conduct import SPECIES
from game.modes.tanks.view import looks
from game.ui import style
from game.ui.badges import Look
from game.ui.canvas import CENTRE, Canvas
from game.ui.field.camera import bearing, toward
from game.ui.sprites import shine
from game.ui.style import Colour, Point, mix

_HERO, _HIVE = (0.24, 0.74), (0.78, 0.2)  # as shares of the area
_SWARM = ((0.17, 0.26), (0.41, 0.15), (0.52, 0.43), (0.88, 0.52), (0.7, 0.67), (0.78, 0.88))
_SHOT_SECONDS = 4.2
_GRID = 40


def draw(canvas: Canvas, area: FRect, seconds: float) -> None:
    hero, hive, *swarm = [
        (area.x + x * area.w, area.y + y * area.h) for x, y in (_HERO, _HIVE, *_SWARM)
    ]
    draw_grid(canvas, area)
    for index, spot in enumerate(swarm):
        canvas.line(hive, spot, style.RAISED, 2)
        share = (seconds / 2.4 + index * 0.37) % 1.0
        draw_glow(
            canvas, toward(hive, way_to(hive, spot), share * math.dist(hive, spot)), 14, style.RED
        )
    draw_glow(canvas, hive, 170, style.ORANGE, 0.4)
    canvas.icon("hive", hive, 168, style.ORANGE)
    draw_glow(canvas, hive, 64, style.GOLD, 0.6 + 0.3 * math.sin(2 * seconds))
    for index, (spot, name) in enumerate(zip(swarm, list(SPECIES)[2:], strict=False)):
        look, way = looks.look_of(name), way_to(spot, hero) + (-17, 19)[index % 2]
        phase = (seconds / _SHOT_SECONDS + index * 0.29) % 1.0
        draw_glow(canvas, spot, 80, look.colour, max(0.25, 6 * phase - 5.2))
        draw_tank(canvas, spot, 104, "light", look, way + 50 * index, way)
        canvas.text(name, (spot[0], spot[1] - 50), style.LABEL, look.colour, CENTRE)
        draw_shot(canvas, toward(spot, way, 48), way, 2 * phase, 230, style.ORANGE)
    way = way_to(hero, swarm[2]) + 16
    draw_glow(canvas, hero, 170, style.BLUE, 0.5)
    draw_tank(canvas, hero, 184, "heavy", looks.HERO, 12, way)
    draw_shot(canvas, toward(hero, way, 92), way, seconds / 0.9 % 1.5, 340, style.BLUE)


def draw_grid(canvas: Canvas, area: FRect) -> None:
    for x in range(int(area.left), int(area.right) + 1, _GRID):
        for y in range(int(area.top), int(area.bottom) + 1, _GRID):
            if (nearness := 1.0 - math.dist((x, y), area.center) / (0.6 * area.width)) > 0:
                canvas.fill(FRect(x, y, 2, 2), mix(style.BACKGROUND, style.LINE, nearness**0.5))


def draw_tank(
    canvas: Canvas, at: Point, side: float, build: str, look: Look, hull: float, turret: float
) -> None:
    looks.paint_tank(canvas.surface, canvas.pixel(at), canvas.px(side), build, look, hull, turret)


def draw_shot(
    canvas: Canvas, muzzle: Point, way: float, progress: float, reach: float, colour: Colour
) -> None:
    if progress >= 1.0:
        return
    power, head = min(4 * (1.0 - progress), 1.0), toward(muzzle, way, progress * reach)
    tail = toward(muzzle, way, max(progress * reach - 44, 0.0))
    canvas.line(tail, head, mix(style.BACKGROUND, colour, 0.6 * power), 3)
    draw_glow(canvas, muzzle, 48, colour, 1.0 - 6 * progress)
    draw_glow(canvas, head, 30, colour, power)
    canvas.disc(head, 5 * power, mix(colour, style.WHITE, 0.65))


def draw_glow(canvas: Canvas, at: Point, radius: float, colour: Colour, power: float = 1.0) -> None:
    shine(canvas.surface, canvas.pixel(at), canvas.px(radius), colour, power)


def way_to(start: Point, end: Point) -> float:
    return bearing(end[0] - start[0], end[1] - start[1])
