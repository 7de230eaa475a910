"""The scripted bots, composed of conditions and actions. Each starts from a cleared command."""

from typing import NamedTuple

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
    head_round,
    take_cover,
)
from game.modes.tanks.chassis import LIGHT
from game.modes.tanks.world import Tank, World
from game.sim.dice import roll
from game.sim.ground import Ground
from game.sim.vectors import length, offset_from


class _Tactics(NamedTuple):
    fighting_range: float
    firing_range: float
    mining_range: float
    orbit: float
    fickleness: float
    least_lead: float
    lead_spread: float  # a lead that never varies is easy to learn and to sidestep


# From searches over these numbers: against evolved duellists, and on both sides of the arena.
_DUELLING = _Tactics(10.7, 11.0, 8.0, 5.2, 0.67, -0.05, 0.87)
_RAIDING = _Tactics(9.0, 9.5, 6.3, 5.0, 0.14, 0.42, 0.2)
_SWARMING = _RAIDING._replace(orbit=6.5)

_THREAT_RANGE = 6.5  # nearer than this, a tank matters more than a hive
_RING_MARGIN = 5.0
_REPAIR_RANGE = 7.0
_HIVE_ORBIT = 2.5
_TRICK_LEAD, _TRICK_RANGE = 0.7, 9.5
_LAP_SHARE = 0.55  # of the way from the centre of the map to its edge


@kernel
def veteran(world: World, ground: Ground, tank: Tank) -> None:
    """Routes round walls, leads its shots, dodges, and when hurt takes cover to cool its gun."""
    tactics = _DUELLING if world.is_duel else _SWARMING if tank.kind == LIGHT else _RAIDING
    if not target_tank(world, ground, tank, _THREAT_RANGE):
        target_hive(world, ground, tank)
    at_hive = target_is_hive(world, tank)
    engaged = tank.target_distance < tactics.fighting_range
    pinned = engaged and not at_hive and is_hurt(world, tank, 0.4)
    if ring_is_closing(world, tank, _RING_MARGIN):
        go_to_centre(world, ground, tank)
    elif is_hurt(world, tank, 0.9) and fetch_repair(world, ground, tank, _REPAIR_RANGE):
        pass  # the action has set the move
    elif pinned and gun_is_hot(world, tank) and take_cover(world, ground, tank):
        pass  # likewise
    elif engaged and tank.target_in_sight:
        orbit = _HIVE_ORBIT if at_hive else tactics.orbit
        circle_target(world, ground, tank, orbit, tactics.fickleness)
    else:
        approach(world, ground, tank)
    dodge(world, ground, tank)
    lead = tactics.least_lead + tactics.lead_spread * roll(world.dice)
    _shoot(world, tank, lead, tactics.firing_range)
    if is_chased(world, tank, tactics.mining_range):
        lay_mine(world, tank)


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
    head_round(world, ground, tank, dx * centre_x, dy * centre_y, 1.0)
    _shoot(world, tank, _TRICK_LEAD, _TRICK_RANGE)


@kernel
def camper(world: World, tank: Tank) -> None:
    """One trick: stays where it started, and shoots at whatever is nearest."""
    _shoot(world, tank, _TRICK_LEAD, _TRICK_RANGE)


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
