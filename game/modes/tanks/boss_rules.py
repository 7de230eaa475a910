"""The end of an arena round: the swarm dies with its last hive, and the boss climbs out."""

from enum import IntEnum

from ai.compiled import kernel
from ai.records import Slots
from game.modes.outcome import Outcome
from game.modes.tanks.brains import Brain
from game.modes.tanks.chassis import BOSS
from game.modes.tanks.events import Happening, note
from game.modes.tanks.spawning import burn_out
from game.modes.tanks.world import ORANGE, PLAYER, World
from game.sim.ticks import seconds

BOSS_TICKS = seconds(45)  # added to the clock
WARNING_TICKS = seconds(3)


class Stage(IntEnum):
    HIVES = 0
    WARNING = 1
    BOSS = 2


@kernel
def referee_boss(world: World, brains: Slots[Brain]) -> bool:
    """Call it once the hives are gone. Returns whether the boss is due to hatch."""
    waves, orange = world.waves, world.sides[ORANGE]
    if waves.stage == Stage.HIVES:
        _give_warning(world)
    elif waves.stage == Stage.BOSS:
        if orange.afield == 0:
            world.outcome = Outcome.WIN
    elif waves.lull_ticks > 1:
        waves.lull_ticks -= 1
    else:
        waves.stage, waves.lull_ticks = Stage.BOSS, 0
        # It jumps the queue, and leaves the swarm's roster as it was.
        brains[waves.boss_brain].successor = orange.next_brain
        orange.next_brain = waves.boss_brain
        return True
    return False


@kernel
def _give_warning(world: World) -> None:
    waves, orange, player = world.waves, world.sides[ORANGE], world.tanks[PLAYER]
    waves.stage, waves.lull_ticks = Stage.WARNING, WARNING_TICKS
    world.last_tick += WARNING_TICKS + BOSS_TICKS
    lair = world.tanks[1]
    for slot in range(1, world.tank_count):
        tank = world.tanks[slot]
        if tank.alive:
            burn_out(world, tank)
        elif slot <= waves.hives and tank.wounded_at > lair.wounded_at:
            lair = tank
    orange.kind, orange.start_x, orange.start_y, orange.shell_count = BOSS, lair.x, lair.y, 0
    if player.alive:
        player.health = world.chassis[player.kind].health
    note(world.log, Happening.BOSS_COMING, lair.slot, lair.x, lair.y, 0.0, 0.0)
