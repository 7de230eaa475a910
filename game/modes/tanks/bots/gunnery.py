"""Actions that choose a target, aim, fire and lay mines."""

import math
from typing import Annotated

from ai.compiled import kernel
from ai.trees.leaves import Leaves
from ai.trees.node_types import Span
from ai.trees.records import Mark
from game.modes.tanks.bots.units import Share, Tiles
from game.modes.tanks.chassis import HIVE
from game.modes.tanks.perception import NO_TANK, enemies_of, lock_on, nearest
from game.modes.tanks.world import Tank, World
from game.sim.dice import roll
from game.sim.ground import Ground
from game.sim.vectors import offset_from, relative_to

GUNNERY = Leaves()

Lead = Annotated[float, Span(-1, 2)]


@GUNNERY.action()
@kernel
def target_tank(world: World, ground: Ground, tank: Tank, distance: Tiles = 11.0) -> bool:
    """Targets the nearest enemy but a hive. Fails unless that is in sight and within `distance`."""
    lock_on(world, ground, tank, nearest(world, tank, enemies_of(world, tank) & ~world.hives))
    return tank.target_in_sight != 0 and tank.target_distance < distance


@GUNNERY.action()
@kernel
def target_hive(world: World, ground: Ground, tank: Tank) -> bool:
    """Targets the nearest enemy hive. Fails if there is none."""
    hive = nearest(world, tank, enemies_of(world, tank) & world.hives)
    if hive != NO_TANK:
        lock_on(world, ground, tank, hive)
    return hive != NO_TANK


@GUNNERY.action()
@kernel
def aim(world: World, tank: Tank, lead: Lead = 0.5, spread: Share = 0.0) -> None:
    """Aims at the target with a `lead` of 0, and where it is going with 1. Up to `spread` is added
    to that at random."""
    if spread > 0.0:
        lead += spread * roll(world.dice)
    aim_beside(world, tank, lead * full_lead(world, tank))


@GUNNERY.action()
@kernel
def shoot(
    world: World, tank: Tank, lead: Lead = 0.5, spread: Share = 0.0, distance: Tiles = 11.0
) -> bool:
    """Aims as `aim` does, and fires. Holds fire and fails if the target is beyond `distance` or
    behind a wall, the turret is not round yet, or the shot would jam the gun."""
    aim(world, tank, lead, spread)
    command, chassis = world.commands[tank.slot], world.chassis[tank.kind]
    exposed = tank.target_in_sight or tank.target_behind_cover
    in_range = tank.target_distance < distance or world.tanks[tank.target].kind == HIVE
    ahead, right = relative_to(command.aim_x, command.aim_y, tank.turret_x, tank.turret_y)
    lined_up = abs(right) < ahead * chassis.turn_sine * (1 + chassis.windup_ticks)
    if exposed and in_range and lined_up and can_fire(world, tank):
        command.fire = True
        return True
    return False


@GUNNERY.action()
@kernel
def fire(world: World, tank: Tank) -> None:
    """Pulls the trigger, whatever the aim and the heat."""
    world.commands[tank.slot].fire = True


@GUNNERY.action(reading="{:.0f} left")
@kernel
def lay_mine(world: World, tank: Tank, mark: Mark) -> bool:
    """Lays a mine. Fails if it has none."""
    world.commands[tank.slot].mine = True
    mark.reading = tank.mines
    return tank.mines > 0


@kernel
def can_fire(world: World, tank: Tank) -> bool:
    """The gun is not jammed, and one more shot would not jam it."""
    return not tank.jammed and tank.heat + world.chassis[tank.kind].heat_per_shot < 1.0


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
