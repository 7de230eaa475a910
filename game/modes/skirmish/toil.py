"""How a builder carries out an order to build, assist or reclaim."""

from ai.compiled import kernel
from ai.records import Grid
from game.modes.skirmish.events import Happening, note
from game.modes.skirmish.kinds import FACTORY
from game.modes.skirmish.labour import (
    BUILD_REACH,
    RECLAIM_RADIUS,
    nearest_wreck,
    needs_mending,
    reclaim,
    work_on,
)
from game.modes.skirmish.orders import end_order
from game.modes.skirmish.sites import found, is_buildable
from game.modes.skirmish.steering import STAY, Course
from game.modes.skirmish.world import NONE, Order, Player, Task, Unit, World
from game.sim.terrain import Tile
from game.sim.vectors import length

_HOPELESS_BEATS = 50


@kernel
def toil(world: World, tiles: Grid[Tile], player: Player, unit: Unit, order: Order) -> Course:
    """Go to the work, and do it once it is within reach."""
    x, y, radius, wreck = float(order.x), float(order.y), 0.0, NONE
    other, is_over, failed = world.units[max(order.target, 0)], False, False
    if order.task == Task.BUILD:
        radius = world.kinds[order.building].radius
    elif order.task == Task.ASSIST:
        failed = not other.alive or other.serial != order.serial
        # Whoever founds a factory is free once it stands; one who is sent to help it stays.
        stays = other.kind == FACTORY and order.building != FACTORY
        is_over = not (needs_mending(world, other) or stays)
        x, y, radius = other.x, other.y, other.radius
    else:
        wreck = nearest_wreck(world, player.team, x, y, RECLAIM_RADIUS)
        is_over = wreck == NONE and length(x - unit.x, y - unit.y) < RECLAIM_RADIUS
        if wreck != NONE:
            x, y = world.wrecks[wreck].x, world.wrecks[wreck].y
    if is_over or failed or unit.stalled > _HOPELESS_BEATS:
        end_order(world, unit, failed or not is_over)
    elif length(x - unit.x, y - unit.y) > BUILD_REACH + radius:
        return x, y, world.kinds[unit.kind].speed
    elif order.task == Task.BUILD:
        _break_ground(world, tiles, player, unit, order)
    elif order.task == Task.ASSIST:
        work_on(world, unit, other)
    else:
        reclaim(world, player, unit, wreck)
    return STAY


@kernel
def _break_ground(
    world: World, tiles: Grid[Tile], player: Player, unit: Unit, order: Order
) -> None:
    """Found the building, or join whoever has. The order becomes one to assist it."""
    x, y, kind = float(order.x), float(order.y), order.building
    slot, fault = world.plots[int(y), int(x)].occupant, Happening.SITE_BLOCKED
    if slot == NONE and is_buildable(world, NONE, kind, x, y):
        slot, fault = found(world, tiles, player, kind, x, y), Happening.AT_CAP
    site = world.units[max(slot, 0)]
    if slot != NONE and site.owner == unit.owner and site.kind == kind:
        order.task, order.target, order.serial = Task.ASSIST, slot, site.serial
    else:
        note(world.log, fault, unit, x, y, 0.0)
        end_order(world, unit, True)
