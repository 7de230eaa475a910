"""Actions that choose a target and fire at it."""

import math
from typing import Annotated

from ai.compiled import kernel
from ai.trees.leaves import Leaves
from ai.trees.node_types import Span
from game.modes.barrage.bots.outlook import in_sight_at
from game.modes.barrage.kinds import CROSSING
from game.modes.barrage.records import Siege
from game.modes.tanks.bots.gunnery import aim_beside, full_lead
from game.modes.tanks.perception import NO_TANK, lock_on
from game.modes.tanks.world import BLUE, Tank, World
from game.sim.dice import roll
from game.sim.ground import Ground
from game.sim.rays import is_clear
from game.sim.terrain import SIGHT
from game.sim.vectors import length, relative_to

GUNNERY = Leaves()

_RANDOM, _CLOSEST, _FURTHEST = range(3)


@GUNNERY.action()
@kernel
def pick_target(
    world: World, ground: Ground, siege: Siege, tank: Tank, choice: Annotated[int, Span(0, 2)] = 1
) -> bool:
    """Targets an enemy in sight. A `choice` of 0 takes a random one and keeps to it, 1 the
    closest and 2 the furthest. Fails if none is in sight."""
    if choice != _RANDOM:
        lock_on(world, ground, tank, in_sight_at(world, siege, tank, 3.0 - 2.0 * choice))
    elif not tank.target_in_sight:
        found, seen = NO_TANK, 0
        for slot in range(1, world.tank_count):
            seen += siege.in_sight[slot]
            if siege.in_sight[slot] and roll(world.dice) * seen < 1.0:
                found = slot
        lock_on(world, ground, tank, found)
    return tank.target_in_sight != 0


@GUNNERY.action()
@kernel
def pick_unharmed(
    world: World,
    ground: Ground,
    siege: Siege,
    tank: Tank,
    haste: Annotated[float, Span(-20, 20)] = 0.0,
) -> bool:
    """Targets the closest enemy that a shell can reach, unless those in the air will finish it. A
    crossing tank counts as `haste` tiles closer. Fails if there is none."""
    found, least, speed = NO_TANK, math.inf, world.chassis[tank.kind].shell_speed
    for slot in range(1, world.tank_count):
        other = world.tanks[slot]
        if siege.in_sight[slot] and _shells_bound_for(world, other) < other.health:
            distance = length(other.x - tank.x, other.y - tank.y)
            x, y = other.x + other.vx * distance / speed, other.y + other.vy * distance / speed
            distance -= haste * (other.kind == CROSSING)
            if distance < least and is_clear(ground.tiles, tank.x, tank.y, x, y, SIGHT):
                found, least = slot, distance
    if found != NO_TANK:
        lock_on(world, ground, tank, found)
    return found != NO_TANK


@GUNNERY.action()
@kernel
def shoot(world: World, tank: Tank, lead: Annotated[float, Span(0.25, 3)] = 1.0) -> bool:
    """Aims ahead of the target and fires. A `lead` of 1 meets a crossing tank. Fails if it has no
    target in sight, or the turret is not round yet."""
    if not tank.target_in_sight:
        return False
    aim_beside(world, tank, lead * full_lead(world, tank))
    command = world.commands[tank.slot]
    ahead = relative_to(command.aim_x, command.aim_y, tank.turret_x, tank.turret_y)[0]
    command.fire = ahead >= world.chassis[tank.kind].turn_cosine
    return command.fire != 0


@kernel
def _shells_bound_for(world: World, target: Tank) -> int:
    own, count = world.sides[BLUE], 0
    for index in range(own.shell_count):
        shell = own.shells[index]
        closing = (target.x - shell.x) * shell.vx + (target.y - shell.y) * shell.vy
        count += shell.target == target.slot and closing > 0.0
    return count
