"""Pierce's leaves: four moves, and three questions about each of the four directions."""

from ai.compiled import kernel
from ai.records import Grid
from ai.trees.leaves import Leaves
from ai.trees.records import Mark
from ai.trees.status import RUNNING, SUCCESS, Progress
from game.modes.stealth.rules import is_walled
from game.modes.stealth.world import ROUND, SIGHT, World
from game.sim.terrain import EAST, NORTH, SOUTH, STEP_COLUMNS, STEP_ROWS, WEST, Tile

PIERCE = Leaves()
MOVE = "move"  # the one kind of order


@kernel
def go(world: World, mark: Mark, way: int) -> int:
    """A move runs for one step, and succeeds at the next decision."""
    if mark.status == RUNNING:
        return SUCCESS
    world.order, world.has_order = way, True
    return RUNNING


@kernel
def _sees_guard(world: World, way: int) -> bool:
    now = world.steps % ROUND
    for number in range(world.guard_count):
        guard = world.guards[number]
        across, down = guard.columns[now] - world.column, guard.rows[now] - world.row
        ahead = across * STEP_COLUMNS[way] + down * STEP_ROWS[way]
        if 0 < ahead <= SIGHT and ahead == abs(across) + abs(down):
            return True
    return False


@PIERCE.action(order=MOVE)
@kernel
def north(world: World, mark: Mark) -> Progress:
    """Steps up, whatever is there."""
    return go(world, mark, NORTH)


@PIERCE.action(order=MOVE)
@kernel
def south(world: World, mark: Mark) -> Progress:
    """Steps down, whatever is there."""
    return go(world, mark, SOUTH)


@PIERCE.action(order=MOVE)
@kernel
def east(world: World, mark: Mark) -> Progress:
    """Steps right, whatever is there."""
    return go(world, mark, EAST)


@PIERCE.action(order=MOVE)
@kernel
def west(world: World, mark: Mark) -> Progress:
    """Steps left, whatever is there."""
    return go(world, mark, WEST)


@PIERCE.condition()
@kernel
def wall_north(world: World, tiles: Grid[Tile]) -> bool:
    """The next tile to the north is a wall, or off the map."""
    return is_walled(world, tiles, NORTH)


@PIERCE.condition()
@kernel
def wall_south(world: World, tiles: Grid[Tile]) -> bool:
    """The next tile to the south is a wall, or off the map."""
    return is_walled(world, tiles, SOUTH)


@PIERCE.condition()
@kernel
def wall_east(world: World, tiles: Grid[Tile]) -> bool:
    """The next tile to the east is a wall, or off the map."""
    return is_walled(world, tiles, EAST)


@PIERCE.condition()
@kernel
def wall_west(world: World, tiles: Grid[Tile]) -> bool:
    """The next tile to the west is a wall, or off the map."""
    return is_walled(world, tiles, WEST)


@PIERCE.condition()
@kernel
def guard_north(world: World) -> bool:
    """A guard is within three tiles, due north."""
    return _sees_guard(world, NORTH)


@PIERCE.condition()
@kernel
def guard_south(world: World) -> bool:
    """A guard is within three tiles, due south."""
    return _sees_guard(world, SOUTH)


@PIERCE.condition()
@kernel
def guard_east(world: World) -> bool:
    """A guard is within three tiles, due east."""
    return _sees_guard(world, EAST)


@PIERCE.condition()
@kernel
def guard_west(world: World) -> bool:
    """A guard is within three tiles, due west."""
    return _sees_guard(world, WEST)


@PIERCE.condition()
@kernel
def goal_north(world: World) -> bool:
    """The goal is further north than the agent."""
    return world.goal_row < world.row


@PIERCE.condition()
@kernel
def goal_south(world: World) -> bool:
    """The goal is further south than the agent."""
    return world.goal_row > world.row


@PIERCE.condition()
@kernel
def goal_east(world: World) -> bool:
    """The goal is further east than the agent."""
    return world.goal_column > world.column


@PIERCE.condition()
@kernel
def goal_west(world: World) -> bool:
    """The goal is further west than the agent."""
    return world.goal_column < world.column
