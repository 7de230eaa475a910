"""How each kind of tile looks."""

from itertools import product

import pygame
from pygame import Rect, Surface

from game.sim.level import KIND_NUMBERS
from game.ui.cache import cached_surface
from game.ui.sprites import sprite
from game.ui.style import BLACK, WHITE, Colour, mix

FLOOR, WALL, WATER, COVER, HILL, LOW_WALL = KIND_NUMBERS.values()
COLOURS: dict[int, Colour] = {
    FLOOR: (30, 37, 50),
    WALL: (72, 84, 110),
    WATER: (15, 50, 66),
    COVER: (124, 104, 80),
    HILL: (48, 70, 60),
    LOW_WALL: (58, 66, 78),
}

Sides = tuple[bool, bool, bool, bool]  # north, east, south, west

_OVERSAMPLING = 3


@cached_surface
def floor_of(side: int, columns: int, rows: int) -> Surface:
    floor, colour, seam = Surface((columns * side, rows * side)), COLOURS[FLOOR], max(side // 31, 1)
    floor.fill(mix(colour, WHITE, 0.028))
    for x, y in product(range(columns), range(rows)):
        square = x * side + seam, y * side + seam, side - seam, side - seam
        floor.fill(mix(colour, BLACK, 0.05 * ((x + y) % 2 == 0)), square)
    return floor


@cached_surface
def shadow_tile(side: int) -> Surface:
    tile = Surface((side, side), pygame.SRCALPHA)
    pygame.draw.rect(tile, (0, 0, 0, 70), tile.get_rect())
    return tile


@cached_surface
def joined_tile(kind: int, side: int, exposed: Sides) -> Surface:
    """A wall, a low wall or water, edged and rounded only where it meets another kind."""
    size, colour = side * _OVERSAMPLING, COLOURS[kind]
    tile = Surface((size, size), pygame.SRCALPHA)
    tile.fill((*colour, 0))
    if kind == WALL:
        _slab(tile, exposed, (0, 0, 0, 0), 0.16, mix(colour, BLACK, 0.45))
        _slab(tile, exposed, (0, 0, 0.2, 0), 0.16, mix(colour, WHITE, 0.2))
        _slab(tile, exposed, (0.06, 0.04, 0.23, 0.04), 0.12, colour)
    elif kind == LOW_WALL:
        _slab(tile, exposed, (0.08, 0.08, 0.08, 0.08), 0.2, mix(colour, WHITE, 0.3))
        _slab(tile, exposed, (0.2, 0.2, 0.2, 0.2), 0.1, mix(colour, BLACK, 0.25))
    else:
        _slab(tile, exposed, (0, 0, 0, 0), 0.3, (34, 88, 106))
        _slab(tile, exposed, (0.06, 0.06, 0.06, 0.06), 0.25, colour)
        tile.blit(sprite("ripples", size, (38, 98, 118)))
    return pygame.transform.smoothscale(tile, (side, side))


def _slab(
    tile: Surface, exposed: Sides, insets: tuple[float, ...], corner: float, colour: Colour
) -> None:
    size = tile.width
    top, right, bottom, left = (
        round(inset * size) * bare for inset, bare in zip(insets, exposed, strict=True)
    )
    north, east, south, west = exposed
    corners = (north and west, north and east, south and west, south and east)
    area = Rect(left, top, size - left - right, size - top - bottom)
    pygame.draw.rect(tile, colour, area, 0, 0, *(round(corner * size) * bare for bare in corners))
