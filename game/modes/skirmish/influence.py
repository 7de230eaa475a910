"""The five influence maps of Christensen and Hoff, each drawn from what one team knows.

A unit has its full power within its gun's reach. Beyond that, it fades over a distance that grows
with its speed.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ai.compiled import kernel
from ai.records import Grid
from game.modes.skirmish.fog import covers
from game.modes.skirmish.kinds import COMMANDER, TANK
from game.modes.skirmish.world import NONE, Team, World
from game.sim.neighbours import PAGE_SIZE, first, only, rest
from game.sim.symmetry import inward
from game.sim.vectors import Vector

Level = Any  # one cell's influence, or a whole map of it

CELL_TILES = 4  # on any but the largest maps
FAINT = 5.0  # influence that is not worth a look
_LEAST_FALLOFF = 3.0
_FALLOFF_SECONDS = 0.8
_MEMORY = 0.9  # the share of an unseen army's influence that is left after a second
_FORGOTTEN = 0.5
_CAUTION = 3.0  # how much more than a friend an enemy counts, in looking for safety
_BLIP_SHARE = 0.5  # of a tank


@kernel
def standard(friendly: Level, opponent: Level) -> Level:
    return friendly - opponent


@kernel
def tension(friendly: Level, opponent: Level) -> Level:
    return friendly + opponent


@kernel
def vulnerability(friendly: Level, opponent: Level) -> Level:
    return tension(friendly, opponent) - abs(standard(friendly, opponent))


def five_maps(world: World, team: Team) -> dict[str, NDArray[np.float32]]:
    """By name, and then by row and column. The cells divide the map evenly."""
    friendly, opponent = (
        np.array(cells)[: world.rows, : world.columns] for cells in (team.friendly, team.opponent)
    )
    derived = {of.__name__: of(friendly, opponent) for of in (standard, tension, vulnerability)}
    return {"friendly": friendly, "opponent": opponent, **derived}


@kernel
def level_at(world: World, cells: Grid[float], x: float, y: float) -> float:
    x, y = inward(x, world.width), inward(y, world.height)
    return cells[int(y * world.rows / world.height), int(x * world.columns / world.width)]


@kernel
def middle_of(world: World, cell: int) -> Vector:
    row = cell // world.columns
    column = cell - row * world.columns
    x, y = (column + 0.5) * world.width / world.columns, (row + 0.5) * world.height / world.rows
    return inward(x, world.width), inward(y, world.height)


@kernel
def _spread(world: World, cells: Grid[float], x: float, y: float, kind: int, share: float) -> None:
    numbers = world.kinds[kind]
    edge = numbers.reach + _LEAST_FALLOFF + numbers.speed * _FALLOFF_SECONDS
    power, slope = numbers.power * share, 1.0 / (edge * edge - numbers.reach**2)
    wide, high = world.width / world.columns, world.height / world.rows
    left, right = int((x - edge) / wide + 0.5), int((x + edge) / wide + 0.5)
    top, bottom = int((y - edge) / high + 0.5), int((y + edge) / high + 0.5)
    for row in range(max(top, 0), min(bottom, world.rows)):
        room = edge * edge - ((row + 0.5) * high - y) ** 2
        for column in range(max(left, 0), min(right, world.columns)):
            nearness = (room - ((column + 0.5) * wide - x) ** 2) * slope
            cells[row, column] += power * min(max(nearness, 0.0), 1.0)


@kernel
def draw_influence(world: World, number: int) -> None:
    team = world.teams[number]
    for row in range(world.rows):
        for column in range(world.columns):
            team.friendly[row, column] = team.opponent[row, column] = 0.0
            team.sighting[row, column] = 0.0
    for page in range(world.low_page, world.high_page):
        own = world.index[page].living & world.index[page].teams[number]
        left = own | team.exposed[page] | team.blips[page] | team.remembered[page]
        while left:
            unit, bit = world.units[page * PAGE_SIZE + first(left)], only(first(left))
            left = rest(left)
            kind, share = unit.kind, 1.0
            if bit & (own | team.exposed[page]):
                share = unit.health / world.kinds[kind].health
            elif bit & team.blips[page]:
                kind, share = TANK, _BLIP_SHARE
            hostile = team.opponent if bit & team.remembered[page] else team.sighting
            _spread(world, team.friendly if bit & own else hostile, unit.x, unit.y, kind, share)
    for seat in range(world.player_count):
        if team.unvisited >> seat & 1:  # where a commander is presumed to be
            player = world.players[seat]
            _spread(world, team.opponent, player.start_x, player.start_y, COMMANDER, 1.0)
    _sum_up(world, team, number)


@kernel
def _sum_up(world: World, team: Team, number: int) -> None:
    """Add the memory of armies that have left its sight, and find the cells that stand out."""
    team.hottest = team.frailest = NONE
    most_heat = most_frailty = FAINT
    most_safety, team.peak_tension, seen = -1e18, FAINT, 0
    cells = world.rows * world.columns
    for turn in range(cells):
        # Opposite teams read from opposite corners, so that ties favour neither.
        cell = cells - 1 - turn if number & 1 else turn
        at = divmod(cell, world.columns)
        x, y = middle_of(world, cell)
        in_sight = covers(team.sight, x, y)
        seen += in_sight
        team.rumour[at] = max(team.sighting[at], 0.0 if in_sight else _MEMORY * team.rumour[at])
        team.rumour[at] *= team.rumour[at] > _FORGOTTEN
        team.opponent[at] += team.rumour[at]
        friendly, opponent = float(team.friendly[at]), float(team.opponent[at])
        team.peak_tension = max(team.peak_tension, tension(friendly, opponent))
        # Friends count only as far as they are opposed, or an army would be drawn to itself.
        heat = tension(min(friendly, opponent), opponent)
        if heat > most_heat:
            team.hottest, most_heat = cell, heat
        if vulnerability(friendly, opponent) > most_frailty:
            team.frailest, most_frailty = cell, vulnerability(friendly, opponent)
        if standard(friendly, _CAUTION * opponent) > most_safety:
            team.safest, most_safety = cell, standard(friendly, _CAUTION * opponent)
    team.seen_share = seen / cells
