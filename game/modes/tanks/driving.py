"""Tracks, turret and dash."""

import math

from ai.compiled import inlined, kernel
from ai.records import Slots
from game.modes.tanks.brains import Brain
from game.modes.tanks.chassis import Chassis
from game.modes.tanks.commands import Command
from game.modes.tanks.damage import harm
from game.modes.tanks.events import Happening, note
from game.modes.tanks.world import Cause, Tank, World
from game.sim.neighbours import first, near, rest
from game.sim.ticks import per_second, seconds
from game.sim.vectors import length, offset_from, relative_to, unit

DASH_TICKS = seconds(0.2)
_DASH_SPEED = per_second(15)
_RAM_REACH = 0.3
_RAM_DAMAGE = 1


@inlined
def drive(world: World, tank: Tank, chassis: Chassis, command: Command) -> None:
    """Ease toward the commanded velocity, or dash: a straight burst that nothing can harm."""
    tank.shield_ticks = max(tank.shield_ticks - 1, 0)
    tank.dash_cooldown_ticks = max(tank.dash_cooldown_ticks - 1, 0)
    if tank.dash_ticks > 0:
        tank.dash_ticks -= 1
    elif chassis.dash_cooldown_ticks > 0 and command.dash and tank.dash_cooldown_ticks == 0:
        _dash(world, tank, chassis, command)
    else:
        tank.vx += (command.move_x * chassis.speed - tank.vx) * chassis.grip
        tank.vy += (command.move_y * chassis.speed - tank.vy) * chassis.grip


@kernel
def _dash(world: World, tank: Tank, chassis: Chassis, command: Command) -> None:
    # With no move held, it goes the way that the turret points.
    way_x, way_y = unit(
        command.move_x + 1e-4 * tank.turret_x, command.move_y + 1e-4 * tank.turret_y
    )
    tank.vx, tank.vy = way_x * _DASH_SPEED, way_y * _DASH_SPEED
    tank.dash_ticks, tank.dash_cooldown_ticks = DASH_TICKS, chassis.dash_cooldown_ticks
    tank.shield_ticks = max(tank.shield_ticks, DASH_TICKS)
    if chassis.dash_vents:
        tank.heat = 0.0
    note(world.log, Happening.DASHED, tank.slot, tank.x, tank.y, way_x, way_y)


@kernel
def ram(world: World, brains: Slots[Brain], tank: Tank) -> None:
    """Damage every enemy that a dashing tank touches."""
    index = world.index[0]
    enemies = near(index, tank.x, tank.y, tank.radius + _RAM_REACH) & index.teams[1 - tank.team]
    while enemies:
        enemy = world.tanks[first(enemies)]
        enemies = rest(enemies)
        dx, dy = enemy.x - tank.x, enemy.y - tank.y
        if enemy.alive and length(dx, dy) < tank.radius + enemy.radius + _RAM_REACH:
            harm(world, brains, enemy, _RAM_DAMAGE, Cause.RAM, tank.brain, dx, dy)


@inlined
def turn_turret(tank: Tank, chassis: Chassis, command: Command) -> None:
    """Swing toward the aim, by the shorter way, as fast as the turret can."""
    x, y, aim_x, aim_y = tank.turret_x, tank.turret_y, command.aim_x, command.aim_y
    if aim_x == 0.0 and aim_y == 0.0:
        return
    ahead, right = relative_to(aim_x, aim_y, x, y)
    x, y = offset_from(x, y, chassis.turn_cosine, math.copysign(chassis.turn_sine, right))
    within_reach = ahead >= chassis.turn_cosine
    tank.turret_x = aim_x if within_reach else x
    tank.turret_y = aim_y if within_reach else y
