"""Whom to shoot at. Only what the team can see is ever chosen."""

from ai.compiled import inlined, kernel
from ai.records import Grid
from game.modes.skirmish.kinds import COMMANDER
from game.modes.skirmish.members import has
from game.modes.skirmish.shield import is_shielded
from game.modes.skirmish.world import NONE, Team, Unit, World
from game.sim.neighbours import PAGE_SIZE, box_round, first, inside, rest
from game.sim.rays import is_clear
from game.sim.terrain import SIGHT, Tile
from game.sim.ticks import seconds
from game.sim.vectors import length

# In tiles that it would rather drive.
_HARMLESS, _HIDDEN, _UNHURT = 3.0, 4.0, 1.0
_DECISIVE, _SHIELDED = -0.5, 2.5  # for a commander
_NEARNESS = 0.15
_SLACK = 0.02  # for the health that the starving lose within a beat
_SECOND_THOUGHTS = seconds(1)


@kernel
def gap_between(unit: Unit, other: Unit) -> float:
    """From the one's centre to the other's edge."""
    return length(other.x - unit.x, other.y - unit.y) - other.radius


@kernel
def has_line(world: World, tiles: Grid[Tile], unit: Unit, other: Unit) -> bool:
    """Whether its shells would get past the walls."""
    return world.kinds[unit.kind].lobs > 0 or is_clear(
        tiles, unit.x, unit.y, other.x, other.y, SIGHT
    )


@inlined
def _reluctance(world: World, other: Unit, gap: float, reach: float) -> float:
    kind = world.kinds[other.kind]
    cost = max(gap - reach, 0.0) + _NEARNESS * gap + _UNHURT * other.health / kind.health
    cost += _HARMLESS * (kind.reach == 0.0)
    if other.kind == COMMANDER:
        cost += _SHIELDED if is_shielded(world, other) else _DECISIVE
    return cost


@kernel
def weigh_targets(world: World, team: Team) -> None:
    """Find how tempting any enemy in sight could be, which limits how far each gun need look."""
    team.least_reluctance = _HARMLESS + _UNHURT
    for page in range(world.low_page, world.high_page):
        left = team.exposed[page]
        while left:
            enemy = world.units[page * PAGE_SIZE + first(left)]
            left = rest(left)
            team.least_reluctance = min(team.least_reluctance, _reluctance(world, enemy, 0.0, 0.0))


@kernel
def choose_target(world: World, tiles: Grid[Tile], unit: Unit, within: float) -> int:
    """The best of the enemies so near: armed, in reach and wounded. It keeps one for a second."""
    team, reach = world.teams[unit.team], world.kinds[unit.kind].reach
    exposed, least, furthest = team.exposed, 1e18, within
    if unit.target != NONE and has(exposed, unit.target):
        last = world.units[unit.target]
        gap = gap_between(unit, last)
        if gap <= reach and world.tick % _SECOND_THOUGHTS != 0:
            return unit.target
        if gap <= within:  # nobody need be looked at who is too far away to better the last
            hidden = _HIDDEN * (not has_line(world, tiles, unit, last))
            least = _reluctance(world, last, gap, reach) + hidden + 1e-9
            leeway = least - team.least_reluctance + _SLACK
            furthest = min(within, leeway / _NEARNESS, (leeway + reach) / (1.0 + _NEARNESS))
    found, box = NONE, box_round(world.index[0], unit.x, unit.y, furthest)
    for page in range(world.low_page, world.high_page):
        left = exposed[page] & inside(world.index[page], box)
        while left:
            other = world.units[page * PAGE_SIZE + first(left)]
            left = rest(left)
            gap = gap_between(unit, other)
            cost = _reluctance(world, other, gap, reach)
            if (cost < least) & (gap <= within):
                cost += _HIDDEN * (not has_line(world, tiles, unit, other))
                if cost < least:
                    found, least = other.slot, cost
    return found
