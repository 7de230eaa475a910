"""The map-sized state of a match: its tiles, and the routes worked out over them."""

from typing import Annotated, Any, NamedTuple, cast

import numpy as np

from ai.compiled import entry, kernel
from ai.records import Byte, Float, Grid, Int, Slots, as_array, new_grid, new_slots
from game.sim.terrain import Tile, block_square, lay_tiles, survey

NO_GOAL = -1
_MOST_WAYPOINTS = 4 << 20  # about 100 MB, which only the largest maps reach

TileNumber = Annotated[int, np.uint32]
Step = Annotated[int, np.int8]


class Chart:
    """Names the goal that one row of waypoints leads to."""

    goal: Int
    row: Int


class Waypoint:
    """One tile on one chart."""

    distance: Float  # of the shortest route to the goal; infinite where there is none
    straight_queue: TileNumber  # working space for the search
    diagonal_queue: TileNumber
    step_x: Step  # to the next tile on that route
    step_y: Step
    exits: Byte  # the tile's own, at hand for the search


class Ground(NamedTuple):
    """`charts` and `waypoints` are a cache: emptying it never changes a result."""

    tiles: Grid[Tile]
    charts: Slots[Chart]  # the most recently used first
    waypoints: Slots[Slots[Waypoint]]  # by row and tile


def lay_ground(kinds: Grid[int], most_charts: int = 32) -> Ground:
    """Fresh ground for a grid of indices into `TILE_KINDS`."""
    tiles = lay_tiles(kinds)
    survey_all(tiles)
    area = as_array(tiles).size
    charts = new_slots(Chart, min(most_charts, _MOST_WAYPOINTS // area))
    as_array(charts)["goal"], as_array(charts)["row"] = NO_GOAL, range(len(charts))
    return Ground(tiles, charts, cast(Any, new_grid(Waypoint, len(charts), area)))


@kernel
def change_tile(ground: Ground, column: int, row: int, blocks: int) -> None:
    """Raise or remove an obstacle in mid-match."""
    block_square(ground.tiles, column, row, 1, blocks)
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
def survey_all(tiles: Grid[Tile]) -> None:
    survey(tiles, 0, 0, tiles.shape[1], tiles.shape[0])
