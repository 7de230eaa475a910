"""One tick of a barrage. Play, training, tests and benchmarks all run this."""

from ai.compiled import entry, kernel
from ai.records import Slots
from ai.trees.records import Forest
from game.modes.barrage.bots.network import follow_network
from game.modes.barrage.bots.outlook import look_round
from game.modes.barrage.bots.tree import follow_tree
from game.modes.barrage.enemies import admit_enemies, steer_enemy
from game.modes.barrage.records import Siege
from game.modes.outcome import Outcome
from game.modes.tanks.bots.limits import limit
from game.modes.tanks.bots.wanderer import wanderer
from game.modes.tanks.brains import DECISION_TICKS, Brain, Pilot
from game.modes.tanks.commands import Command, clear_command, tidy_command
from game.modes.tanks.driving import drive, turn_turret
from game.modes.tanks.guns import discharge, work_gun
from game.modes.tanks.shells import fly_shells
from game.modes.tanks.spawning import spawn
from game.modes.tanks.world import BLUE, PLAYER, Tank, World
from game.sim.ground import Ground
from game.sim.motion import slide
from game.sim.neighbours import first, index_bodies, rest


@entry
def run_barrage(
    worlds: Slots[World],
    sieges: Slots[Siege],
    ground: Ground,
    brains: Slots[Brain],
    forest: Forest,
    ticks: int,
) -> None:
    """Run the one world in `worlds` for this many ticks, or until its match is decided."""
    world, siege = worlds[0], sieges[0]
    player, home = world.tanks[PLAYER], world.sides[BLUE]
    for _ in range(ticks):
        if world.outcome != Outcome.UNDECIDED:
            return
        if world.tick == 0:
            spawn(world, ground, brains, player, home.start_x, home.start_y)
        admit_enemies(world, ground, brains, siege)
        index_bodies(world.index, world.tanks, world.tank_count, max(ground.tiles.shape))
        if world.tick % DECISION_TICKS == 0 and brains[player.brain].pilot != Pilot.PERSON:
            _decide(world, ground, siege, player, brains[player.brain], forest)
        for team in range(2):
            fly_shells(world, ground, brains, world.sides[team])
        _obey(world, ground, brains)
        world.tick += 1
        if not player.alive:
            world.outcome = Outcome.LOSS
        elif world.tick >= world.last_tick:
            world.outcome = Outcome.WIN


@kernel
def _decide(
    world: World, ground: Ground, siege: Siege, tank: Tank, brain: Brain, forest: Forest
) -> None:
    world.decisions += 1
    look_round(world, ground, siege, tank)
    clear_command(world.commands[PLAYER])
    if brain.pilot == Pilot.TREE:
        follow_tree(world, ground, siege, tank, forest.steps[brain.tree], forest.marks[PLAYER])
    elif brain.pilot == Pilot.NETWORK:
        follow_network(world, ground, siege, tank, brain.network)
    elif brain.pilot == Pilot.RANDOM:
        wanderer(world, tank)
    if brain.skill < 1.0:
        limit(world, tank, brain.skill)
    tidy_command(world.commands[PLAYER])


@kernel
def _obey(world: World, ground: Ground, brains: Slots[Brain]) -> None:
    movers = world.index[0].living
    while movers:
        tank = world.tanks[first(movers)]
        movers = rest(movers)
        if not tank.alive:
            continue
        world.tank_ticks += 1
        chassis, command = world.chassis[tank.kind], world.commands[tank.slot]
        turn_turret(tank, chassis, command)
        if work_gun(world, tank, chassis, command):
            discharge(world, brains, tank, chassis)
        if tank.slot == PLAYER:
            _square_off(command)
            drive(world, tank, chassis, command)
            slide(ground.tiles, tank)
        else:
            steer_enemy(world, ground, brains, tank)


@kernel
def _square_off(command: Command) -> None:
    """Whoever gave it, a move is at full speed in one of four directions."""
    x, y = command.move_x, command.move_y
    command.move_x = ((x > 0.0) - (x < 0.0)) * (abs(x) >= abs(y))
    command.move_y = ((y > 0.0) - (y < 0.0)) * (abs(x) < abs(y))
