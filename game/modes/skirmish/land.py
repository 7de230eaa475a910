"""A level made ready for skirmishes. Matches on one level share it, and so share its routes."""

from functools import lru_cache
from typing import NamedTuple

from ai.records import Grid, as_array, new_grid
from game.modes.skirmish.world import NONE, Plot
from game.sim.ground import Ground, lay_ground
from game.sim.landmarks import find_landmarks, openings
from game.sim.level import Level

_MOST_CHARTS = 256


class Land(NamedTuple):
    ground: Ground  # no match changes its tiles
    plots: Grid[Plot]


@lru_cache(maxsize=8)
def land_of(level: Level) -> Land:
    ground = lay_ground(level.kinds, _MOST_CHARTS)
    plots = new_grid(Plot, level.height, level.width)
    fields = as_array(plots)
    fields["occupant"] = fields["spot"] = NONE
    fields["barred"], fields["height"] = ~level.walkable, as_array(ground.tiles)["height"]
    for number, (column, row) in enumerate(level.marks.get("metal", ())):
        fields["spot"][row, column] = number
        fields["reserved"][max(row - 1, 0) : row + 2, max(column - 1, 0) : column + 2] = True
    fields["opening"] = openings(level)
    find_landmarks(ground.tiles, plots)
    return Land(ground, plots)
