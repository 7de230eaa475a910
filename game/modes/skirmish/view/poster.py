"""The picture on the loading screen: a base, and the column that is rolling out of it."""

from pygame import FRect

from game.modes.skirmish import kinds
from game.modes.skirmish.view import looks
from game.ui.canvas import Canvas
from game.ui.sprites import place, shine

_TILE = 52  # stage units
# The kind, the owner, where in tiles, and the bearing.
_SCENE = (
    *((kinds.FACTORY, 0, 2.4, 8.4, 0), (kinds.SOLAR, 0, 5.8, 10.6, 0)),
    *((kinds.EXTRACTOR, 0, 1.4, 11.2, 0), (kinds.RADAR, 0, 1.2, 5.2, 0)),
    *((kinds.COMMANDER, 0, 5.2, 8.0, -40), (kinds.WORKER, 0, 8.0, 10.8, 180)),
    *((kinds.TANK, 0, 5.0, 5.6, -30), (kinds.TANK, 0, 6.6, 6.4, -40)),
    *((kinds.RIOT, 0, 8.0, 7.6, -50), (kinds.ARTILLERY, 0, 3.2, 4.6, -20)),
    *((kinds.HEAVY_TURRET, 1, 10.6, 3.2, 140), (kinds.LIGHT_TURRET, 1, 7.8, 1.4, 120)),
    *((kinds.EXTRACTOR, 1, 12.0, 1.0, 0), (kinds.RAIDER, 1, 11.0, 6.2, 160)),
    (kinds.RAIDER, 1, 11.8, 7.4, 170),
)
_SPIN = 9  # turns a second


def draw(canvas: Canvas, area: FRect, seconds: float) -> None:
    tile = canvas.px(_TILE)
    pixels = [canvas.pixel((area.x + x * _TILE, area.y + y * _TILE)) for _, _, x, y, _ in _SCENE]
    for (_, owner, *_), at in zip(_SCENE, pixels, strict=True):
        shine(canvas.surface, at, 1.6 * tile, looks.LOOKS[owner].colour, 0.25)
    for (kind, owner, *_, degrees), at in zip(_SCENE, pixels, strict=True):
        turn = degrees * looks.TURNS // 360
        place(canvas.surface, looks.body(tile, kind, owner, turn * (kind < kinds.EXTRACTOR)), at)
        if kind in (kinds.EXTRACTOR, kinds.RADAR):
            turn = int(seconds * _SPIN)
        if looks.HAS_TOP[kind]:
            place(canvas.surface, looks.top(tile, kind, owner, turn % looks.TURNS), at)
