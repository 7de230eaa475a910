"""Where a building may stand, and founding it there.

Every building keeps a lane of open ground all round it. So no building ever cuts a route, routes
need only the terrain, and they give away nothing that fog hides.
"""

from ai.compiled import kernel
from ai.records import Grid
from game.modes.skirmish.births import bring_forth
from game.modes.skirmish.events import Happening, note
from game.modes.skirmish.kinds import EXTRACTOR, FACTORY
from game.modes.skirmish.world import BUILDING_PAGES, NONE, Player, Unit, World
from game.sim.neighbours import PAGE_SIZE, first, rest
from game.sim.terrain import MOVEMENT, Tile, block_square
from game.sim.vectors import unit as direction

_RALLY_DISTANCE = 3.5


@kernel
def snapped(at: float, width: int) -> float:
    """The nearest coordinate at which the centre of a building so wide can be."""
    return (at - width / 2 + 0.5) // 1.0 + width / 2


@kernel
def is_buildable(world: World, team: int, kind: int, x: float, y: float) -> bool:
    """Whether a building fits with its centre at a snapped place, as far as a team knows.

    With `NONE` for the team, whether it really does.
    """
    width = world.kinds[kind].width
    left, top = int(x - width / 2 + 1.0) - 1, int(y - width / 2 + 1.0) - 1
    if left < 1 or top < 1 or left + width >= world.width or top + width >= world.height:
        return False
    if kind == EXTRACTOR:
        plot = world.plots[top, left]
        if plot.spot == NONE or team == NONE:
            return plot.spot != NONE and plot.occupant == NONE
        return not world.spots[plot.spot].taken >> team & 1
    for row in range(top - 1, top + width + 1):
        for column in range(left - 1, left + width + 1):
            plot = world.plots[row, column]
            covered = top <= row < top + width and left <= column < left + width
            if plot.barred or (plot.reserved and covered):
                return False
            if plot.occupant != NONE and (team == NONE or team == world.units[plot.occupant].team):
                return False
    return team == NONE or not _crowds_a_memory(world, team, x, y, width)


@kernel
def _crowds_a_memory(world: World, team: int, x: float, y: float, width: int) -> bool:
    for page in range(world.low_page, BUILDING_PAGES):
        left = world.teams[team].remembered[page]
        while left:
            other = world.units[page * PAGE_SIZE + first(left)]
            left = rest(left)
            if max(abs(other.x - x), abs(other.y - y)) < width / 2 + other.radius + 0.5:
                return True
    return False


@kernel
def found(world: World, tiles: Grid[Tile], player: Player, kind: int, x: float, y: float) -> int:
    """Lay out a site at a place where it fits. Returns its slot, or `NONE` at the cap."""
    slot = bring_forth(world, player, kind, x, y)
    if slot == NONE:
        return NONE
    site = world.units[slot]
    occupy(world, tiles, site, slot)
    _clear_site(world, site)
    if kind == FACTORY:
        line = world.lines[slot]
        way_x, way_y = direction(world.width / 2 - x, world.height / 2 - y + 1e-3)
        line.length, line.progress, line.repeats, line.waiting = 0, 0.0, False, False
        line.rally_x, line.rally_y = x + way_x * _RALLY_DISTANCE, y + way_y * _RALLY_DISTANCE
    note(world.log, Happening.FOUNDED, site, x, y, 0.0)
    if kind == FACTORY and not player.had_factory:
        player.had_factory, site.health = True, world.kinds[kind].health
        finish(world, site)
    return slot


@kernel
def finish(world: World, building: Unit) -> None:
    building.progress = 1.0
    world.teams[building.team].outlook_is_stale = True
    note(world.log, Happening.FINISHED, building, building.x, building.y, 0.0)


@kernel
def occupy(world: World, tiles: Grid[Tile], building: Unit, occupant: int) -> None:
    """Give a building's square to its slot, or with `NONE`, back to the open ground."""
    width = world.kinds[building.kind].width
    left, top = int(building.x - width / 2), int(building.y - width / 2)
    for row in range(top, top + width):
        for column in range(left, left + width):
            world.plots[row, column].occupant = occupant
    block_square(tiles, left, top, width, 0 if occupant == NONE else MOVEMENT)
    world.buildings_changed = world.teams[building.team].outlook_is_stale = True
    if building.kind == EXTRACTOR:
        spot = world.spots[world.plots[top, left].spot]
        spot.taken = spot.taken & ~(1 << building.team) | (occupant != NONE) << building.team


@kernel
def _clear_site(world: World, site: Unit) -> None:
    """Whoever stands on it steps into the lane, by the shortest way."""
    lane = site.radius + 0.5
    for number in range(world.player_count):
        movers = world.players[number].movers
        for at in range(movers.length):
            unit = world.units[movers.slots[at]]
            dx, dy = unit.x - site.x, unit.y - site.y
            if max(abs(dx), abs(dy)) >= site.radius + unit.radius:
                continue
            if abs(dx) > abs(dy):
                unit.x = site.x + (lane if dx > 0.0 else -lane)
            else:
                unit.y = site.y + (lane if dy > 0.0 else -lane)
