"""The picture on the loading screen: a tank and its ghost, between posts and a convoy."""

from pygame import FRect

from game.modes.barrage.kinds import CROSSING, DEFENDER, STANDING
from game.modes.barrage.view.cast import GHOST, GUISES
from game.modes.tanks.view.poster import draw_glow, draw_grid, draw_shot, draw_tank, way_to
from game.ui import style
from game.ui.canvas import Canvas
from game.ui.field.camera import toward

_HERO, _GHOST = (0.42, 0.68), (0.66, 0.78)  # as shares of the area
_POSTS = ((0.14, 0.14), (0.84, 0.14), (0.9, 0.56))
_LANE = 0.35
_CONVOY = 3


def draw(canvas: Canvas, area: FRect, seconds: float) -> None:
    hero, ghost, *posts = [
        (area.x + x * area.w, area.y + y * area.h) for x, y in (_HERO, _GHOST, *_POSTS)
    ]
    draw_grid(canvas, area)
    for index, post in enumerate(posts):
        way, phase = way_to(post, hero), (seconds / 2.6 + index * 0.37) % 1.0
        draw_glow(canvas, post, 90, GUISES[STANDING].look.colour, max(0.25, 6 * phase - 5.2))
        draw_tank(canvas, post, 120, *GUISES[STANDING], 0, way)
        for turn in (-16, 0, 16):
            draw_shot(
                canvas, toward(post, way + turn, 52), way + turn, 1.4 * phase, 190, style.ORANGE
            )
    y = area.top + _LANE * area.height
    for step in range(12):
        lit = 1.0 - (seconds - step / 12) % 1.0
        colour = style.mix(style.BACKGROUND, style.ORANGE, round(4 * lit) / 10)
        canvas.icon("barrage/chevron", (area.left + 60 + 50 * step, y), 32, colour)
    convoy = [(area.left + 190 + 130 * place, y) for place in range(_CONVOY)]
    for tank in convoy:
        draw_tank(canvas, tank, 104, *GUISES[CROSSING], 0, way_to(tank, hero))
    canvas.icon("barrage/ghost", ghost, 96, style.mix(style.BACKGROUND, GHOST, 0.55))
    way = way_to(hero, convoy[-1]) + 8
    draw_glow(canvas, hero, 160, style.BLUE, 0.5)
    draw_tank(canvas, hero, 170, *GUISES[DEFENDER], 0, way)
    draw_shot(canvas, toward(hero, way, 84), way, seconds / 0.6 % 1.2, 200, style.BLUE)
