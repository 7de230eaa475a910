"""Where a bot puts a building: the rules of Christensen and Hoff's economy manager."""

import math

from ai.compiled import kernel
from game.modes.skirmish.bots.intelligence import ANY_SEAT, enemy_start
from game.modes.skirmish.influence import FAINT, level_at, middle_of
from game.modes.skirmish.kinds import (
    BARRACKS,
    CARETAKER,
    EXTRACTOR,
    HEAVY_TURRET,
    LIGHT_TURRET,
    SCHOOL,
)
from game.modes.skirmish.labour import CARETAKER_REACH, is_abandoned, nearest_factory
from game.modes.skirmish.sites import is_buildable, snapped
from game.modes.skirmish.world import NONE, Player, Unit, World
from game.sim.dice import roll
from game.sim.vectors import length
from game.sim.vectors import unit as direction

_TRIES = 40
_NEAREST, _FURTHEST = 1.5, 9.0  # the square that it searches grows from the one to the other
_TURRET_LEAD = 2.0
_WHIM = 0.5  # breaks a tie, which the spots' order would break for one side of the map
_ABANDONED_REACH = 12.0


@kernel
def choose_site(world: World, player: Player, unit: Unit) -> bool:
    """Put a place in `world.wish` for its building. Returns whether there is one."""
    wish, kind = world.wish, world.wish.building
    wish.target = NONE
    for at in range(player.buildings.length):
        site = world.units[player.buildings.slots[at]]
        is_near = length(site.x - unit.x, site.y - unit.y) < _ABANDONED_REACH
        if site.kind == kind and is_near and is_abandoned(world, site):
            wish.x, wish.y, site.tended_at = site.x, site.y, world.tick
            return True
    if kind == EXTRACTOR:
        return _choose_spot(world, player, unit)
    x, y, furthest = unit.x, unit.y, _FURTHEST
    if kind in (CARETAKER, SCHOOL, BARRACKS):
        factory = nearest_factory(world, player, unit, 1e9)
        if factory == NONE:
            return False
        x, y = world.units[factory].x, world.units[factory].y
        furthest = CARETAKER_REACH if kind == CARETAKER else _FURTHEST
    elif kind in (LIGHT_TURRET, HEAVY_TURRET):
        cell = world.teams[player.team].hottest
        to_x, to_y = (
            enemy_start(world, player, x, y, ANY_SEAT) if cell == NONE else middle_of(world, cell)
        )
        way_x, way_y = direction(to_x - x, to_y - y)
        x, y = x + way_x * _TURRET_LEAD, y + way_y * _TURRET_LEAD
    width = world.kinds[kind].width
    for attempt in range(_TRIES):
        reach = _NEAREST + (furthest - _NEAREST) * attempt / _TRIES
        site_x = snapped(x + reach * (2.0 * roll(player.dice) - 1.0), width)
        site_y = snapped(y + reach * (2.0 * roll(player.dice) - 1.0), width)
        is_near = length(site_x - x, site_y - y) < furthest
        if is_near and is_buildable(world, player.team, kind, site_x, site_y):
            wish.x, wish.y = site_x, site_y
            return True
    return False


@kernel
def _choose_spot(world: World, player: Player, unit: Unit) -> bool:
    team, least = world.teams[player.team], math.inf
    for number in range(world.spot_count):
        spot = world.spots[number]
        from_home = length(spot.x - player.start_x, spot.y - player.start_y)
        is_spoken_for = spot.taken >> player.team & 1 or spot.claimed_at[player.team] == world.tick
        if is_spoken_for or from_home > world.wish_distance:
            continue
        distance = length(spot.x - unit.x, spot.y - unit.y) + _WHIM * roll(player.dice)
        friendly = level_at(world, team.friendly, spot.x, spot.y)
        if distance < least and level_at(world, team.opponent, spot.x, spot.y) <= friendly + FAINT:
            world.wish.x, world.wish.y, least = spot.x, spot.y, distance
    return least < math.inf
