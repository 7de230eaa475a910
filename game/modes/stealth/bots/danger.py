"""Judging one step by the walkers' next few, which a person sees as dots on the floor."""

from ai.compiled import kernel
from ai.records import Grid
from game.modes.stealth.rules import beside, is_watched
from game.modes.stealth.world import STAY, World
from game.sim.terrain import MOVEMENT, STEP_COLUMNS, STEP_ROWS, Tile, blocks_at


@kernel
def _lasts(world: World, tiles: Grid[Tile], way: int, flight: int, most: int) -> int:
    column, row = beside(world, way)
    across, down = (0, 0) if flight == STAY else (STEP_COLUMNS[flight], STEP_ROWS[flight])
    for steps in range(most):
        now = world.steps + steps
        if is_watched(world, now, column, row) or is_watched(world, now + 1, column, row):
            return steps
        if not blocks_at(tiles, column + across, row + down) & MOVEMENT:
            column, row = column + across, row + down
    return most


@kernel
def safe_steps(world: World, tiles: Grid[Tile], way: int, most: int) -> int:
    """How long, up to `most`, it lasts if it takes this step and then stands or runs straight."""
    longest = 0
    for flight in range(STAY, -1, -1):
        longest = max(longest, _lasts(world, tiles, way, flight, most))
        if longest in (0, most):
            break
    return longest


@kernel
def is_risky(world: World, tiles: Grid[Tile], way: int, wary: int) -> bool:
    return safe_steps(world, tiles, way, wary) < wary
