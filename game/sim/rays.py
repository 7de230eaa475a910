"""Rays across the tile grid, and line of sight."""

from ai.compiled import inlined, kernel
from ai.records import Grid
from game.sim.terrain import NEARBY, NEARBY_SIDE, Tile, blocks_at

_SAMPLES = 4
_FRACTION_BITS = 16


@kernel
def cast_ray(
    tiles: Grid[Tile], x: float, y: float, dx: float, dy: float, stopper: int
) -> tuple[float, int, int]:
    """Follow the segment from (x, y) to (x + dx, y + dy) until a tile blocks `stopper`.

    Returns the share of the segment that is clear, which is 1 if all of it is, and the column and
    row of the tile that stopped it. Every tile on the way is visited (Amanatides and Woo).
    """
    column, row = int(x), int(y)
    if column <= x + dx < column + 1 and row <= y + dy < row + 1:
        return 1.0, column, row
    share_per_column = 1.0 / (abs(dx) + 1e-300)
    share_per_row = 1.0 / (abs(dy) + 1e-300)
    column_step = 1 if dx >= 0.0 else -1
    row_step = 1 if dy >= 0.0 else -1
    next_column = (column + 1.0 - x if dx >= 0.0 else x - column) * share_per_column
    next_row = (row + 1.0 - y if dy >= 0.0 else y - row) * share_per_row
    while True:
        share = min(next_column, next_row)
        if share >= 1.0:
            return 1.0, column, row
        sideways = next_column < next_row
        column += column_step if sideways else 0
        row += 0 if sideways else row_step
        next_column += share_per_column if sideways else 0.0
        next_row += 0.0 if sideways else share_per_row
        if blocks_at(tiles, column, row) & stopper:
            return share, column, row


@kernel
def is_clear(tiles: Grid[Tile], x: float, y: float, to_x: float, to_y: float, of: int) -> bool:
    """Whether no tile between two points blocks `of`: `SIGHT`, `MOVEMENT` or both."""
    return cast_ray(tiles, x, y, to_x - x, to_y - y, of)[0] == 1.0


@inlined
def feel(tiles: Grid[Tile], x: float, y: float, way_x: float, way_y: float) -> float:
    """A short, coarse and very quick ray in a unit direction, sampled every half tile.

    Returns 1 if something bars driving at the first sample, falling to 0 if nothing does.
    """
    column, row = int(x), int(y)
    barred = tiles[row, column].surroundings
    one, stride = 1 << _FRACTION_BITS, (NEARBY << _FRACTION_BITS) / _SAMPLES
    across, down = int((x - column) * one) + NEARBY * one, int((y - row) * one) + NEARBY * one
    step_across, step_down = int(way_x * stride), int(way_y * stride)
    touched = nearness = 0
    for _ in range(_SAMPLES):
        across, down = across + step_across, down + step_down
        touched |= barred >> (down >> _FRACTION_BITS) * NEARBY_SIDE + (across >> _FRACTION_BITS) & 1
        nearness += touched
    return nearness / _SAMPLES
