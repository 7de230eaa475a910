"""The ground, drawn in chunks as they come into view, and the marks that fade from it."""

from collections.abc import Iterable, Iterator
from itertools import product

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect, Surface

from game.sim.terrain import TILE_KINDS
from game.ui import style
from game.ui.field.camera import Camera
from game.ui.field.contours import lay_contours
from game.ui.field.tiles import (
    COLOURS,
    COVER,
    HILL,
    LOW_WALL,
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
        # Beyond the edge everything is wall, so that walls join the frame.
        self._kinds = np.pad(camera.level.kinds, 1, constant_values=WALL)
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

    def _paint(self, chunk_column: int, chunk_row: int) -> Surface:
        """Walls and water keep their corners, because shells and tanks meet them exactly."""
        side = self._camera.tile
        tiles = Rect(chunk_column * _CHUNK, chunk_row * _CHUNK, _CHUNK, _CHUNK)
        clean = paint_land(self._kinds, tiles, side, [HILL])
        kinds = self._kinds[tiles.top : tiles.bottom + 2, tiles.left : tiles.right + 2].tolist()
        columns, rows, drop = len(kinds[0]) - 2, len(kinds) - 2, side // 5
        for x, y in product(range(-1, columns), range(-1, rows)):
            if kinds[y + 1][x + 1] == WALL:
                clean.blit(shadow_tile(side), (x * side + drop, y * side + drop))
        for x, y in product(range(1, columns + 1), range(1, rows + 1)):
            if (kind := kinds[y][x]) in (WALL, LOW_WALL, WATER):
                around = kinds[y - 1][x], kinds[y][x + 1], kinds[y + 1][x], kinds[y][x - 1]
                exposed = tuple(other != kind for other in around)
                clean.blit(joined_tile(kind, side, exposed), ((x - 1) * side, (y - 1) * side))
        return clean


def paint_land(
    padded: NDArray[np.uint8], tiles: Rect, side: int, contoured: Iterable[int]
) -> Surface:
    """The floor, and some kinds with smooth outlines. `padded` has a ring round the level."""
    window = padded[tiles.top : tiles.bottom + 2, tiles.left : tiles.right + 2]
    land = floor_of(side, window.shape[1] - 2, window.shape[0] - 2).copy()
    for kind in contoured:
        lay_contours(land, window, kind, side)
    return land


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
