"""The arena: destroy the hives in time, while they hatch the swarm in waves; then the boss."""

from ai.compiled import kernel
from ai.records import Slots
from game.modes.outcome import Outcome
from game.modes.tanks.boss_rules import referee_boss
from game.modes.tanks.brains import Brain
from game.modes.tanks.events import Happening, note
from game.modes.tanks.spawning import burn_out, spawn
from game.modes.tanks.world import BLUE, MAX_TANKS, ORANGE, PLAYER, World
from game.sim.ground import Ground
from game.sim.ticks import per_second, seconds

ROUND_TICKS = seconds(120)
LIVES = 3
OPENING_TICKS = seconds(1.5)
FEWEST_AFIELD, MOST_AFIELD = 4, 12
RESPITE_TICKS = seconds(4)
_MENDING_TICKS = seconds(1)
_RESPAWN_TICKS = seconds(1.5)
_RESPAWN_SHIELD_TICKS = seconds(2.5)
_LULL_TICKS = seconds(4)
_STRAGGLER_TICKS = seconds(6)
_HATCH_RATE = per_second(1.3)
_HASTE_PER_HIVE_LOST = 0.35
# A swarm tank burns out, or one that hid would keep newer brains off the field for good.
LIFE_TICKS = seconds(30)
_CROWD_LIFE_TICKS = seconds(15)
_CROWD_REFILL_TICKS = seconds(3)


@kernel
def referee_arena(world: World, ground: Ground, brains: Slots[Brain]) -> None:
    waves, player, blue = world.waves, world.tanks[PLAYER], world.sides[BLUE]
    orange, hives_gone = world.sides[ORANGE], waves.hives_lost == waves.hives
    if hives_gone and not waves.has_boss:
        world.outcome = Outcome.WIN
    elif hives_gone and referee_boss(world, brains):
        spawn(world, ground, brains, world.tanks[waves.hives + 1], orange.start_x, orange.start_y)
    if world.outcome == Outcome.WIN:
        return
    if blue.losses >= waves.lives or world.tick >= world.last_tick:
        world.outcome = Outcome.LOSS
        return
    if not player.alive:
        waves.respawn_ticks -= 1
        if waves.respawn_ticks <= 0:
            spawn(world, ground, brains, player, blue.start_x, blue.start_y)
            player.shield_ticks, waves.respawn_ticks = _RESPAWN_SHIELD_TICKS, _RESPAWN_TICKS
    if hives_gone:
        return
    if world.tick % _MENDING_TICKS == 0:
        _mend_hives(world)
    elder = world.tanks[world.tick % MAX_TANKS]
    life = _CROWD_LIFE_TICKS if waves.crowd else LIFE_TICKS
    if elder.slot > waves.hives and elder.alive and world.tick - elder.spawned_at > life:
        burn_out(world, elder)
    if _keep_crowd(world) if waves.crowd else _run_waves(world):
        _hatch(world, ground, brains)


@kernel
def _mend_hives(world: World) -> None:
    """A hive that is left alone recovers, so an attack must be pressed home."""
    for slot in range(1, world.waves.hives + 1):
        hive = world.tanks[slot]
        damaged = hive.alive and hive.health < world.chassis[hive.kind].health
        if damaged and world.tick - hive.wounded_at >= RESPITE_TICKS:
            hive.health += 1
            world.waves.hive_damage -= 1


@kernel
def _run_waves(world: World) -> bool:
    """Move the waves on by a tick. Returns whether a tank is due to hatch."""
    waves, afield = world.waves, world.sides[ORANGE].afield
    if waves.lull_ticks > 0:
        waves.lull_ticks -= 1
        if waves.lull_ticks == 0:
            waves.number += 1
            waves.to_hatch = 8 + 4 * waves.number
            waves.progress, waves.wait_ticks = FEWEST_AFIELD, _STRAGGLER_TICKS
            note(world.log, Happening.WAVE, PLAYER, 0.0, 0.0, 0.0, 0.0)
    elif waves.to_hatch > 0:
        room = min(FEWEST_AFIELD + 2 * (waves.number + waves.hives_lost), MOST_AFIELD)
        if waves.progress < 1.0:
            waves.progress += _HATCH_RATE * (1.0 + _HASTE_PER_HIVE_LOST * waves.hives_lost)
        elif afield < room:
            waves.to_hatch -= 1
            return True
    elif afield > 1 and waves.wait_ticks > 0:
        waves.wait_ticks -= 1
    else:
        waves.lull_ticks = _LULL_TICKS
        note(world.log, Happening.LULL, PLAYER, 0.0, 0.0, 0.0, 0.0)
    return False


@kernel
def _keep_crowd(world: World) -> bool:
    """Returns whether a tank is due to hatch."""
    waves = world.waves
    waves.progress = min(waves.progress + waves.crowd / _CROWD_REFILL_TICKS, waves.crowd)
    return waves.progress >= 1.0 and world.sides[ORANGE].afield < waves.crowd


@kernel
def _hatch(world: World, ground: Ground, brains: Slots[Brain]) -> None:
    """The living hives take turns."""
    waves = world.waves
    waves.progress -= 1.0
    waves.next_hive = waves.next_hive % waves.hives + 1
    while not world.tanks[waves.next_hive].alive:
        waves.next_hive = waves.next_hive % waves.hives + 1
    hive = world.tanks[waves.next_hive]
    for slot in range(waves.hives + 1, MAX_TANKS):
        if not world.tanks[slot].alive:
            spawn(world, ground, brains, world.tanks[slot], hive.x, hive.y)
            return
