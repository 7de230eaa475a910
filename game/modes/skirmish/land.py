"""A level made ready for skirmishes. Matches on one level share it, and so share its routes."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ai.compiled import entry, kernel
from ai.records import Grid, as_array, new_grid
from game.modes.skirmish.symmetry import inward
from game.modes.skirmish.world import NONE, Plot
from game.sim.ground import Ground, lay_ground
from game.sim.level import Level
from game.sim.rays import is_clear
from game.sim.terrain import MOVEMENT, Tile

_MOST_CHARTS = 256
_LANDMARK_SPACING = 5


class Land(NamedTuple):
    ground: Ground  # no match changes its tiles
    plots: Grid[Plot]


@lru_cache(maxsize=8)
def land_of(level: Level) -> Land:
    ground = lay_ground(level.kinds, _MOST_CHARTS)
    plots = new_grid(Plot, level.height, level.width)
    fields = as_array(plots)
    fields["occupant"] = fields["spot"] = NONE
    fields["barred"], fields["height"] = ~level.walkable, as_array(ground.tiles)["height"]
    for number, (column, row) in enumerate(level.marks.get("metal", ())):
        fields["spot"][row, column] = number
        fields["reserved"][max(row - 1, 0) : row + 2, max(column - 1, 0) : column + 2] = True
    fields["opening"] = _openings(level)
    find_landmarks(ground.tiles, plots)
    return Land(ground, plots)


def _openings(level: Level) -> NDArray[np.intp]:
    """Spread the open tiles outward, a step at a time. A tie goes to the one further out."""
    rows, columns = np.indices(level.kinds.shape)
    remoteness = np.hypot(columns - (level.width - 1) / 2, 1.001 * (rows - (level.height - 1) / 2))
    tiles = np.argsort(remoteness, axis=None, kind="stable")
    ranks = np.where(level.walkable, np.argsort(tiles).reshape(level.kinds.shape), NONE)
    while (ranks == NONE).any():
        around = np.pad(ranks, 1, constant_values=NONE)
        beside = (around[:-2, 1:-1], around[2:, 1:-1], around[1:-1, :-2], around[1:-1, 2:])
        ranks = np.where(ranks == NONE, np.maximum.reduce(beside), ranks)
    return tiles[ranks]


@entry
def find_landmarks(tiles: Grid[Tile], plots: Grid[Plot]) -> None:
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
