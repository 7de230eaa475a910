"""The outline of what a member can see, for whoever draws it. The rules never use it."""

import math

import numpy as np
from numpy.typing import NDArray

from ai.compiled import entry
from ai.records import Grid, Slots, as_array, new_slots
from game.modes.ctf.sight import VIEW_DEGREES
from game.modes.ctf.world import Point
from game.sim.rays import cast_ray
from game.sim.terrain import SIGHT, Tile
from game.sim.vectors import Vector, unit

_RAYS = 2 * VIEW_DEGREES
_STEP = math.radians(VIEW_DEGREES) / _RAYS
_STRAY = 0.1  # tiles from a side's line, within which a point only lengthens that side


def outline_of(tiles: Grid[Tile], eye: Vector, degrees: float, reach: float) -> NDArray[np.float64]:
    """A row of x and y for each corner, from the eye round."""
    corners = new_slots(Point, _RAYS + 3)
    count = trace_cone(
        tiles, float(eye[0]), float(eye[1]), math.radians(degrees), float(reach), corners
    )
    return as_array(corners).view(np.float64).reshape(-1, 2)[:count]


@entry
def trace_cone(
    tiles: Grid[Tile], x: float, y: float, bearing: float, reach: float, corners: Slots[Point]
) -> int:
    """Returns how many corners it has filled in."""
    first, count = bearing - _STEP * _RAYS / 2, 1
    corners[0].x, corners[0].y = x, y
    way_x = way_y = 0.0
    for ray in range(_RAYS + 2):
        # Those between keep their bearings as it turns, so that shadows do not shimmer.
        angle = min(max((first // _STEP + ray) * _STEP, first), first + _STEP * _RAYS)
        dx, dy = reach * math.cos(angle), reach * math.sin(angle)
        share = cast_ray(tiles, x, y, dx, dy, SIGHT)[0]
        end_x, end_y = x + dx * share, y + dy * share
        start = corners[max(count - 2, 0)]
        if ray > 1 and abs((end_x - start.x) * way_y - (end_y - start.y) * way_x) < _STRAY:
            count -= 1
        else:
            last = corners[count - 1]
            way_x, way_y = unit(end_x - last.x, end_y - last.y)
        corners[count].x, corners[count].y = end_x, end_y
        count += 1
    return count
