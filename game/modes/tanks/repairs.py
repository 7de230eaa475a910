"""Repairs: dropped by kills, and picked up by a damaged player."""

from ai.compiled import kernel
from game.modes.tanks.events import Happening, note
from game.modes.tanks.world import MAX_REPAIRS, PLAYER, World
from game.sim.ticks import seconds
from game.sim.vectors import length

REPAIR_TICKS = seconds(10)
_REACH = 1.0


@kernel
def drop_repair(world: World, x: float, y: float) -> None:
    if world.repair_count < MAX_REPAIRS:
        repair = world.repairs[world.repair_count]
        repair.x, repair.y, repair.gone_at = x, y, world.tick + REPAIR_TICKS
        world.repair_count += 1


@kernel
def collect_repairs(world: World) -> None:
    tank = world.tanks[PLAYER]
    for index in range(world.repair_count - 1, -1, -1):
        repair = world.repairs[index]
        needed = tank.alive and tank.health < world.chassis[tank.kind].health
        if needed and length(repair.x - tank.x, repair.y - tank.y) < _REACH:
            tank.health += 1
            note(world.log, Happening.REPAIRED, PLAYER, repair.x, repair.y, 0.0, 0.0)
        elif world.tick < repair.gone_at:
            continue
        world.repair_count -= 1
        world.repairs[index] = world.repairs[world.repair_count]
