"""The picture beside the loading screen: the agent and the ghost slip past a patrol."""

import math

from pygame import FRect

from game.modes.stealth.view import looks
from game.modes.stealth.view.board import along, facing
from game.ui import style
from game.ui.canvas import Canvas
from game.ui.field.tiles import COLOURS, FLOOR, WALL
from game.ui.sprites import shine
from game.ui.style import Colour, Point, mix

_COLUMNS, _ROWS, _TILE = 9, 8, 68
_WALLS = ((2, 1, 1, 3), (4, 4, 3, 1), (6, 2, 1, 2))  # a column, a row, a width and a height
_GOAL, _STANDER = [8, 1], [4, 6]
_AGENT = [[0, 6], [0, 5], [0, 4], [1, 4], [2, 4], [3, 4], [3, 3], [3, 2], [3, 1], [3, 0], [4, 0]]
_AGENT += [[5, 0], [6, 0], [7, 0], [8, 0], [8, 1]]
_GHOST = [[0, 6], *([0, row] for row in range(5, -1, -1)), *([column, 0] for column in range(1, 9))]
_WALKER = [[8, row] for row in (4, 5, 6, 6, 6, 5, 4, 3, 3, 4, 5, 6, 6, 6, 5, 4)]
_STEPS_A_SECOND = 2.2


def draw(canvas: Canvas, area: FRect, seconds: float) -> None:
    floor = FRect(0, 0, _COLUMNS * _TILE, _ROWS * _TILE).move_to(center=area.center)
    beats = seconds * _STEPS_A_SECOND % (len(_AGENT) + 2)

    def spot(places: list[list[int]], lag: float = 0.0) -> Point:
        x, y = along(places, max(beats - lag, 0.0))
        return floor.left + x * _TILE, floor.top + y * _TILE

    def figure(name: str, at: Point, colour: Colour, way: float = 0.0) -> None:
        shine(canvas.surface, canvas.pixel(at), canvas.px(1.3 * _TILE), colour, 0.45)
        canvas.icon(f"stealth/{name}", at, _TILE, colour, way)

    canvas.box(floor, COLOURS[FLOOR], style.LINE, 12)
    for places, colour in (([_STANDER], looks.STANDER), (_WALKER, looks.WALKER)):
        block = FRect(0, 0, 3 * _TILE, 3 * _TILE).move_to(center=spot(places)).clip(floor)
        canvas.box(block, mix(COLOURS[FLOOR], colour, 0.16), mix(COLOURS[FLOOR], colour, 0.5), 12)
    for wall in _WALLS:
        slab = FRect([_TILE * each for each in wall]).move(floor.topleft)
        canvas.box(slab, COLOURS[WALL], mix(COLOURS[WALL], style.WHITE, 0.2), 10)
    step = math.ceil(beats)
    figure("goal", spot([_GOAL]), looks.GOAL)
    figure("guard", spot([_STANDER]), looks.STANDER)
    figure("walker", spot(_WALKER), looks.WALKER, facing(_WALKER, step, 90))
    figure("ghost", spot(_GHOST, lag=3), looks.GHOST)
    figure("agent", spot(_AGENT), looks.AGENT, facing(_AGENT, step, 270))
