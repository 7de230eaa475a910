"""Actions that move a tank. Of those that run in one decision, the last has its way.

An action with `seconds` runs for that long and then succeeds; with 0 it succeeds at once.
"""

from typing import Annotated

from ai.compiled import kernel
from ai.trees.leaves import Leaves
from ai.trees.node_types import Span
from ai.trees.records import Mark
from ai.trees.status import RUNNING, SUCCESS, Progress
from game.modes.tanks.bots.conditions import dash_ready
from game.modes.tanks.bots.steering import change_whim, go_to, head, head_round, is_open
from game.modes.tanks.bots.units import Seconds, Share, Tiles
from game.modes.tanks.world import Tank, World
from game.sim.dice import roll
from game.sim.ground import Ground
from game.sim.rays import is_clear
from game.sim.terrain import MOVEMENT, SIGHT, STEP_COLUMNS, STEP_ROWS, tile_at
from game.sim.ticks import TICKS_PER_SECOND
from game.sim.vectors import length, offset_from

MANOEUVRES = Leaves()

_move = MANOEUVRES.action(order="move")
_timed_move = MANOEUVRES.action(order="move", reading="{:.1f} s left")
_COVER_RANGE = 3


@kernel
def _keep_up(world: World, mark: Mark, seconds: float) -> int:
    if mark.status != RUNNING:
        mark.count = world.tick + int(seconds * TICKS_PER_SECOND + 0.5)
    mark.reading = max(mark.count - world.tick, 0) / TICKS_PER_SECOND
    return RUNNING if world.tick < mark.count else SUCCESS


@_timed_move
@kernel
def approach(
    world: World, ground: Ground, tank: Tank, mark: Mark, seconds: Seconds = 0.0
) -> Progress:
    """Takes the shortest route to the target, for `seconds`."""
    go_to(world, ground, tank, world.tanks[tank.target].trail)
    return _keep_up(world, mark, seconds)


@_timed_move
@kernel
def retreat(
    world: World, ground: Ground, tank: Tank, mark: Mark, seconds: Seconds = 0.0
) -> Progress:
    """Backs away from the target, veering round obstacles, for `seconds`."""
    side = world.minds[tank.slot].handedness
    head_round(world, ground, tank, -tank.bearing_x, -tank.bearing_y, side)
    return _keep_up(world, mark, seconds)


@_timed_move
@kernel
def circle(
    world: World,
    ground: Ground,
    tank: Tank,
    mark: Mark,
    distance: Tiles = 5.0,
    fickle: Share = 0.1,
    seconds: Seconds = 0.0,
) -> Progress:
    """Circles the target at `distance`, for `seconds`. Turns about at a wall, and at each decision
    with the probability `fickle`."""
    mind = world.minds[tank.slot]
    inward = min(max(0.8 * (tank.target_distance - distance), -1.5), 1.5)
    dx, dy = offset_from(tank.bearing_x, tank.bearing_y, 0.0, mind.handedness)
    if roll(world.dice) < fickle or not is_open(ground, tank, dx, dy):
        mind.handedness = -mind.handedness
    dx, dy = offset_from(tank.bearing_x, tank.bearing_y, inward, mind.handedness)
    head(world, tank, dx, dy)
    return _keep_up(world, mark, seconds)


@_timed_move
@kernel
def go_to_centre(
    world: World, ground: Ground, tank: Tank, mark: Mark, seconds: Seconds = 0.0
) -> Progress:
    """Takes the shortest route to the middle of the map, for `seconds`."""
    go_to(world, ground, tank, tile_at(ground.tiles, world.bouts.ring_x, world.bouts.ring_y))
    return _keep_up(world, mark, seconds)


@_timed_move
@kernel
def lap(
    world: World,
    ground: Ground,
    tank: Tank,
    mark: Mark,
    share: Share = 0.5,
    seconds: Seconds = 0.0,
) -> Progress:
    """Laps the map anticlockwise, `share` of the way from its middle to its edge, for `seconds`."""
    centre_x, centre_y = world.bouts.ring_x, world.bouts.ring_y
    out_x, out_y = (tank.x - centre_x) / centre_x, (tank.y - centre_y) / centre_y
    dx, dy = offset_from(out_x, out_y, 4.0 * (share - length(out_x, out_y)), -1.0)
    head_round(world, ground, tank, dx * centre_x, dy * centre_y, 1.0)
    return _keep_up(world, mark, seconds)


@_timed_move
@kernel
def wander(
    world: World,
    ground: Ground,
    tank: Tank,
    mark: Mark,
    fickle: Share = 0.1,
    seconds: Seconds = 0.0,
) -> Progress:
    """Drives at random for `seconds`, taking a new way with the probability `fickle`."""
    mind = world.minds[tank.slot]
    change_whim(world, tank, 1.0 if mind.whim_x == mind.whim_y == 0.0 else fickle)
    head_round(world, ground, tank, mind.whim_x, mind.whim_y, mind.handedness)
    return _keep_up(world, mark, seconds)


@_timed_move
@kernel
def stand(world: World, tank: Tank, mark: Mark, seconds: Seconds = 0.0) -> Progress:
    """Stands still for `seconds`."""
    command = world.commands[tank.slot]
    command.move_x = command.move_y = 0.0
    return _keep_up(world, mark, seconds)


@MANOEUVRES.action()
@kernel
def veer(world: World, tank: Tank, inward: Annotated[float, Span(-2, 2)] = 0.5) -> None:
    """Bends the move so far toward the target, or with a negative `inward`, away from it."""
    command = world.commands[tank.slot]
    dx, dy = command.move_x + inward * tank.bearing_x, command.move_y + inward * tank.bearing_y
    head(world, tank, dx, dy)


@_move
@kernel
def fetch_repair(world: World, ground: Ground, tank: Tank, distance: Tiles = 7.0) -> bool:
    """Heads for the nearest repair. Fails if none is within `distance`."""
    goal = -1
    for index in range(world.repair_count):
        repair = world.repairs[index]
        away = length(repair.x - tank.x, repair.y - tank.y)
        if away < distance:
            goal, distance = tile_at(ground.tiles, repair.x, repair.y), away
    if goal >= 0:
        go_to(world, ground, tank, goal)
    return goal >= 0


@_move
@kernel
def take_cover(world: World, ground: Ground, tank: Tank) -> bool:
    """Heads for a spot that the target cannot see. Fails if none is within three tiles."""
    target = world.tanks[tank.target]
    for steps in range(1, _COVER_RANGE + 1):
        for way in range(8):
            x, y = tank.x + steps * STEP_COLUMNS[way], tank.y + steps * STEP_ROWS[way]
            reachable = is_clear(ground.tiles, tank.x, tank.y, x, y, MOVEMENT)
            if reachable and not is_clear(ground.tiles, x, y, target.x, target.y, SIGHT):
                head(world, tank, x - tank.x, y - tank.y)
                return True
    return False


@MANOEUVRES.action()
@kernel
def dash(world: World, tank: Tank) -> bool:
    """Dashes the way that it is moving. Fails if the dash is not ready."""
    world.commands[tank.slot].dash = True
    return dash_ready(world, tank)
