"""The tile grid: what each tile blocks, and how that changes during a match."""

from typing import Annotated, NamedTuple

import numpy as np

from ai.compiled import kernel
from ai.records import Byte, Grid, as_array, new_grid

MOVEMENT = 1
SIGHT = 2  # and whatever flies along a line of sight
SOLID = MOVEMENT | SIGHT

# The eight ways out of a tile, in the order of the bits of `Tile.exits`.
EAST, SOUTH, WEST, NORTH, SOUTH_EAST, SOUTH_WEST, NORTH_WEST, NORTH_EAST = range(8)
STEP_COLUMNS = np.array([1, 0, -1, 0, 1, -1, -1, 1])
STEP_ROWS = np.array([0, 1, 0, -1, 1, 1, -1, -1])
ALL_EXITS = 0xFF

NEARBY = 2  # `Tile.surroundings` covers a square that reaches this far, row by row
NEARBY_SIDE = 2 * NEARBY + 1
# For each way, the surroundings that must be open: the tile that it leads to and those it passes.
_BITS = 1 << np.arange(NEARBY_SIDE**2).reshape(NEARBY_SIDE, NEARBY_SIDE)
_TO_ROWS, _TO_COLUMNS = NEARBY + STEP_ROWS, NEARBY + STEP_COLUMNS
_CLEARANCES = _BITS[_TO_ROWS, _TO_COLUMNS] | _BITS[_TO_ROWS, NEARBY] | _BITS[NEARBY, _TO_COLUMNS]


class Tile:
    blocks: Byte
    strength: Byte  # the damage that crumbles it; 0 if nothing does
    height: Byte
    exits: Byte  # derived: the steps that lead to open ground and cut no corner
    surroundings: Annotated[int, np.uint32]  # derived: a bit for each tile nearby that bars driving


class TileKind(NamedTuple):
    blocks: int
    strength: int = 0
    height: int = 0


TILE_KINDS = {
    "floor": TileKind(0),
    "wall": TileKind(SOLID),
    "water": TileKind(MOVEMENT),
    "cover": TileKind(SOLID, strength=4),
    "hill": TileKind(0, height=1),
    "low wall": TileKind(MOVEMENT),
}


@kernel
def blocks_at(tiles: Grid[Tile], column: int, row: int) -> int:
    """What a tile blocks. Beyond the edge, everything is solid."""
    if 0 <= row < tiles.shape[0] and 0 <= column < tiles.shape[1]:
        return tiles[row, column].blocks
    return SOLID


@kernel
def tile_at(tiles: Grid[Tile], x: float, y: float) -> int:
    """The number of the tile under a point on the map, counting along the rows."""
    return int(y) * tiles.shape[1] + int(x)


@kernel
def centre_of(tiles: Grid[Tile], tile: int) -> tuple[float, float]:
    row = tile // tiles.shape[1]
    return tile - row * tiles.shape[1] + 0.5, row + 0.5


@kernel
def survey(tiles: Grid[Tile], left: int, top: int, right: int, bottom: int) -> None:
    """Work out the derived fields for a rectangle, whose right and bottom are exclusive."""
    for row in range(max(top, 0), min(bottom, tiles.shape[0])):
        for column in range(max(left, 0), min(right, tiles.shape[1])):
            barred = exits = 0
            for down in range(NEARBY_SIDE):
                for across in range(NEARBY_SIDE):
                    blocks = blocks_at(tiles, column + across - NEARBY, row + down - NEARBY)
                    barred |= (blocks & MOVEMENT != 0) << down * NEARBY_SIDE + across
            for way in range(8):
                exits |= (barred & _CLEARANCES[way] == 0) << way
            tiles[row, column].surroundings, tiles[row, column].exits = barred, exits


@kernel
def block_square(tiles: Grid[Tile], left: int, top: int, side: int, blocks: int) -> None:
    """Change what a square of tiles blocks."""
    for row in range(top, top + side):
        for column in range(left, left + side):
            tiles[row, column].blocks = blocks
    survey(tiles, left - NEARBY, top - NEARBY, left + side + NEARBY, top + side + NEARBY)


def lay_tiles(kinds: Grid[int]) -> Grid[Tile]:
    """Tiles for a grid of indices into `TILE_KINDS`. They are not yet surveyed."""
    table = np.array(list(TILE_KINDS.values()), np.uint8)
    tiles = new_grid(Tile, *kinds.shape)
    for field, values in zip(TileKind._fields, table.T, strict=True):
        as_array(tiles)[field] = values[as_array(kinds)]
    return tiles
