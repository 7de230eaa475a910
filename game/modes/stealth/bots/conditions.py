"""The questions that the default adds: comparisons, and a memory of visited tiles."""

from typing import Annotated

from ai.compiled import kernel
from ai.records import Grid
from ai.trees.leaves import Leaves
from ai.trees.node_types import Span
from ai.trees.records import Mark
from game.modes.stealth.bots.danger import is_risky
from game.modes.stealth.rules import beside, gap_to, is_walled
from game.modes.stealth.world import FORESIGHT, MAX_SIDE, STAY, World
from game.sim.terrain import EAST, NORTH, SOUTH, WEST, Tile

CONDITIONS = Leaves()

Times = Annotated[int, Span(1, 100, usual=5)]
Wary = Annotated[int, Span(1, FORESIGHT)]
Near = Annotated[int, Span(2, 4)]


@kernel
def visits_to(world: World, way: int) -> int:
    """The way must be open, since nothing is remembered beyond the edge."""
    column, row = beside(world, way)
    return world.visits[row, column]


@kernel
def distance_left(world: World, way: int) -> int:
    """From where a step leads to the goal, along rows and columns and through any wall."""
    column, row = beside(world, way)
    return abs(world.goal_column - column) + abs(world.goal_row - row)


@kernel
def gap_to_walkers(world: World, way: int, steps_on: int) -> int:
    """From where a step leads to the nearest walker, now or after the step that it faces."""
    column, row = beside(world, way)
    least = MAX_SIDE
    for number in range(world.guard_count):
        if world.guards[number].walks:
            least = min(least, gap_to(world.guards[number], world.steps + steps_on, column, row))
    return least


@kernel
def _has_visited(world: World, tiles: Grid[Tile], way: int, times: int) -> bool:
    return not is_walled(world, tiles, way) and visits_to(world, way) >= times


@CONDITIONS.condition(reading="{:.0f} times")
@kernel
def been_here(world: World, mark: Mark, times: Times = 2) -> bool:
    """The agent has stood on its tile at least `times` times, counting now."""
    mark.reading = visits_to(world, STAY)
    return mark.reading >= times


@CONDITIONS.condition(reading="{:.0f} tiles")
@kernel
def goal_within(
    world: World, mark: Mark, steps: Annotated[int, Span(1, 2 * MAX_SIDE, usual=25)] = 5
) -> bool:
    """The goal would be at most `steps` away if there were no walls."""
    mark.reading = distance_left(world, STAY)
    return mark.reading <= steps


@CONDITIONS.condition()
@kernel
def goal_more_across(world: World) -> bool:
    """The goal is more columns away than rows."""
    return abs(world.goal_column - world.column) > abs(world.goal_row - world.row)


@CONDITIONS.condition()
@kernel
def walker_near(world: World, within: Near = 3) -> bool:
    """A walking guard is at most `within` tiles away. A diagonal counts as one."""
    return gap_to_walkers(world, STAY, 0) <= within


@CONDITIONS.condition()
@kernel
def walker_coming(world: World, within: Near = 3) -> bool:
    """The nearest walking guard is at most `within` tiles away, and faces a nearer tile."""
    return gap_to_walkers(world, STAY, 1) < gap_to_walkers(world, STAY, 0) <= within


@CONDITIONS.condition()
@kernel
def visited_north(world: World, tiles: Grid[Tile], times: Times = 1) -> bool:
    """The agent has stood on the next tile to the north at least `times` times."""
    return _has_visited(world, tiles, NORTH, times)


@CONDITIONS.condition()
@kernel
def visited_south(world: World, tiles: Grid[Tile], times: Times = 1) -> bool:
    """The agent has stood on the next tile to the south at least `times` times."""
    return _has_visited(world, tiles, SOUTH, times)


@CONDITIONS.condition()
@kernel
def visited_east(world: World, tiles: Grid[Tile], times: Times = 1) -> bool:
    """The agent has stood on the next tile to the east at least `times` times."""
    return _has_visited(world, tiles, EAST, times)


@CONDITIONS.condition()
@kernel
def visited_west(world: World, tiles: Grid[Tile], times: Times = 1) -> bool:
    """The agent has stood on the next tile to the west at least `times` times."""
    return _has_visited(world, tiles, WEST, times)


@CONDITIONS.condition()
@kernel
def risky_north(world: World, tiles: Grid[Tile], wary: Wary = 5) -> bool:
    """A step to the north could get it caught within `wary` steps."""
    return is_risky(world, tiles, NORTH, wary)


@CONDITIONS.condition()
@kernel
def risky_south(world: World, tiles: Grid[Tile], wary: Wary = 5) -> bool:
    """A step to the south could get it caught within `wary` steps."""
    return is_risky(world, tiles, SOUTH, wary)


@CONDITIONS.condition()
@kernel
def risky_east(world: World, tiles: Grid[Tile], wary: Wary = 5) -> bool:
    """A step to the east could get it caught within `wary` steps."""
    return is_risky(world, tiles, EAST, wary)


@CONDITIONS.condition()
@kernel
def risky_west(world: World, tiles: Grid[Tile], wary: Wary = 5) -> bool:
    """A step to the west could get it caught within `wary` steps."""
    return is_risky(world, tiles, WEST, wary)
