"""What each team sees, and what it remembers."""

import numpy as np

from ai.compiled import kernel
from ai.records import Bits, Grid
from game.modes.skirmish.kinds import COMMANDER
from game.modes.skirmish.world import BUILDING_PAGES, Team, Unit, World
from game.sim.neighbours import NOBODY, PAGE_SIZE, first, only, rest
from game.sim.symmetry import inward

HILL_GAIN = 1.4  # what a hill multiplies sight and radar by
_WIDEST = 31  # so that a row of a circle lies within two words
_RADII = np.arange(_WIDEST + 1)
_HALF_WIDTHS = np.sqrt(np.maximum((_RADII[:, None] + 0.5) ** 2 - _RADII**2, 0)).astype(np.int64)
_SPANS = np.array([(1 << 2 * half + 1) - 1 for half in range(_WIDEST + 1)], np.uint64)


@kernel
def covers(bits: Grid[Bits], x: float, y: float) -> bool:
    """Whether a point on the map is within a team's `sight` or `radar`."""
    return bool(bits[int(y), int(x) >> 6] & only(int(x) & 63))


@kernel
def _light(world: World, bits: Grid[Bits], unit: Unit, radius: int) -> None:
    """Add a circle of tiles around a unit. It may spill past the map's right edge."""
    column, row = int(inward(unit.x, world.width)), int(inward(unit.y, world.height))
    if world.plots[row, column].height > 0:
        radius = int(radius * HILL_GAIN + 0.5)
    radius = min(radius, _WIDEST)
    for line in range(max(row - radius, 0), min(row + radius + 1, world.height)):
        half = _HALF_WIDTHS[radius, abs(line - row)]
        left = max(column - half, 0)
        span, word, shift = _SPANS[half] >> np.uint64(left - column + half), left >> 6, left & 63
        bits[line, word] |= span << np.uint64(shift)
        if shift + 2 * half >= 64 and word + 1 < bits.shape[1]:
            bits[line, word + 1] |= span >> np.uint64(64 - shift)


@kernel
def look_around(world: World, number: int) -> None:
    """Redraw one team's sight. Its buildings' share of that is kept until one of them changes."""
    team = world.teams[number]
    if team.outlook_is_stale:
        for row in range(world.height):
            for word in range(team.sight.shape[1]):
                team.outlook[row, word] = team.radar[row, word] = NOBODY
    for row in range(world.height):
        for word in range(team.sight.shape[1]):
            team.sight[row, word] = team.outlook[row, word]
    for seat in range(world.player_count):
        player = world.players[seat]
        if player.team != number:
            continue
        for at in range(player.movers.length):
            unit = world.units[player.movers.slots[at]]
            _light(world, team.sight, unit, world.kinds[unit.kind].sight)
        for at in range(player.buildings.length if team.outlook_is_stale else 0):
            unit = world.units[player.buildings.slots[at]]
            kind, done = world.kinds[unit.kind], unit.progress >= 1.0
            _light(world, team.outlook, unit, kind.sight if done else kind.width)
            _light(world, team.sight, unit, kind.sight if done else kind.width)
            if done and kind.radar > 0:
                _light(world, team.radar, unit, kind.radar)
    team.outlook_is_stale = False


@kernel
def take_stock(world: World, number: int) -> None:
    """Note which enemies and metal spots one team can see."""
    team = world.teams[number]
    for page in range(world.low_page, world.high_page):
        living = world.index[page].living & ~world.index[page].teams[number]
        left, seen, heard = living | team.remembered[page], NOBODY, NOBODY
        while left:
            unit, bit = world.units[page * PAGE_SIZE + first(left)], left & ~rest(left)
            left = rest(left)
            x, y = inward(unit.x, world.width), inward(unit.y, world.height)
            if covers(team.sight, x, y) or (
                unit.alive and world.tick < unit.betrayed_until[number]
            ):
                seen |= bit
                _identify(world, team, number, unit)
            elif covers(team.radar, x, y):
                heard |= bit
        team.exposed[page] = seen & living
        if page < BUILDING_PAGES:
            team.remembered[page] = team.remembered[page] & ~seen | seen & living
        team.blips[page] = heard & living & ~team.remembered[page]
    for at in range(world.spot_count):
        spot = world.spots[at]
        if covers(team.sight, spot.x, spot.y):
            occupied = world.plots[int(spot.y), int(spot.x)].occupant >= 0
            spot.taken = spot.taken & ~(1 << number) | occupied << number
            spot.seen_at[number] = world.tick
    for seat in range(world.player_count):
        player = world.players[seat]
        if not player.standing or covers(team.sight, player.start_x, player.start_y):
            team.unvisited &= ~(1 << seat)


@kernel
def _identify(world: World, team: Team, number: int, unit: Unit) -> None:
    if unit.alive != unit.known_to >> number & 1:  # a newcomer, or a ruin where one stood
        unit.known_to ^= 1 << number
        team.sighted[unit.owner, unit.kind] += 1 if unit.alive else -1
    if unit.kind == COMMANDER:
        team.commander_seen_at, team.commander_x, team.commander_y = world.tick, unit.x, unit.y
