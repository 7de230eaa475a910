"""The moves that the default adds. Each looks at the four tiles next to the agent, and no more."""

from typing import Annotated

from ai.compiled import kernel
from ai.records import Grid
from ai.trees.leaves import Leaves
from ai.trees.node_types import Span
from ai.trees.records import Mark
from ai.trees.status import FAILURE, RUNNING, Progress
from game.modes.stealth.bots.conditions import Near, Wary, distance_left, gap_to_walkers, visits_to
from game.modes.stealth.bots.danger import is_risky, safe_steps
from game.modes.stealth.bots.pierce import MOVE, go
from game.modes.stealth.rules import beside, is_walled
from game.modes.stealth.world import FORESIGHT, MAX_SIDE, STAY, WAYS, World
from game.sim.terrain import Tile

MOVES = Leaves()

Visits = Annotated[int, Span(0, 100, usual=3)]

_NOWHERE = -1
RIGHT, LEFT = 1, 3  # quarter turns, clockwise
_ANY = 1 << 20


@kernel
def _is_clear(world: World, tiles: Grid[Tile], way: int, visits: int, wary: int) -> bool:
    if is_walled(world, tiles, way):
        return False
    return visits_to(world, way) <= visits and not is_risky(world, tiles, way, wary)


@kernel
def beeline(world: World, way: int) -> int:
    """The square of the straight line from where a step leads to the goal."""
    column, row = beside(world, way)
    return (world.goal_column - column) ** 2 + (world.goal_row - row) ** 2


@kernel
def _go_if_any(world: World, mark: Mark, way: int) -> int:
    return FAILURE if way == _NOWHERE and mark.status != RUNNING else go(world, mark, way)


@kernel
def _turn(world: World, tiles: Grid[Tile], mark: Mark, turns: int, visits: int, wary: int) -> int:
    way = (world.heading + turns) % WAYS
    return _go_if_any(world, mark, way if _is_clear(world, tiles, way, visits, wary) else _NOWHERE)


@MOVES.action(order=MOVE)
@kernel
def wait(world: World, mark: Mark) -> Progress:
    """Lets one step go by."""
    return go(world, mark, STAY)


@MOVES.action(order=MOVE)
@kernel
def approach(
    world: World, tiles: Grid[Tile], mark: Mark, visits: Visits = 0, wary: Wary = 5
) -> int:
    """Steps nearer to the goal, onto a clear tile. Fails if there is none."""
    best, least = _NOWHERE, _ANY
    for way in range(WAYS):
        is_nearer = distance_left(world, way) < distance_left(world, STAY)
        if is_nearer and beeline(world, way) < least and _is_clear(world, tiles, way, visits, wary):
            best, least = way, beeline(world, way)
    return _go_if_any(world, mark, best)


@MOVES.action(order=MOVE)
@kernel
def explore(world: World, tiles: Grid[Tile], mark: Mark, wary: Wary = 5) -> int:
    """Steps onto the clear tile that it has visited least: ahead, in a tie. Fails if none is."""
    best, fewest = _NOWHERE, _ANY
    for turns in range(WAYS):
        way = (world.heading + turns) % WAYS
        if _is_clear(world, tiles, way, fewest - 1, wary):
            best, fewest = way, visits_to(world, way)
    return _go_if_any(world, mark, best)


@MOVES.action(order=MOVE)
@kernel
def ahead(world: World, tiles: Grid[Tile], mark: Mark, visits: Visits = 0, wary: Wary = 5) -> int:
    """Steps the way that it last went, or fails if that tile is not clear."""
    return _turn(world, tiles, mark, 0, visits, wary)


@MOVES.action(order=MOVE)
@kernel
def left(world: World, tiles: Grid[Tile], mark: Mark, visits: Visits = 0, wary: Wary = 5) -> int:
    """Steps to its own left, or fails if that tile is not clear."""
    return _turn(world, tiles, mark, LEFT, visits, wary)


@MOVES.action(order=MOVE)
@kernel
def right(world: World, tiles: Grid[Tile], mark: Mark, visits: Visits = 0, wary: Wary = 5) -> int:
    """Steps to its own right, or fails if that tile is not clear."""
    return _turn(world, tiles, mark, RIGHT, visits, wary)


@MOVES.action(order=MOVE)
@kernel
def evade(world: World, tiles: Grid[Tile], mark: Mark, within: Near = 3) -> int:
    """Takes the step that is safe for longest. Fails unless a walker is `within` so many tiles."""
    best, safest = _NOWHERE, 0
    if gap_to_walkers(world, STAY, 0) <= within:
        for way in range(WAYS + 1):
            if not is_walled(world, tiles, way):
                lasts = safe_steps(world, tiles, way, FORESIGHT)
                safety = lasts * MAX_SIDE + gap_to_walkers(world, way, 1)
                if safety > safest:
                    best, safest = way, safety
    return _go_if_any(world, mark, best)
