"""Drawing crowds: a picture at each of many points, in one call."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from pygame import Surface


def stamp(
    target: Surface,
    paint: Callable[..., Surface],
    pixels: NDArray[Any],
    *traits: NDArray[Any],
    blend: int = 0,
) -> None:
    """Centre `paint(*traits)` on each row of `pixels`. Traits are whole numbers from 0 to 255.

    It is asked once for each different picture, and should keep what it has painted.
    """
    if not len(pixels):
        return
    table = np.column_stack(traits).astype(np.int64)
    codes = table @ 256 ** np.arange(len(traits))
    _, firsts, which = np.unique(codes, return_index=True, return_inverse=True)
    pictures = [paint(*row) for row in table[firsts].tolist()]
    corners = _corners(pixels, np.array([picture.size for picture in pictures])[which])
    target.fblits(zip(map(pictures.__getitem__, which.tolist()), corners, strict=True), blend)


def stamp_alike(target: Surface, picture: Surface, pixels: NDArray[Any]) -> None:
    target.fblits((picture, corner) for corner in _corners(pixels, picture.size))


def _corners(centres: NDArray[Any], sizes: ArrayLike) -> list[list[int]]:
    corners: list[list[int]] = np.floor(centres - np.divide(sizes, 2) + 0.5).astype(int).tolist()
    return corners
