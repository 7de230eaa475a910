"""Actions that drive. Of those in one decision, the last has its way."""

import math
from typing import Annotated

from ai.compiled import kernel
from ai.trees.leaves import Leaves
from ai.trees.node_types import Span
from game.modes.barrage.bots.conditions import Nearby
from game.modes.barrage.bots.outlook import STILL, WAYS, miss_of, risk, room
from game.modes.barrage.records import Siege
from game.modes.tanks.bots.steering import change_whim, head
from game.modes.tanks.world import Tank, World
from game.sim.ground import Ground
from game.sim.terrain import STEP_COLUMNS, STEP_ROWS
from game.sim.vectors import unit

MOVES = Leaves()

_BERTH = 0.25  # that a sidestep gives
_CRAMPED = 0.3  # tiles of room, with which a way is as good as shut
_NEAR_ENOUGH = 0.6
_FICKLENESS = 0.15
_RESOLVE = 0.05  # the risk that it accepts so as to keep to the move that it meant to make


@MOVES.action()
@kernel
def drift(
    world: World, ground: Ground, tank: Tank, movement: Annotated[int, Span(0, 1)] = 1
) -> None:
    """With a `movement` of 0 it drives at random. With 1 it stands, to move only when it must."""
    mind = world.minds[tank.slot]
    change_whim(world, tank, _FICKLENESS * (1 - movement))
    _take(world, tank, STILL if movement else _best_way(ground, tank, mind.whim_x, mind.whim_y))


@MOVES.action()
@kernel
def go_to_centre(world: World, ground: Ground, tank: Tank) -> bool:
    """Drives toward the middle of the field. Fails once it is there."""
    rows, columns = ground.tiles.shape
    dx, dy = columns / 2 - tank.x, rows / 2 - tank.y
    if max(abs(dx), abs(dy)) < _NEAR_ENOUGH:
        return False
    _take(world, tank, _best_way(ground, tank, dx, dy))
    return True


@MOVES.action()
@kernel
def hunt(world: World, ground: Ground, siege: Siege, tank: Tank) -> bool:
    """Drives toward the closest standing tank that is out of sight. Fails if there is none."""
    dx, dy = math.inf, 0.0
    for slot in range(1, world.tank_count):
        other = world.tanks[slot]
        is_hidden = other.alive and other.vx == other.vy == 0.0 and not siege.in_sight[slot]
        if is_hidden and abs(other.x - tank.x) + abs(other.y - tank.y) < abs(dx) + abs(dy):
            dx, dy = other.x - tank.x, other.y - tank.y
    if dx == math.inf:
        return False
    _take(world, tank, _best_way(ground, tank, dx, dy))
    return True


@MOVES.action()
@kernel
def back_off(world: World, ground: Ground, tank: Tank) -> bool:
    """Drives away from the target. Fails if it has none in sight."""
    if tank.target_in_sight:
        _take(world, tank, _best_way(ground, tank, -tank.bearing_x, -tank.bearing_y))
    return tank.target_in_sight != 0


@MOVES.action()
@kernel
def sidestep(
    world: World,
    ground: Ground,
    siege: Siege,
    tank: Tank,
    radius: Annotated[float, Span(1, 4)] = 2.5,
) -> bool:
    """Steps out of the path of the closest shell or tank within `radius` that would hit it, without
    looking at the others. Fails if there is none."""
    closest, least = -1, radius
    for index in range(siege.hazard_count):
        if siege.hazards[index].distance < least and miss_of(siege.hazards[index]) < _BERTH:
            closest, least = index, siege.hazards[index].distance
    if closest < 0:
        return False
    it = siege.hazards[closest]
    side = math.copysign(1.0, it.dx * it.vy - it.dy * it.vx)
    # The second term is all that is left of it for a tank that stands.
    dx, dy = -it.vy * side - 1e-3 * it.dx, it.vx * side - 1e-3 * it.dy
    _take(world, tank, _best_way(ground, tank, dx, dy))
    return True


@MOVES.action()
@kernel
def dodge(
    world: World,
    ground: Ground,
    siege: Siege,
    tank: Tank,
    radius: Nearby = 5.0,
    margin: Annotated[float, Span(0.05, 1.5)] = 0.4,
) -> bool:
    """Weighs all the shells and tanks within `radius`, and changes the move so far for the one that
    best keeps a `margin` from them. Fails if that is the same move."""
    command, meant = world.commands[tank.slot], STILL
    for way in range(WAYS):
        if command.move_x * STEP_COLUMNS[way] + command.move_y * STEP_ROWS[way] > 0.5:
            meant = way
    best, least = meant, risk(world, ground, siege, tank, meant, radius, margin) - _RESOLVE
    for way in range(WAYS, -1, -1):
        if least > 0.0 and way != meant:
            chance = risk(world, ground, siege, tank, way, radius, margin)
            if chance < least:
                best, least = way, chance
    _take(world, tank, best)
    return best != meant


@kernel
def _best_way(ground: Ground, tank: Tank, dx: float, dy: float) -> int:
    """The open one that is nearest to a direction. It would rather not turn back."""
    best, most, (dx, dy) = STILL, -math.inf, unit(dx, dy)
    for way in range(WAYS):
        gain = (dx + tank.vx) * STEP_COLUMNS[way] + (dy + tank.vy) * STEP_ROWS[way]
        if gain > most and room(ground, tank, way) > _CRAMPED:
            best, most = way, gain
    return best


@kernel
def _take(world: World, tank: Tank, way: int) -> None:
    speed = 0.0 if way == STILL else 1.0
    head(world, tank, speed * STEP_COLUMNS[way], speed * STEP_ROWS[way])
