"""Feeling a way round an obstacle, with one hand on it."""

from typing import Annotated

from ai.compiled import kernel
from ai.records import Grid
from ai.trees.leaves import Leaves
from ai.trees.node_types import Span
from ai.trees.records import Mark
from ai.trees.status import FAILURE, RUNNING, SUCCESS
from game.modes.stealth.bots.conditions import Wary, distance_left, visits_to
from game.modes.stealth.bots.danger import is_risky
from game.modes.stealth.bots.moves import LEFT, RIGHT, beeline
from game.modes.stealth.bots.pierce import MOVE
from game.modes.stealth.rules import beside, gap_to, is_walled
from game.modes.stealth.world import REACH, STAY, WAYS, World
from game.sim.terrain import Tile

SKIRTING = Leaves()

Patience = Annotated[int, Span(0, 100, usual=20)]

_LOOSE = -1  # as the way to try first: it has nothing in hand, and faces the goal
_BEGAN = "began {:.0f} away"


@kernel
def _is_barred(world: World, tiles: Grid[Tile], way: int, wary: int) -> bool:
    """By a wall, by the block of a guard who stands, or within `wary` steps by a walker."""
    column, row = beside(world, way)
    for number in range(world.guard_count):
        guard = world.guards[number]
        if not guard.walks and gap_to(guard, 0, column, row) <= REACH:
            return True
    return is_walled(world, tiles, way) or is_risky(world, tiles, way, wary)


@kernel
def _is_off_map(world: World, tiles: Grid[Tile], way: int) -> bool:
    column, row = beside(world, way)
    return not (0 <= row < tiles.shape[0] and 0 <= column < tiles.shape[1])


@kernel
def _toward_goal(world: World) -> int:
    best = 0
    for way in range(1, WAYS):
        if beeline(world, way) < beeline(world, best):
            best = way
    return best


@kernel
def _feel(world: World, tiles: Grid[Tile], first: int, side: int, wary: int) -> int:
    """The first way, turning to one side, that is open or else leads off the map."""
    for turns in range(WAYS):
        way = (first + turns * side) % WAYS
        if turns > 0 and _is_off_map(world, tiles, way):
            return way
        if not _is_barred(world, tiles, way, wary):
            return way
    return STAY


@kernel
def _has_lost_touch(world: World, tiles: Grid[Tile], way: int, side: int, wary: int) -> bool:
    """Two turns running toward its hand mean that the obstacle has walked off."""
    last, before = world.trail[max(world.steps - 1, 0)], world.trail[max(world.steps - 2, 0)]
    is_circling = last == (way + side) % WAYS and before == (last + side) % WAYS
    return is_circling and _feel(world, tiles, way, side, wary) == way


@kernel
def _skirt(world: World, tiles: Grid[Tile], mark: Mark, side: int, wary: int, patience: int) -> int:
    """The mark keeps how far off it began, the way to try first, and whether it has turned back."""
    if mark.status != RUNNING:
        if not _is_barred(world, tiles, _toward_goal(world), wary):
            return FAILURE
        mark.reading, mark.count = distance_left(world, STAY), _LOOSE
    elif distance_left(world, STAY) < mark.reading:
        return SUCCESS
    can_wait = visits_to(world, STAY) <= patience and not is_risky(world, tiles, STAY, wary)
    side, shyness = WAYS - side if mark.time else side, 0 if can_wait else wary
    if mark.count != _LOOSE and _has_lost_touch(world, tiles, mark.count, side, shyness):
        mark.count = _LOOSE
    first = _toward_goal(world) if mark.count == _LOOSE else mark.count
    way = _feel(world, tiles, first, side, shyness)
    if _is_off_map(world, tiles, way):
        side, mark.time = WAYS - side, 1 - mark.time
        mark.count = (way + side) % WAYS
        way = _feel(world, tiles, mark.count, side, shyness)
    if way == STAY or _is_off_map(world, tiles, way):
        return FAILURE
    if is_risky(world, tiles, way, wary):
        way = STAY
    elif mark.count != _LOOSE or way != first:
        mark.count = (way + WAYS - side) % WAYS
    world.order, world.has_order = way, True
    return RUNNING


@SKIRTING.action(order=MOVE, reading=_BEGAN)
@kernel
def skirt_left(
    world: World, tiles: Grid[Tile], mark: Mark, wary: Wary = 5, patience: Patience = 5
) -> int:
    """Turns left at whatever bars the way, and follows it until the goal is nearer than it was.

    It waits `patience` steps for a walker to pass. At the edge of the map it changes hands, and
    keeps to that side from then on. It fails if nothing bars the way, or everything does.
    """
    return _skirt(world, tiles, mark, LEFT, wary, patience)


@SKIRTING.action(order=MOVE, reading=_BEGAN)
@kernel
def skirt_right(
    world: World, tiles: Grid[Tile], mark: Mark, wary: Wary = 5, patience: Patience = 5
) -> int:
    """As `skirtLeft`, but it turns right."""
    return _skirt(world, tiles, mark, RIGHT, wary, patience)
