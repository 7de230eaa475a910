"""Putting a tank on the field."""

import numpy as np

from ai.compiled import kernel
from ai.records import Slots
from game.modes.tanks.brains import REMEMBERED_COMMANDS, Brain
from game.modes.tanks.commands import clear_command
from game.modes.tanks.events import Happening, note
from game.modes.tanks.world import Tank, World
from game.sim.dice import roll, scatter
from game.sim.ground import Ground
from game.sim.terrain import tile_at
from game.sim.vectors import unit

_LUCK_BITS = np.uint64(33)


@kernel
def spawn(
    world: World, ground: Ground, brains: Slots[Brain], tank: Tank, x: float, y: float
) -> None:
    """Bring a slot to life in a floor tile, with the next brain on its side's roster.

    It lands a little off the given centre, so that tanks which share a tile part at random.
    """
    side = world.sides[tank.team]
    chassis = world.chassis[side.kind]
    brain = brains[side.next_brain]
    tank.brain, side.next_brain = side.next_brain, brain.successor
    side.afield += 1
    world.tank_count = max(world.tank_count, tank.slot + 1)
    tank.alive, tank.kind, tank.spawned_at = True, side.kind, world.tick
    tank.x, tank.y = x + 0.04 * scatter(world.dice), y + 0.04 * scatter(world.dice)
    tank.vx = tank.vy = tank.push_x = tank.push_y = tank.heat = 0.0
    tank.radius, tank.give = chassis.radius, chassis.give
    tank.health, tank.mines = chassis.health, chassis.mines
    tank.turret_x, tank.turret_y = unit(world.bouts.ring_x - tank.x, world.bouts.ring_y - tank.y)
    tank.reload_ticks = chassis.reload_ticks
    tank.shield_ticks = tank.windup_ticks = tank.mine_ticks = tank.restock_ticks = 0
    tank.dash_ticks = tank.dash_cooldown_ticks = 0
    tank.jammed = tank.target_in_sight = False
    tank.trail = tile_at(ground.tiles, x, y)

    mind = world.minds[tank.slot]
    mind.handedness = 1.0 if roll(world.dice) < 0.5 else -1.0
    mind.clock.ticks, mind.clock.luck = 0, int(world.dice.state >> _LUCK_BITS)
    clear_command(world.commands[tank.slot])
    for intent in range(REMEMBERED_COMMANDS):
        clear_command(mind.intents[intent])

    what = Happening.BORN if brain.newborn else Happening.SPAWNED
    note(world.log, what, tank.slot, x, y, 0.0, 0.0)
    brain.newborn = False


@kernel
def withdraw(world: World, tank: Tank) -> None:
    tank.alive = False
    world.sides[tank.team].afield -= 1


@kernel
def burn_out(world: World, tank: Tank) -> None:
    """The tank blows up, and nobody scores."""
    note(world.log, Happening.DESTROYED, tank.slot, tank.x, tank.y, tank.vx, tank.vy)
    withdraw(world, tank)
