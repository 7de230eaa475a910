"""How a unit with a gun fights: it closes, holds, or backs away from what it outranges."""

from ai.compiled import kernel
from ai.records import Grid
from game.modes.skirmish.kinds import COMMANDER, TANK
from game.modes.skirmish.members import enrol, has
from game.modes.skirmish.orders import on_open_ground
from game.modes.skirmish.steering import STAY, Course
from game.modes.skirmish.targeting import choose_target, gap_between, has_line
from game.modes.skirmish.world import NONE, Player, Stance, Task, Unit, World
from game.sim.terrain import Tile
from game.sim.ticks import seconds
from game.sim.vectors import length

LEASH = 6.0  # how far an idle soldier goes after an enemy
_ALARMED_TICKS = seconds(2)
_ALARMED_SIGHT = 11.0
_CLOSING_SHARE = 0.9  # of its reach
_BERTH = 1.3  # that it gives to an enemy that it outranges,
_KITING_SHARE = 0.7  # if it has this share of the enemy's speed


@kernel
def fight(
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
    return STAY


@kernel
def _may_stray(player: Player, unit: Unit) -> bool:
    """Whether one without an order may go after an enemy."""
    if unit.squad == NONE:
        strayed = length(unit.post_x - unit.x, unit.post_y - unit.y)
        return unit.kind != COMMANDER and strayed < LEASH
    squad = player.squads[unit.squad]
    if squad.stance == Stance.GUARD:
        return length(squad.x - unit.x, squad.y - unit.y) < squad.radius + LEASH
    return squad.stance == Stance.ATTACK
