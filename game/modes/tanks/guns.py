"""The trigger, the heat and the muzzle."""

import math

from ai.compiled import inlined, kernel
from ai.records import Slots
from game.modes.tanks.brains import Brain
from game.modes.tanks.chassis import HIVE, Chassis
from game.modes.tanks.commands import Command
from game.modes.tanks.events import Happening, note
from game.modes.tanks.world import MAX_SHELLS, Tank, World
from game.sim.projectiles import MISSED
from game.sim.vectors import offset_from, unit

SHELL_RADIUS = 0.12
_UNJAMS_AT = 0.35


@inlined
def work_gun(world: World, tank: Tank, chassis: Chassis, command: Command) -> bool:
    """Cool, reload and wind up. Returns whether the gun goes off, as it does after any wind-up."""
    tank.heat = max(tank.heat - chassis.cooling, 0.0)
    tank.jammed &= tank.heat > _UNJAMS_AT
    tank.reload_ticks = max(tank.reload_ticks - 1, 0)
    if tank.windup_ticks > 0:
        tank.windup_ticks -= 1
        return tank.windup_ticks == 0
    if tank.reload_ticks > 0 or tank.jammed or not command.fire:
        return False
    tank.windup_ticks = chassis.windup_ticks
    if tank.windup_ticks > 0:
        note(world.log, Happening.WINDING_UP, tank.slot, tank.x, tank.y, 0.0, 0.0)
    return tank.windup_ticks == 0


@kernel
def discharge(world: World, brains: Slots[Brain], tank: Tank, chassis: Chassis) -> None:
    """Launch a shell from each barrel."""
    side = world.sides[tank.team]
    for barrel in range(min(chassis.barrels, MAX_SHELLS - side.shell_count)):
        shell = side.shells[side.shell_count]
        side.shell_count += 1
        fan = (barrel - 0.5 * (chassis.barrels - 1)) * chassis.spread
        way_x, way_y = offset_from(tank.turret_x, tank.turret_y, 1.0, fan)
        way_x, way_y = unit(way_x, way_y)
        # From the tank's centre, because a muzzle can poke through a wall.
        shell.x = shell.from_x = tank.x
        shell.y = shell.from_y = tank.y
        shell.vx, shell.vy = way_x * chassis.shell_speed, way_y * chassis.shell_speed
        shell.radius, shell.team, shell.brain = SHELL_RADIUS, tank.team, tank.brain
        shell.ticks_left = math.ceil(chassis.shell_range / chassis.shell_speed)
        shell.damage, shell.bounces = chassis.shell_damage, chassis.bounces
        shell.pierces, shell.spared = chassis.pierces, MISSED
        shell.target, shell.closest = tank.target, math.inf
    brains[tank.brain].ledger.shots += 1
    target = world.tanks[tank.target]
    brains[target.brain].ledger.drawn += target.kind != HIVE
    tank.reload_ticks = chassis.reload_ticks
    tank.heat += chassis.heat_per_shot
    note(world.log, Happening.FIRED, tank.slot, tank.x, tank.y, tank.turret_x, tank.turret_y)
    if tank.heat >= 1.0:
        tank.jammed = True
        note(world.log, Happening.OVERHEATED, tank.slot, tank.x, tank.y, 0.0, 0.0)
