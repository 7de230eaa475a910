"""Which part of a level is on the screen, and drawing there in tiles."""

import math

import pygame
from pygame import FRect, Surface

from game.sim.level import Level
from game.ui import style
from game.ui.canvas import Canvas
from game.ui.sprites import place, shine, sprite
from game.ui.style import Colour, Point

# The side of a tile, in stage units.
_SMALLEST_TILE, _FOLLOWING_TILE, _LARGEST_TILE = 24, 31, 44
_RIM = style.GAP  # left free round the level, for its frame
_ARC_STEPS = 12


class Camera:
    """Shows a whole level if it fits at a readable size, and otherwise follows a point."""

    def __init__(self, canvas: Canvas, level: Level, area: FRect) -> None:
        self.canvas, self.surface, self.level = canvas, canvas.surface, level
        self.tile = tile_for(canvas, level, area)
        self.look(area, (0.0, 0.0))

    def look(self, area: FRect, focus: Point, jolt: Point = (0.0, 0.0)) -> None:
        """Centre an area of the stage on `focus`, as nearly as the level's edges allow."""
        self.viewport = view = self.canvas.pixels(area)
        self.extent = pygame.Rect(0, 0, self.level.width * self.tile, self.level.height * self.tile)
        room = view.inflate(-2 * self.canvas.px(_RIM) + 2, -2 * self.canvas.px(_RIM) + 2)
        self.shows_all = self.extent.w <= room.w and self.extent.h <= room.h
        self.extent.x = _align(room.x, room.w, self.extent.w, focus[0] * self.tile)
        self.extent.y = _align(room.y, room.h, self.extent.h, focus[1] * self.tile)
        self.extent.move_ip(round(jolt[0] * self.tile), round(jolt[1] * self.tile))

    def pixel(self, point: Point) -> Point:
        return self.extent.x + point[0] * self.tile, self.extent.y + point[1] * self.tile

    def on_stage(self, point: Point) -> Point:
        x, y = self.pixel(point)
        return x / self.canvas.scale, y / self.canvas.scale

    def on_field(self, stage_point: Point) -> Point:
        x, y = self.canvas.pixel(stage_point)
        return (x - self.extent.x) / self.tile, (y - self.extent.y) / self.tile

    def visible_tiles(self) -> pygame.Rect:
        seen = self.viewport.clip(self.extent).move(-self.extent.x, -self.extent.y)
        left, top = seen.left // self.tile, seen.top // self.tile
        right, bottom = math.ceil(seen.right / self.tile), math.ceil(seen.bottom / self.tile)
        return pygame.Rect(left, top, right - left, bottom - top)

    def picture(self, name: str, side: float, colour: Colour, degrees: float = 0.0) -> Surface:
        return sprite(name, side * self.tile, colour, degrees)

    def sprite(
        self,
        name: str,
        at: Point,
        side: float,
        colour: Colour = style.WHITE,
        degrees: float = 0.0,
        opacity: float = 1.0,
    ) -> None:
        place(self.surface, self.picture(name, side, colour, degrees), self.pixel(at), opacity)

    def glow(self, at: Point, radius: float, colour: Colour, power: float = 1.0) -> None:
        shine(self.surface, self.pixel(at), radius * self.tile, colour, power)

    def line(self, start: Point, end: Point, colour: Colour, width: float = 0.0) -> None:
        thickness = self._thickness(width)
        pygame.draw.aaline(self.surface, colour, self.pixel(start), self.pixel(end), thickness)

    def disc(self, at: Point, radius: float, colour: Colour) -> None:
        pygame.draw.aacircle(self.surface, colour, self.pixel(at), radius * self.tile)

    def ring(self, at: Point, radius: float, colour: Colour, width: float = 0.0) -> None:
        thickness = self._thickness(width)
        pygame.draw.aacircle(self.surface, colour, self.pixel(at), radius * self.tile, thickness)

    def arc(
        self, at: Point, radius: float, start: float, end: float, colour: Colour, width: float
    ) -> None:
        """Clockwise, between two bearings."""
        ways = [start + (end - start) * step / _ARC_STEPS for step in range(_ARC_STEPS + 1)]
        outline = [self.pixel(toward(at, way, radius + width / 2)) for way in ways]
        outline += [self.pixel(toward(at, way, radius - width / 2)) for way in reversed(ways)]
        self._fill(outline, colour)

    def streak(
        self, head: Point, degrees: float, length: float, width: float, colour: Colour
    ) -> None:
        """The tapering tail of something that flies on a bearing."""
        sides = (toward(head, degrees + turn, width / 2) for turn in (-90, 90))
        self._fill([*map(self.pixel, (*sides, toward(head, degrees, -length)))], colour)

    def arrow(self, start: Point, end: Point, colour: Colour) -> None:
        self.line(start, end, colour, 0.07)
        self.sprite("arrowhead", end, 0.5, colour, bearing(end[0] - start[0], end[1] - start[1]))

    def _fill(self, outline: list[Point], colour: Colour) -> None:
        pygame.draw.polygon(self.surface, colour, outline)
        pygame.draw.aalines(self.surface, colour, True, outline)

    def _thickness(self, width: float) -> int:
        return max(round(width * self.tile), self.canvas.px(1))


def tile_for(canvas: Canvas, level: Level, area: FRect) -> int:
    """The side of a tile in whole pixels, so that tiles leave no seams."""
    fit = min((area.w - 2 * _RIM) / level.width, (area.h - 2 * _RIM) / level.height)
    side = min(fit, _LARGEST_TILE) if fit >= _SMALLEST_TILE else _FOLLOWING_TILE
    return max(int(side * canvas.scale), 1)


def bearing(dx: float, dy: float) -> float:
    """A direction in degrees, clockwise from the right, as sprites take it."""
    return math.degrees(math.atan2(dy, dx))


def toward(start: Point, degrees: float, distance: float) -> Point:
    angle = math.radians(degrees)
    return start[0] + distance * math.cos(angle), start[1] + distance * math.sin(angle)


def _align(start: int, room: int, length: int, focus: float) -> int:
    if length <= room:
        return start + (room - length) // 2
    return start - round(min(max(focus - room / 2, 0), length - room))
