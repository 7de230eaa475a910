"""The ground, drawn in chunks as they come into view, and the marks that fade from it."""

from collections.abc import Iterator
from itertools import product

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect, Surface

from game.sim.level import Level
from game.sim.terrain import TILE_KINDS
from game.ui import style
from game.ui.field.camera import Camera
from game.ui.field.tiles import (
    COLOURS,
    COVER,
    HILL,
    WALL,
    WATER,
    floor_of,
    joined_tile,
    shadow_tile,
)
from game.ui.sprites import place
from game.ui.style import Colour, Point

_CHUNK = 6  # tiles a side
_HEALING_SECONDS = 0.8  # for a mark to lighten by one level
_MARK = (6, 13, 26)  # evenly darker than the floor, so that it keeps its hue as it fades
_COVER_STAGES = ("rubble", "cover-broken", "cover-cracked", "cover")


class Terrain:
    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self._kinds = walled_in(camera.level)
        self._chunks: dict[tuple[int, int], Surface] = {}
        self._healing = 0.0
        self._one_level = Surface((_CHUNK * camera.tile,) * 2)
        self._one_level.fill((1, 1, 1))

    def stamp(self, name: str, at: Point, side: float, degrees: float, opacity: float) -> None:
        """Darken the ground with a sprite for a while. Marks out of view are not kept."""
        tile, picture = self._camera.tile, self._camera.picture(name, side, _MARK, degrees)
        reach = picture.width // tile + 2
        for column, row in chunks_under(Rect(0, 0, reach, reach).move_to(center=at)):
            if chunk := self._chunks.get((column, row)):
                centre = (at[0] - column * _CHUNK) * tile, (at[1] - row * _CHUNK) * tile
                place(chunk, picture, centre, opacity)

    def heal(self, seconds: float) -> None:
        """Lighten the chunks in turn, so that no one frame pays for them all."""
        self._healing += seconds / _HEALING_SECONDS * len(self._chunks)
        while self._healing >= 1.0 and self._chunks:
            self._healing -= 1.0
            key = next(iter(self._chunks))
            worn = self._chunks[key] = self._chunks.pop(key)
            worn.blit(self._one_level, (0, 0), None, pygame.BLEND_RGB_ADD)
            worn.blit(self._paint(*key), (0, 0), None, pygame.BLEND_RGB_MIN)

    def draw(self, strengths: NDArray[np.uint8], frame_colour: Colour = COLOURS[WALL]) -> None:
        camera = self._camera
        draw_rim(camera, frame_colour)
        seen = camera.visible_tiles()
        for key in chunks_under(seen):
            if key not in self._chunks:
                self._chunks[key] = self._paint(*key)
            camera.surface.blit(self._chunks[key], camera.pixel((key[0] * _CHUNK, key[1] * _CHUNK)))
        for key in self._chunks.keys() - chunks_under(seen.inflate(2 * _CHUNK, 2 * _CHUNK)):
            del self._chunks[key]
        self._draw_cover(strengths, seen)

    def _draw_cover(self, strengths: NDArray[np.uint8], seen: Rect) -> None:
        window = np.s_[seen.top : seen.bottom, seen.left : seen.right]
        rows, columns = np.nonzero(self._camera.level.kinds[window] == COVER)
        soundness = strengths[window][rows, columns] / TILE_KINDS["cover"].strength
        stages = np.where(soundness < 1.0, np.ceil(2 * soundness), 3).astype(int)
        pictures = [self._camera.picture(name, 1.0, COLOURS[COVER]) for name in _COVER_STAGES]
        self._camera.surface.fblits(
            (pictures[stage], self._camera.pixel((seen.left + column, seen.top + row)))
            for column, row, stage in zip(*np.stack([columns, rows, stages]).tolist(), strict=True)
        )

    def _paint(self, column: int, row: int) -> Surface:
        tiles = Rect(column * _CHUNK, row * _CHUNK, _CHUNK, _CHUNK)
        return paint_ground(self._kinds, tiles, self._camera.tile)


def walled_in(level: Level) -> NDArray[np.uint8]:
    """Its kinds of tile, in a ring of wall, so that walls join the frame."""
    return np.pad(level.kinds, 1, constant_values=WALL)


def paint_ground(walled: NDArray[np.uint8], tiles: Rect, side: int) -> Surface:
    """All but the cover, which can crumble. What lies beyond the level is left off."""
    window = walled[tiles.top : tiles.bottom + 2, tiles.left : tiles.right + 2]
    kinds, inner = window.tolist(), window[1:-1, 1:-1]
    ground = floor_of(side, inner.shape[1], inner.shape[0]).copy()

    def lay(kind: int) -> None:
        for y, x in np.argwhere(inner == kind).tolist():
            around = kinds[y][x + 1], kinds[y + 1][x + 2], kinds[y + 2][x + 1], kinds[y + 1][x]
            exposed = tuple(other != kind for other in around)
            ground.blit(joined_tile(kind, side, exposed), (x * side, y * side))

    lay(HILL)
    for y, x in np.argwhere(window[:-1, :-1] == WALL).tolist():
        ground.blit(shadow_tile(side), ((x - 1) * side + side // 5, (y - 1) * side + side // 5))
    lay(WATER)
    lay(WALL)
    return ground


def chunks_under(tiles: Rect, span: int = _CHUNK) -> Iterator[tuple[int, int]]:
    return product(
        range(tiles.left // span, (tiles.right - 1) // span + 1),
        range(tiles.top // span, (tiles.bottom - 1) // span + 1),
    )


def draw_rim(camera: Camera, colour: Colour = COLOURS[WALL]) -> None:
    rim, surface = camera.canvas.px(style.TIGHT), camera.surface
    # Cut down to size first, because a large level's frame is tens of thousands of pixels long.
    nearby = camera.extent.inflate(2 * rim, 2 * rim).clip(
        surface.get_clip().inflate(6 * rim, 6 * rim)
    )
    pygame.draw.rect(surface, colour, nearby, 2 * rim, rim)
