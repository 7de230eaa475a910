"""Enemies arrive, cross or stand, and fire straight at the player unless a wall is in the way."""

from ai.compiled import kernel
from ai.records import Slots
from game.modes.barrage.kinds import CROSSING
from game.modes.barrage.records import ENEMIES, Siege
from game.modes.tanks.brains import DECISION_TICKS, Brain
from game.modes.tanks.damage import harm
from game.modes.tanks.perception import lock_on
from game.modes.tanks.spawning import burn_out, spawn, withdraw
from game.modes.tanks.world import ORANGE, PLAYER, Cause, Tank, World
from game.sim.ground import Ground
from game.sim.ticks import seconds
from game.sim.vectors import length, unit

_FIRST_RELOAD_TICKS = seconds(0.3)
_EDGE = 0.45  # a crossing tank is gone once it is this near the far side


@kernel
def admit_enemies(world: World, ground: Ground, brains: Slots[Brain], siege: Siege) -> None:
    """One that comes to a post which is still held takes the place of the old, for no points."""
    while siege.arrived < ENEMIES and siege.arrivals[siege.arrived].tick <= world.tick:
        arrival = siege.arrivals[siege.arrived]
        siege.arrived += 1
        for slot in range(PLAYER + 1, siege.arrived):
            old = world.tanks[slot]
            if old.alive and old.kind != CROSSING and (old.x, old.y) == (arrival.x, arrival.y):
                withdraw(world, old)
        tank, player = world.tanks[siege.arrived], world.tanks[PLAYER]
        world.sides[ORANGE].kind = arrival.kind
        spawn(world, ground, brains, tank, arrival.x, arrival.y)
        tank.x, tank.y, tank.vx, tank.vy = arrival.x, arrival.y, arrival.vx, arrival.vy
        tank.turret_x, tank.turret_y = unit(player.x - tank.x + 1e-9, player.y - tank.y)
        tank.reload_ticks = _FIRST_RELOAD_TICKS


@kernel
def steer_enemy(world: World, ground: Ground, brains: Slots[Brain], tank: Tank) -> None:
    """Meeting the player wrecks it, which costs the player armour and earns no points."""
    player, (rows, columns) = world.tanks[PLAYER], ground.tiles.shape
    tank.x += tank.vx
    tank.y += tank.vy
    dx, dy = player.x - tank.x, player.y - tank.y
    if not (_EDGE < tank.x < columns - _EDGE and _EDGE < tank.y < rows - _EDGE):
        withdraw(world, tank)
    elif player.alive and length(dx, dy) < tank.radius + player.radius:
        harm(world, brains, player, 1, Cause.RAM, tank.brain, dx, dy)
        burn_out(world, tank)
    elif world.tick % DECISION_TICKS == 0:
        lock_on(world, ground, tank, PLAYER)
        command = world.commands[tank.slot]
        command.aim_x, command.aim_y = tank.bearing_x, tank.bearing_y
        command.fire = tank.target_in_sight or tank.target_behind_cover
