"""The commands that people and bots share: orders, factory queues and flags."""

from ai.compiled import kernel
from game.modes.skirmish.kinds import COMMANDER, WORKER
from game.modes.skirmish.members import has
from game.modes.skirmish.world import (
    MAX_ORDERS,
    MAX_RECRUITS,
    MAX_SQUADS,
    NONE,
    Line,
    Order,
    Player,
    Squad,
    Stance,
    Task,
    Unit,
    World,
)
from game.sim.vectors import Vector

_MARGIN = 0.5


@kernel
def on_open_ground(world: World, x: float, y: float) -> Vector:
    """The point itself if it is on the map and the terrain allows, or else the nearest such."""
    x = min(max(x, _MARGIN), world.width - _MARGIN)
    y = min(max(y, _MARGIN), world.height - _MARGIN)
    plot = world.plots[int(y), int(x)]
    if plot.barred:
        return plot.opening % world.width + 0.5, plot.opening // world.width + 0.5
    return x, y


@kernel
def draft(world: World, task: int, x: float, y: float, target: int) -> None:
    """Draw up an order in `world.wish`."""
    wish = world.wish
    wish.task, wish.x, wish.y, wish.target = task, x, y, target


@kernel
def give_order(world: World, unit: Unit, order: Order, queued: bool) -> bool:
    """Returns whether the unit could take it. It leaves its flag, if it had one."""
    builds = unit.kind in (COMMANDER, WORKER)
    if (order.task >= Task.BUILD and not builds) or (queued and unit.order_count == MAX_ORDERS):
        return False
    if order.task == Task.ATTACK and not is_known(world, unit.team, order.target):
        return False
    if order.task == Task.ASSIST:
        helped = world.units[order.target]
        if not helped.alive or helped.owner != unit.owner or order.target == unit.slot:
            return False
    if not queued or unit.by_tree:
        unit.order_count = unit.stalled = unit.skirting = 0
        unit.ticket += 1
    unit.squad, unit.by_tree, unit.post_x, unit.post_y = NONE, False, unit.x, unit.y
    if order.task != Task.STOP:
        world.orders[unit.slot, unit.order_count] = order
        kept = world.orders[unit.slot, unit.order_count]
        kept.x, kept.y = on_open_ground(world, float(order.x), float(order.y))
        kept.serial = world.units[order.target].serial if order.target != NONE else 0
        unit.order_count += 1
    return True


@kernel
def is_known(world: World, team: int, slot: int) -> bool:
    return has(world.teams[team].exposed, slot) or has(world.teams[team].remembered, slot)


@kernel
def end_order(world: World, unit: Unit, failed: bool) -> None:
    unit.order_count -= 1
    for at in range(unit.order_count):
        world.orders[unit.slot, at] = world.orders[unit.slot, at + 1]
    unit.failed, unit.stalled, unit.post_x, unit.post_y = failed, 0, unit.x, unit.y


@kernel
def enqueue(line: Line, kind: int) -> bool:
    """Returns whether there was room."""
    if line.length == MAX_RECRUITS:
        return False
    line.queue[line.length] = kind
    line.length += 1
    return True


@kernel
def dequeue(line: Line, place: int) -> None:
    line.length -= 1
    for at in range(place, line.length):
        line.queue[at] = line.queue[at + 1]
    if place == 0:
        line.progress = 0.0


@kernel
def spare_flag(player: Player) -> int:
    for number in range(MAX_SQUADS):
        if player.squads[number].stance == Stance.FURLED:
            return number
    return NONE


@kernel
def unfurl(squad: Squad, wanted: int) -> None:
    """Make a spare flag ready to be planted."""
    squad.wanted, squad.closed, squad.heads, squad.clock.ticks = wanted, False, 0, 0


@kernel
def plant(world: World, squad: Squad, stance: int, x: float, y: float, radius: float) -> None:
    squad.stance, squad.radius, squad.quarry = stance, radius, NONE
    squad.x, squad.y = on_open_ground(world, x, y)
