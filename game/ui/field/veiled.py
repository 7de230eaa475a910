"""Ground that never changes, under a soft veil that does: fog, and whatever is laid over it."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect, Surface

from game.ui.field.camera import Camera
from game.ui.field.terrain import chunks_under, draw_rim, paint_land
from game.ui.field.tiles import HILL, LOW_WALL, WALL, WATER

Veil = NDArray[np.uint8]  # RGBA at each corner of a tile, by row and column

_CHUNK = 128  # stage units a side, roughly
_MOST_CHANGES = 4  # chunks veiled anew in one frame; the others wait for the next


class _Chunk(NamedTuple):
    bare: Surface
    veiled: Surface
    veil: bytes


class VeiledGround:
    """A chunk is veiled again only when its part of the veil changes, so most frames just copy."""

    def __init__(self, camera: Camera, decorate: Callable[[Surface, Rect], None]) -> None:
        """`decorate` adds a mode's own features to the picture of some tiles."""
        self._camera, self._decorate = camera, decorate
        self._kinds = np.pad(camera.level.kinds, 1, mode="edge")
        self._chunks: dict[tuple[int, int], _Chunk] = {}
        self._painted_for = 0, 0

    def draw(self, veil: Veil) -> None:
        camera = self._camera
        span = 2 * max(round(camera.canvas.px(_CHUNK) / camera.tile / 2), 1)
        if (camera.tile, span) != self._painted_for:
            self._painted_for, self._chunks = (camera.tile, span), {}
        seen, changes = camera.visible_tiles(), 0
        shown = set(chunks_under(seen, span))
        draw_rim(camera)
        # A chunk that changes goes to the back, so that all get their turn.
        for key in [*filter(shown.__contains__, self._chunks), *(shown - self._chunks.keys())]:
            tiles = Rect(key[0] * span, key[1] * span, span, span)
            part = veil[tiles.top : tiles.bottom + 1, tiles.left : tiles.right + 1]
            if key not in self._chunks:
                self._chunks[key] = _veiled(self._bare(tiles), part)
            elif changes < _MOST_CHANGES and self._chunks[key].veil != part.tobytes():
                self._chunks[key] = _veiled(self._chunks.pop(key).bare, part)
                changes += 1
            camera.surface.blit(self._chunks[key].veiled, camera.pixel(tiles.topleft))
        for key in self._chunks.keys() - chunks_under(seen.inflate(2 * span, 2 * span), span):
            del self._chunks[key]

    def _bare(self, tiles: Rect) -> Surface:
        picture = paint_land(self._kinds, tiles, self._camera.tile, (HILL, WATER, LOW_WALL, WALL))
        self._decorate(picture, tiles)
        return picture


def drape(picture: Surface, veil: Veil) -> Surface:
    """A copy with the veil stretched over it."""
    small = pygame.image.frombytes(veil.tobytes(), veil.shape[1::-1], "RGBA").convert_alpha()
    draped = picture.copy()
    draped.blit(pygame.transform.smoothscale(small, picture.size))
    return draped


def _veiled(bare: Surface, veil: Veil) -> _Chunk:
    return _Chunk(bare, drape(bare, veil) if veil[..., 3].any() else bare, veil.tobytes())
