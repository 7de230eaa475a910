"""A level made ready for capture the flag. Matches on one level share it, and so its routes."""

from functools import lru_cache
from typing import Any, NamedTuple, cast

import numpy as np

from ai.records import Grid, Slots, as_array, new_grid, new_slots
from game.modes.ctf.atlas import Atlas, Site
from game.modes.ctf.maps import FLAGS, HOMES, SPAWNS
from game.modes.ctf.surveying import SCRATCH, survey_posts
from game.sim.ground import Ground, lay_ground
from game.sim.landmarks import Signpost, find_landmarks, openings
from game.sim.level import Level

_MOST_CHARTS = 192
_SPAWN_MARGIN = 2.0


class Land(NamedTuple):
    ground: Ground  # no match changes its tiles
    signs: Grid[Signpost]
    atlases: Slots[Atlas]


@lru_cache(maxsize=8)
def land_of(level: Level) -> Land:
    ground, signs = lay_ground(level.kinds, _MOST_CHARTS), new_grid(Signpost, *level.kinds.shape)
    as_array(signs)["opening"] = openings(level)
    find_landmarks(ground.tiles, signs)
    places = {mark: np.add(tiles, 0.5) for mark, tiles in level.marks.items()}
    spawns = [_most_central(places[mark]) for mark in SPAWNS]
    atlases = new_slots(Atlas, 2)
    for team, atlas in enumerate(atlases):
        enemy, starts = 1 - team, places[SPAWNS[team]][:: 1 - 2 * team]
        atlas.width, atlas.height = level.width, level.height
        atlas.spawn.x, atlas.spawn.y = spawns[team]
        atlas.enemy_spawn.x, atlas.enemy_spawn.y = spawns[enemy]
        atlas.spawn_radius = np.hypot(*(starts - spawns[team]).T).max() + _SPAWN_MARGIN
        atlas.home.x, atlas.home.y = places[HOMES[team]][0]
        for point, start in zip(atlas.starts, starts, strict=False):
            point.x, point.y = start
        middle = (places[FLAGS[0]][0] + places[FLAGS[1]][0]) / 2 + (team - 0.5) / 2
        row, column = divmod(int(signs[int(middle[1]), int(middle[0])].opening), level.width)
        sites = {
            Site.OWN_FLAG: places[FLAGS[team]][0],
            Site.ENEMY_FLAG: places[FLAGS[enemy]][0],
            Site.ENEMY_HOME: places[HOMES[enemy]][0],
            Site.MIDDLE: (column + 0.5, row + 0.5),
        }
        for site, place in sites.items():
            atlas.stations[site].x, atlas.stations[site].y = place
    survey_posts(ground, atlases, cast(Any, np.zeros(SCRATCH)))
    return Land(ground, signs, atlases)


def _most_central(points: Any) -> Any:
    return points[np.hypot(*(points - points.mean(axis=0)).T).argmin()]
