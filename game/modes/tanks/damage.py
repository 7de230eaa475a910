"""Wounds, deaths, and who gets the credit."""

from ai.compiled import kernel
from ai.records import Slots
from game.modes.tanks.brains import Brain
from game.modes.tanks.chassis import HIVE
from game.modes.tanks.events import Happening, note
from game.modes.tanks.repairs import drop_repair
from game.modes.tanks.spawning import withdraw
from game.modes.tanks.world import PLAYER, Cause, Tank, World
from game.sim.dice import roll
from game.sim.ground import Ground, wear_tile


@kernel
def harm(
    world: World,
    brains: Slots[Brain],
    tank: Tank,
    damage: int,
    cause: int,
    culprit: int,
    dx: float,
    dy: float,
) -> None:
    """Damage a living tank, unless it is shielded. The blow travelled (dx, dy) to reach it."""
    if tank.shield_ticks > 0 and cause != Cause.RING:
        note(world.log, Happening.SHELL_STOPPED, tank.slot, tank.x, tank.y, dx, dy)
        return
    damage = min(damage, tank.health)
    tank.health -= damage
    tank.wounded_at = world.tick
    tank.shield_ticks = world.chassis[tank.kind].grace_ticks
    note(world.log, Happening.HIT, tank.slot, tank.x, tank.y, dx, dy)
    brains[culprit].ledger.hits += damage
    brains[culprit].ledger.kills += tank.health == 0
    if tank.kind == HIVE:
        world.waves.hive_damage += damage
    else:
        world.sides[tank.team].wounds += damage
        brains[tank.brain].ledger.wounds += damage
    if tank.slot == PLAYER:
        blow = world.last_blow
        blow.cause, blow.brain, blow.dx, blow.dy = cause, culprit, dx, dy
        blow.from_behind = dx * tank.turret_x + dy * tank.turret_y > 0.0
    if tank.health == 0:
        note(world.log, Happening.DESTROYED, tank.slot, tank.x, tank.y, dx, dy)
        _destroy(world, brains, tank)


@kernel
def _destroy(world: World, brains: Slots[Brain], tank: Tank) -> None:
    if tank.kind == HIVE:
        tank.alive = False
        world.waves.hives_lost += 1
        drop_repair(world, tank.x, tank.y)
        return
    withdraw(world, tank)
    world.sides[tank.team].losses += 1
    brains[tank.brain].ledger.deaths += 1
    if roll(world.dice) < world.chassis[world.sides[1 - tank.team].kind].repair_chance:
        drop_repair(world, tank.x, tank.y)


@kernel
def harm_cover(world: World, ground: Ground, column: int, row: int, damage: int) -> None:
    if wear_tile(ground, column, row, damage):
        note(world.log, Happening.CRUMBLED, PLAYER, column + 0.5, row + 0.5, 0.0, 0.0)
