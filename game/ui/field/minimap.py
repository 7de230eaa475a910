"""A whole level in a small space: the set-up screen's thumbnail, and the minimap."""

from collections.abc import Iterable

import numpy as np
import pygame
from pygame import FRect, Surface

from game.sim.level import Level
from game.ui import style
from game.ui.cache import cached_surface
from game.ui.canvas import Canvas
from game.ui.field.camera import Camera
from game.ui.field.tiles import COLOURS
from game.ui.style import GAP, PAD, Colour, Point

Blip = tuple[Point, float, Colour]  # where, its radius on the stage, and its colour

_MINIMAP_SIZE = 168, 128
_MARKS = {
    "start": ("marks/star", 20, style.BLUE),
    "metal": ("marks/diamond", 7, style.TEXT),
    "turret": ("marks/square", 12, style.MUTED),
    "rover": ("marks/ring", 12, style.MUTED),
    "flag": ("marks/triangle", 14, style.GOLD),
    "goal": ("stealth/goal", 20, style.GREEN),
    "guard": ("stealth/guard", 18, style.RED),
    "walker": ("stealth/walker", 20, style.ORANGE),
    "blue flag": ("ctf/flag", 22, style.BLUE),
    "orange flag": ("ctf/flag", 22, style.ORANGE),
    "blue home": ("ctf/home", 16, style.BLUE),
    "orange home": ("ctf/home", 16, style.ORANGE),
}
_HOSTILE_MARK = "marks/hex", 20, style.ORANGE


def draw_thumbnail(canvas: Canvas, level: Level, area: FRect) -> None:
    canvas.box(area)
    chart = fitted(level, area.inflate(-2 * PAD, -2 * PAD))
    _draw_chart(canvas, level, chart)
    draw_marks(canvas, level, chart)


def draw_marks(canvas: Canvas, level: Level, chart: FRect) -> None:
    for mark, places in level.marks.items():
        icon, side, colour = _MARKS.get(mark, _HOSTILE_MARK)
        for column, row in places:
            canvas.icon(icon, _spot(level, chart, (column + 0.5, row + 0.5)), side, colour)


def draw_minimap(camera: Camera, field: FRect, blips: Iterable[Blip], avoid: Point) -> None:
    """In the bottom right corner, or the left if it would hide a point on the field."""
    canvas, level = camera.canvas, camera.level
    chart = fitted(level, FRect((0, 0), _MINIMAP_SIZE))
    chart.bottomright = field.right - PAD - GAP, field.bottom - PAD - GAP
    if chart.inflate(4 * PAD, 4 * PAD).collidepoint(camera.on_stage(avoid)):
        chart.left = field.left + PAD + GAP
    canvas.box(chart.inflate(GAP, GAP), style.BACKGROUND)
    _draw_chart(canvas, level, chart)
    seen, each = camera.visible_tiles(), chart.width / level.width
    window = FRect(_spot(level, chart, seen.topleft), (seen.w * each, seen.h * each))
    pygame.draw.rect(canvas.surface, style.MUTED, canvas.pixels(window), canvas.px(1))
    for point, radius, colour in blips:
        canvas.disc(_spot(level, chart, point), radius, colour)


def draw_overview(canvas: Canvas, level: Level, area: FRect) -> Camera:
    """All of a level, however large. Returns the camera with which to draw on it."""
    camera, room = Camera(canvas, level, area), canvas.pixels(area)
    camera.tile = tile = max(min(room.w // level.width, room.h // level.height), 1)
    camera.extent.size = level.width * tile, level.height * tile
    camera.extent.center = room.center
    canvas.surface.blit(chart_of(level, camera.extent.size), camera.extent)
    return camera


def fitted(level: Level, room: FRect) -> FRect:
    return FRect(0, 0, level.width, level.height).fit(room)


def _spot(level: Level, chart: FRect, point: Point) -> Point:
    return chart.x + point[0] * chart.w / level.width, chart.y + point[1] * chart.h / level.height


def _draw_chart(canvas: Canvas, level: Level, chart: FRect) -> None:
    pixels = canvas.pixels(chart)
    canvas.surface.blit(chart_of(level, pixels.size), pixels)


@cached_surface
def chart_of(level: Level, size: tuple[int, int]) -> Surface:
    palette = np.array([COLOURS[kind] for kind in sorted(COLOURS)], np.uint8)
    exact = pygame.surfarray.make_surface(palette[level.kinds.T])
    resize = pygame.transform.smoothscale if size[0] < level.width else pygame.transform.scale
    return resize(exact, size)
