"""Actions that choose a target, aim and fire."""

import math

from ai.compiled import kernel
from game.modes.tanks.perception import NO_TANK, enemies_of, lock_on, nearest
from game.modes.tanks.world import Tank, World
from game.sim.ground import Ground
from game.sim.vectors import offset_from, relative_to


@kernel
def target_tank(world: World, ground: Ground, tank: Tank, distance: float) -> bool:
    """Lock on to the nearest enemy that is no hive. Succeeds if it is in sight and this near."""
    lock_on(world, ground, tank, nearest(world, tank, enemies_of(world, tank) & ~world.hives))
    return tank.target_in_sight and tank.target_distance < distance


@kernel
def target_hive(world: World, ground: Ground, tank: Tank) -> bool:
    """Lock on to the nearest enemy hive. Fails if there is none."""
    hive = nearest(world, tank, enemies_of(world, tank) & world.hives)
    if hive != NO_TANK:
        lock_on(world, ground, tank, hive)
    return hive != NO_TANK


@kernel
def full_lead(world: World, tank: Tank) -> float:
    """The sine of the angle ahead of the target at which a shell would meet it."""
    target = world.tanks[tank.target]
    crossing = relative_to(target.vx, target.vy, tank.bearing_x, tank.bearing_y)[1]
    return crossing / world.chassis[tank.kind].shell_speed


@kernel
def aim_beside(world: World, tank: Tank, sine: float) -> None:
    """Aim this far to the right of the target."""
    sine = min(max(sine, -0.9), 0.9)
    command = world.commands[tank.slot]
    cosine = math.sqrt(1.0 - sine * sine)
    command.aim_x, command.aim_y = offset_from(tank.bearing_x, tank.bearing_y, cosine, sine)


@kernel
def aim_ahead(world: World, tank: Tank, lead: float) -> None:
    """Aim at the target with a lead of 0, and where it is going with a lead of 1."""
    aim_beside(world, tank, lead * full_lead(world, tank))


@kernel
def fire(world: World, tank: Tank) -> None:
    world.commands[tank.slot].fire = True


@kernel
def lay_mine(world: World, tank: Tank) -> None:
    world.commands[tank.slot].mine = True
