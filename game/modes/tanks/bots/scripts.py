"""The scripted bots, composed of conditions and actions. Each starts from a cleared command."""

from ai.compiled import kernel
from game.modes.tanks.bots.conditions import (
    gun_is_hot,
    is_chased,
    is_hurt,
    is_lined_up,
    ring_is_closing,
    target_is_hive,
)
from game.modes.tanks.bots.dodging import dodge
from game.modes.tanks.bots.gunnery import aim_ahead, fire, lay_mine, target_hive, target_tank
from game.modes.tanks.bots.manoeuvres import (
    approach,
    change_whim,
    circle_target,
    fetch_repair,
    go_to_centre,
    head,
    is_open,
    take_cover,
)
from game.modes.tanks.world import Tank, World
from game.sim.dice import roll
from game.sim.ground import Ground
from game.sim.vectors import length, offset_from, unit

_LAP_SHARE = 0.55  # of the way from the centre of the map to its edge


@kernel
def veteran(world: World, ground: Ground, tank: Tank) -> None:
    """Routes round walls, leads its shots, dodges, and takes cover while its gun cools."""
    T = world.tune[tank.team]
    if not target_tank(world, ground, tank, T.a):
        target_hive(world, ground, tank)
    if ring_is_closing(world, tank, T.b):
        go_to_centre(world, ground, tank)
    elif not _recover(world, ground, tank):
        if tank.target_in_sight and tank.target_distance < T.c:
            distance = T.d if target_is_hive(world, tank) else T.e
            circle_target(world, ground, tank, distance, T.f)
        else:
            approach(world, ground, tank)
    dodge(world, ground, tank)
    _shoot(world, tank, T.g + T.h * roll(world.dice), T.i)
    if is_chased(world, tank, T.j):
        lay_mine(world, tank)


@kernel
def _recover(world: World, ground: Ground, tank: Tank) -> bool:
    T = world.tune[tank.team]
    if is_hurt(world, tank, 0.9) and fetch_repair(world, ground, tank, T.k):
        return True
    exposed = tank.target_in_sight and not target_is_hive(world, tank)
    return exposed and tank.heat > T.l and take_cover(world, ground, tank)


@kernel
def _shoot(world: World, tank: Tank, lead: float, distance: float) -> None:
    aim_ahead(world, tank, lead)
    worthwhile = tank.target_in_sight or tank.target_behind_cover
    worthwhile &= tank.target_distance < distance or target_is_hive(world, tank)
    if worthwhile and is_lined_up(world, tank) and not gun_is_hot(world, tank):
        fire(world, tank)


@kernel
def circler(world: World, ground: Ground, tank: Tank) -> None:
    """One trick: laps the map anticlockwise, and shoots at whatever is nearest."""
    centre_x, centre_y = world.bouts.ring_x, world.bouts.ring_y
    out_x, out_y = (tank.x - centre_x) / centre_x, (tank.y - centre_y) / centre_y
    outward = 4.0 * (_LAP_SHARE - length(out_x, out_y))
    dx, dy = offset_from(out_x, out_y, outward, -1.0)
    dx, dy = unit(dx * centre_x, dy * centre_y)
    for _ in range(8):
        if not is_open(ground, tank, dx, dy):
            dx, dy = offset_from(dx, dy, 0.8, 0.6)
    head(world, tank, dx, dy)
    _shoot(world, tank, 0.7, 10.0)


@kernel
def camper(world: World, tank: Tank) -> None:
    """One trick: stays where it started, and shoots at whatever is nearest."""
    _shoot(world, tank, 0.7, 10.0)


@kernel
def wanderer(world: World, tank: Tank) -> None:
    """Drives, aims and fires at random."""
    mind, command = world.minds[tank.slot], world.commands[tank.slot]
    change_whim(world, tank, 0.1)
    head(world, tank, mind.whim_x, mind.whim_y)
    turn = mind.whim_x * mind.whim_y
    command.aim_x, command.aim_y = offset_from(tank.turret_x, tank.turret_y, 1.0, turn)
    command.fire = roll(world.dice) < 0.3
    command.dash = roll(world.dice) < 0.02
    command.mine = roll(world.dice) < 0.01
