"""Far goals are rounded to landmarks, so that a few hundred charts serve any number of units."""

from typing import Annotated, TypeVar

import numpy as np
from numpy.typing import NDArray

from ai.compiled import entry, inlined, kernel
from ai.records import Grid
from game.sim.ground import Ground
from game.sim.level import Level
from game.sim.rays import is_clear
from game.sim.routes import is_open_run, straightest_way
from game.sim.symmetry import inward
from game.sim.terrain import ALL_EXITS, MOVEMENT, Tile, centre_of
from game.sim.vectors import Vector, length

_NONE = -1
_LANDMARK_SPACING = 5
_AT_LANDMARK = 2.5
_IN_VIEW = 7.0  # nearer than this, it looks for a straight way


class Signpost:
    """One tile, as those who are sent there see it."""

    opening: Annotated[int, np.int32]  # the nearest tile that is open
    landmark: Annotated[int, np.int32]  # a tile in plain view of that one


AnySignpost = TypeVar("AnySignpost", bound=Signpost)


@inlined
def way_toward(
    ground: Ground, sign: Signpost, x: float, y: float, to_x: float, to_y: float
) -> Vector:
    """The direction in which to go for a point on open ground, whose tile has this `sign`."""
    distance = length(to_x - x, to_y - y) + 1e-9
    if distance > _IN_VIEW or not is_clear(ground.tiles, x, y, to_x, to_y, MOVEMENT):
        mark_x, mark_y = centre_of(ground.tiles, sign.landmark)
        is_close = max(abs(mark_x - x), abs(mark_y - y)) < _AT_LANDMARK
        goal = sign.opening if is_close else sign.landmark
        in_the_open = ground.tiles[int(y), int(x)].exits == ALL_EXITS
        if not (in_the_open and is_open_run(ground, x, y, goal)):
            return straightest_way(ground, x, y, goal)
    return (to_x - x) / distance, (to_y - y) / distance


def openings(level: Level) -> NDArray[np.intp]:
    """Spread the open tiles outward, a step at a time. A tie goes to the one further out."""
    rows, columns = np.indices(level.kinds.shape)
    remoteness = np.hypot(columns - (level.width - 1) / 2, 1.001 * (rows - (level.height - 1) / 2))
    tiles = np.argsort(remoteness, axis=None, kind="stable")
    ranks = np.where(level.walkable, np.argsort(tiles).reshape(level.kinds.shape), _NONE)
    while (ranks == _NONE).any():
        around = np.pad(ranks, 1, constant_values=_NONE)
        beside = (around[:-2, 1:-1], around[2:, 1:-1], around[1:-1, :-2], around[1:-1, 2:])
        ranks = np.where(ranks == _NONE, np.maximum.reduce(beside), ranks)
    return tiles[ranks]


@entry
def find_landmarks(tiles: Grid[Tile], plots: Grid[AnySignpost]) -> None:
    """The middle of each block of tiles, for those that have a straight way to it."""
    height, width = tiles.shape
    for row in range(height):
        for column in range(width):
            plot = plots[row, column]
            x, y = plot.opening % width + 0.5, plot.opening // width + 0.5
            left, top = _middle_of_block(x, width), _middle_of_block(y, height)
            is_open = not tiles[top, left].blocks & MOVEMENT
            is_plain = is_open and is_clear(tiles, x, y, left + 0.5, top + 0.5, MOVEMENT)
            plot.landmark = top * width + left if is_plain else plot.opening


@kernel
def _middle_of_block(at: float, side: int) -> int:
    block = side / (side // _LANDMARK_SPACING)
    return int(inward((inward(at, side) // block + 0.5) * block, side))
