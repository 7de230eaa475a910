"""The map-sized state of a match: its tiles, and the routes worked out over them."""

from typing import Annotated, NamedTuple

import numpy as np

from ai.compiled import entry, kernel
from ai.records import Float, Grid, Int, Slots, as_array, new_grid, new_slots
from game.sim.terrain import Tile, lay_tiles, refresh_exits

NO_GOAL = -1
_MOST_CHARTS = 12
_MOST_WAYPOINTS = 4 << 20  # about 100 MB, which only the largest maps reach

TileNumber = Annotated[int, np.uint32]


class Chart:
    """Names the goal that one row of waypoints leads to."""

    goal: Int
    last_used: Float


class Waypoint:
    """One tile on one chart."""

    distance: Float  # of the shortest route to the goal; infinite where there is none
    next_tile: TileNumber
    straight_queue: TileNumber  # working space for the search
    diagonal_queue: TileNumber


class Ground(NamedTuple):
    """`charts` and `waypoints` are a cache: emptying it never changes a result."""

    tiles: Grid[Tile]
    charts: Slots[Chart]
    waypoints: Grid[Waypoint]  # by chart and tile


def lay_ground(kinds: Grid[int]) -> Ground:
    """Fresh ground for a grid of indices into `TILE_KINDS`."""
    tiles = lay_tiles(kinds)
    derive_exits(tiles)
    area = as_array(tiles).size
    charts = new_slots(Chart, min(_MOST_CHARTS, _MOST_WAYPOINTS // area))
    as_array(charts)["goal"] = NO_GOAL
    return Ground(tiles, charts, new_grid(Waypoint, len(charts), area))


@kernel
def change_tile(ground: Ground, column: int, row: int, blocks: int) -> None:
    """Raise or remove an obstacle in mid-match."""
    ground.tiles[row, column].blocks = blocks
    refresh_exits(ground.tiles, column - 1, row - 1, column + 2, row + 2)
    for chart in range(len(ground.charts)):
        ground.charts[chart].goal = NO_GOAL


@kernel
def wear_tile(ground: Ground, column: int, row: int, damage: int) -> bool:
    """Damage a tile, if it is on the map and can crumble. Returns whether it did crumble."""
    rows, columns = ground.tiles.shape
    if not (0 <= row < rows and 0 <= column < columns) or ground.tiles[row, column].strength == 0:
        return False
    tile = ground.tiles[row, column]
    tile.strength = max(0, tile.strength - damage)
    if tile.strength == 0:
        change_tile(ground, column, row, 0)
    return tile.strength == 0


@entry
def derive_exits(tiles: Grid[Tile]) -> None:
    refresh_exits(tiles, 0, 0, tiles.shape[1], tiles.shape[0])
