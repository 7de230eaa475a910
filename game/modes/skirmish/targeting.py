"""Whom to shoot at. Only what the team can see is ever chosen."""

from ai.compiled import kernel
from ai.records import Grid
from game.modes.skirmish.kinds import COMMANDER
from game.modes.skirmish.members import has
from game.modes.skirmish.shield import is_shielded
from game.modes.skirmish.world import NONE, Unit, World
from game.sim.neighbours import PAGE_SIZE, box_round, first, inside, rest
from game.sim.rays import is_clear
from game.sim.terrain import SIGHT, Tile
from game.sim.ticks import seconds
from game.sim.vectors import length

# In tiles that it would rather drive.
_HARMLESS, _HIDDEN, _UNHURT = 3.0, 4.0, 1.0
_DECISIVE, _SHIELDED = -0.5, 2.5  # for a commander
_NEARNESS = 0.15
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


@kernel
def choose_target(world: World, tiles: Grid[Tile], unit: Unit, within: float) -> int:
    """The best of the enemies so near: armed, in reach and wounded. It keeps one for a second."""
    exposed, reach = world.teams[unit.team].exposed, world.kinds[unit.kind].reach
    keeps = unit.target != NONE and world.tick % _SECOND_THOUGHTS != 0
    if keeps and has(exposed, unit.target) and gap_between(unit, world.units[unit.target]) <= reach:
        return unit.target
    found, least, box = NONE, 1e18, box_round(world.index[0], unit.x, unit.y, within)
    for page in range(world.low_page, world.high_page):
        left = exposed[page] & inside(world.index[page], box)
        while left:
            slot = page * PAGE_SIZE + first(left)
            left = rest(left)
            other = world.units[slot]
            # Most of a crowd is too far away to be the best, which needs no root to see.
            furthest = min(within, (least - _DECISIVE + reach) / (1.0 + _NEARNESS)) + other.radius
            if (other.x - unit.x) ** 2 + (other.y - unit.y) ** 2 > (furthest + 1e-6) ** 2:
                continue
            kind, gap = world.kinds[other.kind], gap_between(unit, other)
            cost = max(gap - reach, 0.0) + _NEARNESS * gap + _UNHURT * other.health / kind.health
            cost += _HARMLESS * (kind.reach == 0.0)
            if other.kind == COMMANDER:
                cost += _SHIELDED if is_shielded(world, other) else _DECISIVE
            if cost < least and gap <= within:
                cost += _HIDDEN * (not has_line(world, tiles, unit, other))
                if cost < least:
                    found, least = slot, cost
    return found
