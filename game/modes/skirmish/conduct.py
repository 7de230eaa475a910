"""What each unit does in a beat: carry out its order, follow its flag, or hold its post."""

from ai.compiled import kernel
from ai.records import Grid
from game.modes.skirmish.clock import SURVEY_TICKS
from game.modes.skirmish.fighting import LEASH, fight
from game.modes.skirmish.kinds import CARETAKER
from game.modes.skirmish.labour import (
    mend_itself,
    take_care,
)
from game.modes.skirmish.members import enrol
from game.modes.skirmish.orders import end_order, is_known
from game.modes.skirmish.steering import STAY, Course, head_for, take_breath
from game.modes.skirmish.targeting import choose_target, has_line
from game.modes.skirmish.toil import toil
from game.modes.skirmish.world import NONE, Order, Player, Stance, Task, Unit, World
from game.sim.ground import Ground
from game.sim.terrain import Tile
from game.sim.vectors import length

_ARRIVED = 0.3
_CROWDED_OUT = 0.25  # the further that it settles for, with each beat that it is stalled
_AT_POST = 2.0
_FLAG_CORE = 0.5  # the share of a flag's radius within which its soldiers settle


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
            x, y, speed = toil(world, tiles, player, unit, order)
        elif task != Task.STOP:
            x, y, speed = _march(world, unit, order)
        else:
            x, y, speed = _stand_by(world, player, unit)
        if world.kinds[unit.kind].reach > 0.0:
            x, y, speed = fight(world, ground.tiles, player, unit, task, (x, y, speed))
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
        return STAY
    return x, y, world.kinds[unit.kind].speed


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
    if squad.quarry != NONE and distance < squad.radius + LEASH:
        return world.units[squad.quarry].x, world.units[squad.quarry].y, speed
    if distance < max(_FLAG_CORE * squad.radius, 0.55 * squad.heads**0.5):
        return STAY
    leads = distance < length(squad.x - squad.centre_x, squad.y - squad.centre_y)
    return squad.x, squad.y, squad.pace if leads and squad.stance == Stance.ATTACK else speed
