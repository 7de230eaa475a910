"""Questions that a scripted bot asks. None changes anything."""

from ai.compiled import kernel
from game.modes.tanks.chassis import HIVE
from game.modes.tanks.world import Tank, World
from game.sim.vectors import length, relative_to


@kernel
def is_hurt(world: World, tank: Tank, share: float) -> bool:
    """Its health is at most this share of the whole."""
    return tank.health <= share * world.chassis[tank.kind].health


@kernel
def gun_is_hot(world: World, tank: Tank) -> bool:
    """The gun is jammed, or one more shot would jam it."""
    return tank.jammed or tank.heat + world.chassis[tank.kind].heat_per_shot >= 1.0


@kernel
def ring_is_closing(world: World, tank: Tank, margin: float) -> bool:
    """It is outside the ring, or within this margin of its edge."""
    bouts = world.bouts
    return length(tank.x - bouts.ring_x, tank.y - bouts.ring_y) > bouts.ring_radius - margin


@kernel
def target_is_hive(world: World, tank: Tank) -> bool:
    return world.tanks[tank.target].kind == HIVE


@kernel
def is_chased(world: World, tank: Tank, distance: float) -> bool:
    """Its target is within this distance, and coming closer."""
    target = world.tanks[tank.target]
    closing = target.vx * tank.bearing_x + target.vy * tank.bearing_y < 0.0
    return tank.target_distance < distance and closing


@kernel
def is_lined_up(world: World, tank: Tank) -> bool:
    """The turret can reach the commanded aim by the time that a shot would leave."""
    command, chassis = world.commands[tank.slot], world.chassis[tank.kind]
    ahead, right = relative_to(command.aim_x, command.aim_y, tank.turret_x, tank.turret_y)
    return abs(right) < ahead * chassis.turn_sine * (1 + chassis.windup_ticks)
