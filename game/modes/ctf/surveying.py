"""Finding the posts: tiles that overlook a site, and that can be seen from few others."""

import math

import numpy as np

from ai.compiled import entry, kernel
from ai.records import Grid, Slots
from game.modes.ctf.atlas import RINGS, Atlas, Post, Ring, Site, Station
from game.modes.ctf.combat import RANGE
from game.modes.ctf.world import MAX_MEMBERS, Point
from game.sim.ground import Ground
from game.sim.rays import cast_ray, is_clear
from game.sim.routes import straightest_way
from game.sim.terrain import MOVEMENT, SIGHT, Tile, blocks_at, tile_at
from game.sim.vectors import length

_RADII = np.array([1.5, 5.0, 9.0, 13.0])  # between the rings
_REACH = int(_RADII[-1])
_SIDE = 2 * _REACH + 1
WAYS = 16
SCRATCH = _SIDE * _SIDE + WAYS
# Rounded, so that every machine has the very same numbers.
_WAY_X = np.round(np.cos(np.arange(WAYS) * math.tau / WAYS), 6)
_WAY_Y = np.round(np.sin(np.arange(WAYS) * math.tau / WAYS), 6)
_QUARTER = WAYS // 4
_SPACING = 1.9
_GATE_TILES = 12


@entry
def survey_posts(ground: Ground, atlases: Slots[Atlas], scratch: Slots[float]) -> None:
    for team in range(2):
        atlas, turn = atlases[team], 1 - 2 * team  # the second works in mirror order, to be fair
        gate, goal = atlas.stations[Site.ENEMY_GATE.value], atlas.stations[Site.ENEMY_FLAG.value]
        spawn = atlas.enemy_spawn
        gate.x, gate.y = _walk(ground, spawn.x, spawn.y, goal.x, goal.y, _GATE_TILES, False)
        for site in range(len(atlas.stations)):
            station = atlas.stations[site]
            _measure_exposure(ground.tiles, atlas, station, turn, scratch)
            for number in range(RINGS):
                ring = station.rings[number]
                _choose_posts(station, ring, number, turn, scratch)
                for at in range(ring.count):
                    post = ring.posts[at]
                    _find_outlooks(ground.tiles, post, scratch[_SIDE * _SIDE :])
                    x, y = _walk(ground, post.x, post.y, spawn.x, spawn.y, int(RANGE), True)
                    post.approach.x, post.approach.y = x, y


@kernel
def _walk(
    ground: Ground, x: float, y: float, to_x: float, to_y: float, steps: int, in_view: bool
) -> tuple[float, float]:
    """So many steps along the route to a point, or as many as can be seen from the start."""
    goal, at_x, at_y = tile_at(ground.tiles, to_x, to_y), int(x) + 0.5, int(y) + 0.5
    for step in range(steps):
        way_x, way_y = straightest_way(ground, at_x, at_y, goal)
        next_x, next_y = at_x + round(way_x), at_y + round(way_y)
        if in_view and step > 0 and not is_clear(ground.tiles, x, y, next_x, next_y, SIGHT):
            break
        at_x, at_y = next_x, next_y
    return at_x, at_y


@kernel
def _spot(station: Station, turn: int, at: int) -> tuple[float, float]:
    across, down = at % _SIDE - _REACH, at // _SIDE - _REACH
    return int(station.x) + 0.5 + turn * across, int(station.y) + 0.5 + turn * down


@kernel
def _openness(tiles: Grid[Tile], x: float, y: float, way: int) -> float:
    """The share of the firing range that is clear, squared, since that goes with the area."""
    return cast_ray(tiles, x, y, RANGE * _WAY_X[way], RANGE * _WAY_Y[way], SIGHT)[0] ** 2


@kernel
def _measure_exposure(
    tiles: Grid[Tile], atlas: Atlas, station: Station, turn: int, scores: Slots[float]
) -> None:
    for at in range(_SIDE * _SIDE):
        x, y = _spot(station, turn, at)
        scores[at] = math.inf
        is_open = not blocks_at(tiles, math.floor(x), math.floor(y)) & MOVEMENT
        is_near = length(x - station.x, y - station.y) < _REACH
        can_fire = length(x - atlas.spawn.x, y - atlas.spawn.y) > atlas.spawn_radius + 1.0
        if is_open and is_near and can_fire and is_clear(tiles, x, y, station.x, station.y, SIGHT):
            scores[at] = 0.0
            for way in range(WAYS):
                scores[at] += _openness(tiles, x, y, way)


@kernel
def _choose_posts(
    station: Station, ring: Ring, number: int, turn: int, scores: Slots[float]
) -> None:
    ring.posts[0].x, ring.posts[0].y = station.x, station.y  # if there is nowhere else
    while ring.count < MAX_MEMBERS:
        best, least = -1, math.inf
        for at in range(_SIDE * _SIDE):
            if scores[at] < least - 1e-6:
                x, y = _spot(station, turn, at)
                if _RADII[number] <= length(x - station.x, y - station.y) < _RADII[number + 1]:
                    best, least = at, scores[at]
        if best < 0:
            break
        post, scores[best] = ring.posts[ring.count], math.inf
        x, y = _spot(station, turn, best)
        is_crowded = False
        for other in range(ring.count):
            is_crowded |= length(ring.posts[other].x - x, ring.posts[other].y - y) < _SPACING
        if not is_crowded:
            post.x, post.y = x, y
            ring.count += 1
    ring.count = max(ring.count, 1)


@kernel
def _find_outlooks(tiles: Grid[Tile], post: Post, openness: Slots[float]) -> None:
    for way in range(WAYS):
        openness[way] = _openness(tiles, post.x, post.y, way)
    _take_widest(post, post.widest, openness)
    _take_widest(post, post.second, openness)


@kernel
def _take_widest(post: Post, outlook: Point, openness: Slots[float]) -> None:
    best, most = 0, -1.0
    for way in range(WAYS):
        total = 0.0
        for offset in range(-_QUARTER // 2, _QUARTER // 2 + 1):
            total += openness[(way + offset) % WAYS]
        if total > most:
            best, most = way, total
    for offset in range(-_QUARTER // 2, _QUARTER // 2 + 1):
        openness[(best + offset) % WAYS] = 0.0
    outlook.x, outlook.y = post.x + RANGE * _WAY_X[best], post.y + RANGE * _WAY_Y[best]
