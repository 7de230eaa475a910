"""The picture on the loading screen: a raid on a flag, whose guards are looking about."""

import math

import pygame
from pygame import FRect

from game.modes.ctf.sight import VIEW_DEGREES
from game.modes.ctf.view.looks import BODIES, COLOURS
from game.ui import style
from game.ui.canvas import Canvas
from game.ui.field.camera import toward
from game.ui.sprites import shine

_TILE = 52  # stage units
_FLAG = 9.6, 3.4
# The side, where in tiles, the bearing, and the degrees through which it sweeps.
_SCENE = (
    *((1, 8.2, 4.8, 150, 25), (1, 10.2, 6.0, 125, 20)),
    *((0, 2.0, 9.6, -35, 6), (0, 4.2, 10.8, -45, 6), (0, 3.0, 2.8, 10, 8)),
)
_REACH = 3.6


def draw(canvas: Canvas, area: FRect, seconds: float) -> None:
    poses = [
        (side, (area.x + x * _TILE, area.y + y * _TILE), degrees + sweep * math.sin(seconds + x))
        for side, x, y, degrees, sweep in _SCENE
    ]
    for side, at, degrees in poses:
        turns = range(-VIEW_DEGREES // 2, VIEW_DEGREES // 2 + 1, 5)
        rim = [toward(at, degrees + turn, _REACH * _TILE) for turn in turns]
        corners = [canvas.pixel(point) for point in (at, *rim)]
        colour = style.mix(style.BACKGROUND, COLOURS[side], 0.16)
        pygame.draw.polygon(canvas.surface, colour, corners)
        pygame.draw.aalines(canvas.surface, style.mix(colour, COLOURS[side], 0.3), True, corners)
    x, y = area.x + _FLAG[0] * _TILE, area.y + _FLAG[1] * _TILE
    shine(canvas.surface, canvas.pixel((x, y)), canvas.px(2.5 * _TILE), COLOURS[1], 0.35)
    canvas.icon("ctf/stand", (x, y), 1.5 * _TILE, COLOURS[1])
    canvas.icon("ctf/flag", (x + 0.48 * _TILE, y - 0.84 * _TILE), 2 * _TILE, COLOURS[1])
    for side, at, degrees in poses:
        canvas.icon(BODIES[side], at, 1.5 * _TILE, COLOURS[side], degrees)
