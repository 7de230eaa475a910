"""The rules of one step."""

from ai.compiled import kernel
from ai.records import Grid
from game.modes.outcome import Outcome
from game.modes.stealth.world import REACH, ROUND, STAY, Guard, World
from game.sim.terrain import MOVEMENT, STEP_COLUMNS, STEP_ROWS, Tile, blocks_at


@kernel
def beside(world: World, way: int) -> tuple[int, int]:
    """The column and row that a step leads to."""
    if way == STAY:
        return world.column, world.row
    return world.column + STEP_COLUMNS[way], world.row + STEP_ROWS[way]


@kernel
def is_walled(world: World, tiles: Grid[Tile], way: int) -> bool:
    column, row = beside(world, way)
    return blocks_at(tiles, column, row) & MOVEMENT != 0


@kernel
def gap_to(guard: Guard, step: int, column: int, row: int) -> int:
    """How far a guard is from a tile after so many steps. A diagonal counts as one."""
    return max(abs(guard.columns[step % ROUND] - column), abs(guard.rows[step % ROUND] - row))


@kernel
def is_watched(world: World, step: int, column: int, row: int) -> bool:
    """Whether a tile is in a guard's block after so many steps."""
    for number in range(world.guard_count):
        if gap_to(world.guards[number], step, column, row) <= REACH:
            return True
    return False


@kernel
def take_step(world: World, tiles: Grid[Tile], way: int) -> None:
    """The agent moves, and then the guards do. Walking into a wall wastes the step."""
    if is_walled(world, tiles, way):
        way = STAY
    if way != STAY:
        world.heading = way
    world.column, world.row = beside(world, way)
    world.visits[world.row, world.column] += 1
    world.trail[world.steps] = way
    walked_in = is_watched(world, world.steps, world.column, world.row)
    world.steps += 1
    if not walked_in and world.column == world.goal_column and world.row == world.goal_row:
        world.outcome = Outcome.WIN.value
    elif walked_in or is_watched(world, world.steps, world.column, world.row):
        world.outcome = Outcome.LOSS.value
    elif world.steps == world.step_limit:
        world.outcome = Outcome.DRAW.value
