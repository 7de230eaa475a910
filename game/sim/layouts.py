"""Seeded layouts that are fair, because they are symmetric, and connected by construction."""

from collections.abc import Callable, Iterable
from random import Random

import numpy as np
from numpy.typing import NDArray

from game.sim.level import KIND_NUMBERS, Place

Kinds = NDArray[np.uint8]
Symmetry = Callable[[Kinds], Kinds]

_CORRIDOR = 2  # tiles left open around every obstacle, and along the edge
_CLEARING = 2  # tiles left open around every mark
_TILES_PER_ATTEMPT = 9
_MATERIALS = ("wall", "wall", "wall", "cover", "cover", "water")


def mirrored(kinds: Kinds) -> Kinds:
    return kinds[:, ::-1]


def half_turned(kinds: Kinds) -> Kinds:
    return kinds[::-1, ::-1]


def scatter_obstacles(
    width: int,
    height: int,
    symmetry: Symmetry,
    marks: Iterable[Place],
    random: Random,
    shaper: Callable[[Random], Kinds] | None = None,
    attempts: int | None = None,
) -> Kinds:
    """Obstacles in symmetric pairs. None has a hole or touches another, so none encloses floor."""
    kinds = np.zeros((height, width), np.uint8)
    taken = np.ones_like(kinds)
    taken[_CORRIDOR:-_CORRIDOR, _CORRIDOR:-_CORRIDOR] = 0
    for column, row in marks:
        taken[_around(column, row, 1, 1, _CLEARING)] = 1
    for _ in range(width * height // _TILES_PER_ATTEMPT if attempts is None else attempts):
        shape = (shaper or _shape)(random)
        rows, columns = shape.shape
        left, top = random.randrange(width - columns), random.randrange(height - rows)
        footprint = _around(left, top, columns, rows, 0)
        if taken[footprint].any():
            continue
        margin = _around(left, top, columns, rows, _CORRIDOR)
        before = taken[margin].copy()
        taken[margin] = 1
        if symmetry(taken)[footprint].any():  # too near its own twin
            taken[margin] = before
            continue
        symmetry(taken)[margin] = 1
        kinds[footprint] = symmetry(kinds)[footprint] = shape
    return kinds


def _around(left: int, top: int, columns: int, rows: int, margin: int) -> tuple[slice, slice]:
    return (
        slice(max(top - margin, 0), top + rows + margin),
        slice(max(left - margin, 0), left + columns + margin),
    )


def _shape(random: Random) -> Kinds:
    """A pool, a block, a bar or a corner, in any orientation."""
    material = random.choice(_MATERIALS)
    thickness, span = random.choice(((2, 2), (2, 3), (1, 3), (1, 4), (1, 5), (3, 3), (3, 4)))
    shape = np.full((thickness, span), KIND_NUMBERS[material], np.uint8)
    if thickness == 3 and material != "water":
        shape[1:, 1:] = KIND_NUMBERS["floor"]
    if material == "wall" and span >= 4:
        shape[0, -2:] = KIND_NUMBERS["cover"]
    return np.rot90(shape, random.randrange(4))
