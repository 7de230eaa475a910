"""One tick of a tank match. Play, training, tests and benchmarks all run this."""

import numpy as np

from ai.compiled import entry, kernel
from ai.records import Slots
from ai.trees.records import Forest
from game.modes.outcome import Outcome
from game.modes.tanks.arena_rules import referee_arena
from game.modes.tanks.bots.limits import limit
from game.modes.tanks.bots.mimic import mimic, observe
from game.modes.tanks.bots.network import follow_network
from game.modes.tanks.bots.tree import follow_tree
from game.modes.tanks.bots.wanderer import wanderer
from game.modes.tanks.brains import DECISION_TICKS, Brain, Pilot
from game.modes.tanks.commands import clear_command, tidy_command
from game.modes.tanks.driving import drive, ram, turn_turret
from game.modes.tanks.duel_rules import referee_duel
from game.modes.tanks.guns import discharge, work_gun
from game.modes.tanks.mines import trip_mines, work_mines
from game.modes.tanks.perception import (
    enemies_of,
    lock_on,
    nearest,
    notice_threats,
    record_conduct,
)
from game.modes.tanks.repairs import collect_repairs
from game.modes.tanks.shells import fly_shells
from game.modes.tanks.world import MAX_TANKS, PLAYER, World
from game.sim.ground import Ground
from game.sim.motion import PUSH_TICKS, push_apart, slide
from game.sim.neighbours import first, index_bodies, rest
from game.sim.terrain import tile_at
from game.sim.ticks import seconds

_TRAIL_TICKS = seconds(1)
# A third of the tanks decide each tick. They go in pairs, so that two duellists decide together.
_DECIDERS = np.array(
    [
        sum(1 << slot for slot in range(MAX_TANKS) if slot // 2 % DECISION_TICKS == phase)
        for phase in range(DECISION_TICKS)
    ],
    np.uint64,
)


@entry
def advance(
    worlds: Slots[World], ground: Ground, brains: Slots[Brain], forest: Forest, ticks: int
) -> None:
    """Run the one world in `worlds` for this many ticks, or until its match is decided."""
    world = worlds[0]
    for _ in range(ticks):
        if world.outcome != Outcome.UNDECIDED:
            return
        index_bodies(world.index, world.tanks, world.tank_count, max(ground.tiles.shape))
        decide(world, ground, brains, forest)
        if world.tick % PUSH_TICKS == 0:
            push_apart(world.index, world.tanks, world.tank_count)
        for team in range(2):
            fly_shells(world, ground, brains, world.sides[team])
            trip_mines(world, ground, brains, team)
        collect_repairs(world)
        _obey(world, brains)
        _move(world, ground)
        world.hive_ticks += world.waves.hives - world.waves.hives_lost
        world.tick += 1
        if world.is_duel:
            referee_duel(world, ground, brains)
        elif not world.is_camp:
            referee_arena(world, ground, brains)


@kernel
def decide(world: World, ground: Ground, brains: Slots[Brain], forest: Forest) -> None:
    """Each tank whose turn it is senses the field, and gets its next command from its brain."""
    deciders = world.index[0].living & ~world.hives & _DECIDERS[world.tick % DECISION_TICKS]
    while deciders:
        tank = world.tanks[first(deciders)]
        deciders = rest(deciders)
        brain = brains[tank.brain]
        world.decisions += 1
        lock_on(world, ground, tank, nearest(world, tank, enemies_of(world, tank)))
        notice_threats(world, tank)
        record_conduct(world, tank, brain.ledger)
        if brain.pilot == Pilot.NETWORK:
            follow_network(world, ground, tank, brain.network)
        elif brain.pilot != Pilot.PERSON:
            clear_command(world.commands[tank.slot])
            if brain.pilot == Pilot.TREE:
                follow_tree(world, ground, tank, forest.steps[brain.tree], forest.marks[tank.slot])
            elif brain.pilot == Pilot.MIMIC:
                mimic(world, ground, tank)
            elif brain.pilot == Pilot.RANDOM:
                wanderer(world, tank)
        if brain.skill < 1.0:
            limit(world, tank, brain.skill)
        tidy_command(world.commands[tank.slot])
        if tank.slot == PLAYER and world.observing:
            observe(world, ground, tank)


@kernel
def _obey(world: World, brains: Slots[Brain]) -> None:
    """Every living tank carries out its standing command."""
    movers = world.index[0].living & ~world.hives
    while movers:
        tank = world.tanks[first(movers)]
        movers = rest(movers)
        if not tank.alive:
            continue
        world.tank_ticks += 1
        chassis, command = world.chassis[tank.kind], world.commands[tank.slot]
        drive(world, tank, chassis, command)
        if chassis.rams and tank.dash_ticks > 0:
            ram(world, brains, tank)
        turn_turret(tank, chassis, command)
        if work_gun(world, tank, chassis, command):
            discharge(world, brains, tank, chassis)
        if chassis.mines > 0:
            work_mines(world, tank, chassis, command)


@kernel
def _move(world: World, ground: Ground) -> None:
    marks_trail = world.tick % _TRAIL_TICKS == 0
    movers = world.index[0].living & ~world.hives
    while movers:
        tank = world.tanks[first(movers)]
        movers = rest(movers)
        slide(ground.tiles, tank)
        if marks_trail:
            tank.trail = tile_at(ground.tiles, tank.x, tank.y)
