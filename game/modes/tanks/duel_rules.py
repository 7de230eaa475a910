"""The duel: bouts on a shrinking field, until a side has three kills."""

from ai.compiled import kernel
from ai.records import Slots
from game.modes.outcome import Outcome
from game.modes.tanks.brains import Brain
from game.modes.tanks.damage import harm
from game.modes.tanks.events import Happening, note
from game.modes.tanks.spawning import spawn, withdraw
from game.modes.tanks.world import BLUE, ORANGE, PLAYER, Cause, World
from game.sim.ground import Ground
from game.sim.ticks import seconds
from game.sim.vectors import length

KILLS_TO_WIN = 3
_PAUSE_TICKS = seconds(1.5)
_SHRINK_TICKS = seconds(45)
_BURN_TICKS = seconds(1)


@kernel
def referee_duel(world: World, ground: Ground, brains: Slots[Brain]) -> None:
    """A bout ends when a side is wiped out. The ring closes to nothing, so every bout does."""
    bouts, blue, orange = world.bouts, world.sides[BLUE], world.sides[ORANGE]
    if max(blue.losses, orange.losses) >= bouts.kills_to_win:
        world.outcome = Outcome.WIN if orange.losses > blue.losses else Outcome.LOSS
        if orange.losses == blue.losses:
            world.outcome = Outcome.DRAW
    elif blue.afield > 0 and orange.afield > 0:
        _close_ring(world, brains)
    else:
        bouts.pause_ticks -= 1
        if bouts.pause_ticks <= 0:
            _begin_bout(world, ground, brains)


@kernel
def _close_ring(world: World, brains: Slots[Brain]) -> None:
    bouts = world.bouts
    bouts.ring_radius = max(bouts.ring_radius - bouts.full_radius / _SHRINK_TICKS, 0.0)
    if world.tick % _BURN_TICKS == 0:
        for slot in range(world.tank_count):
            tank = world.tanks[slot]
            dx, dy = bouts.ring_x - tank.x, bouts.ring_y - tank.y
            if tank.alive and length(dx, dy) >= bouts.ring_radius:
                rival = world.tanks[tank.target]  # gets the credit for holding the middle
                harm(world, brains, tank, 1, Cause.RING, rival.brain, dx, dy)


@kernel
def _begin_bout(world: World, ground: Ground, brains: Slots[Brain]) -> None:
    bouts = world.bouts
    bouts.number += 1
    bouts.ring_radius, bouts.pause_ticks = bouts.full_radius, _PAUSE_TICKS
    note(world.log, Happening.BOUT, PLAYER, 0.0, 0.0, 0.0, 0.0)
    for slot in range(2 * bouts.squad):
        tank = world.tanks[slot]
        side = world.sides[tank.team]
        side.shell_count = side.mine_count = 0
        if tank.alive:
            withdraw(world, tank)
        spawn(world, ground, brains, tank, side.start_x, side.start_y)
