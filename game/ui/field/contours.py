"""Hills, lakes and crags with smooth outlines, lit from the top left.

A quadratic B-spline through a tile and its eight neighbours gives a height at each of its pixels.
The heights of neighbouring tiles meet without a kink, so each tile can be painted by itself.
"""

from functools import cache, lru_cache
from typing import Any, NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from game.ui.cache import SurfaceCache
from game.ui.field.tiles import COLOURS, HILL, LOW_WALL, WALL, WATER
from game.ui.style import BLACK, Colour, mix


class _Relief(NamedTuple):
    """Colours at the outline, at the top of the slope, and inside."""

    ramp: tuple[Colour, Colour, Colour]
    steepness: float  # how strongly light shows the slope; below 0 for a hollow
    shadow: float  # that it casts
    grain: float


_RELIEFS = {
    HILL: _Relief((mix(COLOURS[HILL], BLACK, 0.25), COLOURS[HILL], COLOURS[HILL]), 0.5, 0.25, 0.05),
    LOW_WALL: _Relief(((118, 124, 132), (84, 92, 102), COLOURS[LOW_WALL]), 0.0, 0.0, 0.0),
    WATER: _Relief(((52, 112, 126), (22, 72, 92), COLOURS[WATER]), -0.2, 0.0, 0.0),
    WALL: _Relief(((50, 58, 78), COLOURS[WALL], mix(COLOURS[WALL], BLACK, 0.08)), 0.55, 0.75, 0.09),
}
_OUTLINE = 0.42  # low enough that a lone tile nearly fills its square
_RAMP = (_OUTLINE, 0.72, 0.9)
_LEVELS, _WAVES = 256, 40
_BITS = 1 << np.arange(9).reshape(3, 3)


def lay_contours(ground: Surface, window: NDArray[np.uint8], kind: int, side: int) -> None:
    """`window` is the kinds of the ground's tiles, with a ring of their neighbours."""
    if (is_kind := window == kind).any():
        patterns = np.tensordot(np.lib.stride_tricks.sliding_window_view(is_kind, (3, 3)), _BITS)
        rows, columns = np.nonzero(patterns)
        found = np.column_stack([patterns[rows, columns], columns * side, rows * side]).tolist()
        ground.fblits((_contoured(kind, side, pattern), (x, y)) for pattern, x, y in found)


@SurfaceCache(32 << 20)
def _contoured(kind: int, side: int, pattern: int) -> Surface:
    relief, around = _RELIEFS[kind], (pattern & _BITS > 0).astype(np.float32)
    weights, rates = _spline(side)
    height = weights @ around @ weights.T
    light = 0.5 * weights @ around @ rates.T + 0.85 * rates @ around @ weights.T
    cover = ((height - _OUTLINE) * side / 0.8 + 0.5).clip(0, 1)
    shade = relief.shadow * (-light).clip(0) * np.sqrt((height / _OUTLINE).clip(0, 1))
    opacity = cover + (1 - cover) * shade.clip(max=1)
    slope = ((_RAMP[-1] - height) / (_RAMP[-1] - _RAMP[1])).clip(0, 1)
    gain = (1 + relief.steepness * light * slope) * cover / np.maximum(opacity, 1e-6)
    gain *= 1 + relief.grain * _grain(side)
    colours = _ramp(kind).take((height * (_LEVELS - 1)).astype(int), axis=0) * gain[..., None]
    pixels = np.dstack([colours, 255 * opacity]).clip(0, 255).astype(np.uint8)
    return pygame.image.frombytes(pixels.tobytes(), (side, side), "RGBA").convert_alpha()


@lru_cache(maxsize=4)
def _spline(side: int) -> tuple[NDArray[Any], NDArray[Any]]:
    """For each pixel across a tile, the weights of three tiles, and how fast those change."""
    at = (np.arange(side, dtype=np.float32) + 0.5) / side
    weights = np.column_stack([(1 - at) ** 2 / 2, 0.5 + at * (1 - at), at**2 / 2])
    return weights, np.column_stack([at - 1, 1 - 2 * at, at])


@cache
def _ramp(kind: int) -> NDArray[Any]:
    heights, channels = np.linspace(0, 1, _LEVELS), zip(*_RELIEFS[kind].ramp, strict=True)
    return np.column_stack([np.interp(heights, _RAMP, it) for it in channels]).astype(np.float32)


@lru_cache(maxsize=4)
def _grain(side: int) -> NDArray[Any]:
    """Roughness of about -1 to 1, as a sum of waves that repeat from tile to tile."""
    random, at = np.random.default_rng(0), 2 * np.pi * np.arange(side) / side
    waves = (
        np.sin(across * at + down * at[:, None] + random.uniform(0, 2 * np.pi))
        for across, down in random.integers(-9, 10, (_WAVES, 2)).tolist()
    )
    grain: NDArray[Any] = np.sum(list(waves), axis=0) / _WAVES**0.5
    return grain
