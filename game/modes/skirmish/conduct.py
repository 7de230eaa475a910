"""What each unit does in a beat: carry out its order, follow its flag, or hold its post."""

from ai.compiled import kernel
from ai.records import Grid
from game.modes.skirmish.clock import SURVEY_TICKS
from game.modes.skirmish.events import Happening, note
from game.modes.skirmish.kinds import CARETAKER, COMMANDER, FACTORY, TANK
from game.modes.skirmish.labour import (
    BUILD_REACH,
    RECLAIM_RADIUS,
    mend_itself,
    nearest_wreck,
    needs_mending,
    reclaim,
    take_care,
    work_on,
)
from game.modes.skirmish.members import enrol, has
from game.modes.skirmish.orders import end_order, is_known, on_open_ground
from game.modes.skirmish.sites import found, is_buildable
from game.modes.skirmish.steering import head_for, take_breath
from game.modes.skirmish.targeting import choose_target, gap_between, has_line
from game.modes.skirmish.world import NONE, Order, Player, Stance, Task, Unit, World
from game.sim.ground import Ground
from game.sim.terrain import Tile
from game.sim.ticks import seconds
from game.sim.vectors import length

_ARRIVED = 0.3
_CROWDED_OUT = 0.25  # the further that it settles for, with each beat that it is stalled
_HOPELESS_BEATS = 50
_LEASH = 6.0  # how far an idle soldier goes after an enemy
_AT_POST = 2.0
_ALARMED_TICKS = seconds(2)
_ALARMED_SIGHT = 11.0
_CLOSING_SHARE = 0.9  # of its reach
_BERTH = 1.3  # that it gives to an enemy that it outranges,
_KITING_SHARE = 0.7  # if it has this share of the enemy's speed
_FLAG_CORE = 0.5  # the share of a flag's radius within which its soldiers settle

# Where to steer, and at what speed. With a speed of 0, it stays.
Course = tuple[float, float, float]
_STAY = (0.0, 0.0, 0.0)


@kernel
def conduct_movers(world: World, ground: Ground, tiles: Grid[Tile], player: Player) -> None:
    for at in range(player.movers.length):
        unit = world.units[player.movers.slots[at]]
        take_breath(unit)
        mend_itself(world, unit)
        unit.working_on = unit.reclaiming = NONE
        unit.driven = unit.slot == player.wheel
        if unit.driven:
            continue
        order = world.orders[unit.slot, 0]
        task = order.task if unit.order_count > 0 else Task.STOP.value
        if task >= Task.BUILD:
            x, y, speed = _toil(world, tiles, player, unit, order)
        elif task != Task.STOP:
            x, y, speed = _march(world, unit, order)
        else:
            x, y, speed = _stand_by(world, player, unit)
        if world.kinds[unit.kind].reach > 0.0:
            x, y, speed = _fight(world, ground.tiles, player, unit, task, (x, y, speed))
        if speed > 0.0 and not unit.driven:
            head_for(world, ground, unit, x, y, speed)


@kernel
def conduct_buildings(world: World, tiles: Grid[Tile], player: Player) -> None:
    for at in range(player.buildings.length):
        building = world.units[player.buildings.slots[at]]
        reach = world.kinds[building.kind].reach
        if building.progress < 1.0:
            continue
        mend_itself(world, building)
        if building.kind == CARETAKER:
            take_care(world, player, building, world.tick % SURVEY_TICKS == 0)
        elif reach > 0.0:
            building.target = choose_target(world, tiles, building, reach)
            enemy = world.units[building.target]
            if building.target != NONE and has_line(world, tiles, building, enemy):
                enrol(world.gunners, building.slot)


@kernel
def _march(world: World, unit: Unit, order: Order) -> Course:
    x, y = float(order.x), float(order.y)
    if order.task == Task.ATTACK:
        quarry = world.units[order.target]
        if is_known(world, unit.team, order.target) and quarry.serial == order.serial:
            order.x, order.y = quarry.x, quarry.y
            return quarry.x, quarry.y, world.kinds[unit.kind].speed
        order.task = Task.FIGHT  # to where it was last seen
    distance = length(x - unit.x, y - unit.y)
    occupant = world.plots[int(y), int(x)].occupant
    slack = _ARRIVED + _CROWDED_OUT * unit.stalled
    if distance < slack + (0.0 if occupant == NONE else world.units[occupant].radius + 1.0):
        end_order(world, unit, False)
        return _STAY
    return x, y, world.kinds[unit.kind].speed


@kernel
def _toil(world: World, tiles: Grid[Tile], player: Player, unit: Unit, order: Order) -> Course:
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
    return _STAY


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


@kernel
def _stand_by(world: World, player: Player, unit: Unit) -> Course:
    speed = world.kinds[unit.kind].speed
    if unit.squad == NONE:
        strayed = length(unit.post_x - unit.x, unit.post_y - unit.y)
        if unit.stalled > 0 and unit.target == NONE:
            unit.post_x, unit.post_y = unit.x, unit.y
        return unit.post_x, unit.post_y, speed * (strayed > _AT_POST)
    squad = player.squads[unit.squad]
    distance = length(squad.x - unit.x, squad.y - unit.y)
    if squad.quarry != NONE and distance < squad.radius + _LEASH:
        return world.units[squad.quarry].x, world.units[squad.quarry].y, speed
    if distance < max(_FLAG_CORE * squad.radius, 0.55 * squad.heads**0.5):
        return _STAY
    leads = distance < length(squad.x - squad.centre_x, squad.y - squad.centre_y)
    return squad.x, squad.y, squad.pace if leads and squad.stance == Stance.ATTACK else speed


@kernel
def _fight(
    world: World, tiles: Grid[Tile], player: Player, unit: Unit, task: int, course: Course
) -> Course:
    """Pick a target and man the gun. If it may, it leaves its course to close or back off."""
    kind, order = world.kinds[unit.kind], world.orders[unit.slot, 0]
    is_free = task == Task.FIGHT or (task == Task.STOP and _may_stray(player, unit))
    if task == Task.ATTACK and has(world.teams[unit.team].exposed, order.target):
        unit.target, is_free = order.target, True
    else:
        is_alarmed = world.tick - unit.wounded_at < _ALARMED_TICKS
        within = (_ALARMED_SIGHT if is_alarmed else kind.sight + 0.0) if is_free else kind.reach
        unit.target = choose_target(world, tiles, unit, within)
    if unit.target == NONE:
        return course
    enemy = world.units[unit.target]
    gap, theirs = gap_between(unit, enemy), world.kinds[enemy.kind]
    can_fire = gap <= kind.reach and has_line(world, tiles, unit, enemy)
    if can_fire:
        enrol(world.gunners, unit.slot)
    if not is_free:
        return course
    unit.stalled = 0
    unit.driven = can_fire and player.piloted and unit.kind == TANK
    if not can_fire or gap > _CLOSING_SHARE * kind.reach:
        return enemy.x, enemy.y, kind.speed
    outranges = 0.0 < theirs.reach < kind.reach - _BERTH
    is_too_near = gap < min(theirs.reach + _BERTH, _CLOSING_SHARE * kind.reach)
    if outranges and is_too_near and kind.speed > _KITING_SHARE * theirs.speed:
        away = 1.5 / (gap + enemy.radius + 1e-9)
        x, y = unit.x + (unit.x - enemy.x) * away, unit.y + (unit.y - enemy.y) * away
        x, y = on_open_ground(world, x, y)
        return x, y, kind.speed
    return _STAY


@kernel
def _may_stray(player: Player, unit: Unit) -> bool:
    """Whether one without an order may go after an enemy."""
    if unit.squad == NONE:
        strayed = length(unit.post_x - unit.x, unit.post_y - unit.y)
        return unit.kind != COMMANDER and strayed < _LEASH
    squad = player.squads[unit.squad]
    if squad.stance == Stance.GUARD:
        return length(squad.x - unit.x, squad.y - unit.y) < squad.radius + _LEASH
    return squad.stance == Stance.ATTACK
