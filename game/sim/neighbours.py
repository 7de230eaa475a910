"""The spatial index: which bodies overlap a box, as a set of bits, without a loop or a branch.

The map is cut into bands along each axis. For every band, a page holds the bodies that begin at
or before it and those that end before it, so the bodies in any box take four lookups. A page
covers 64 bodies; a world has as many pages as it needs.
"""

from typing import Annotated

import numpy as np

from ai.compiled import kernel, lowest_bit
from ai.records import Bits, Float, Grid, Slots, as_array
from game.sim.body import MAX_TEAMS, AnyBody

PAGE_SIZE = 64
_BANDS = 64
_BEGUN_X, _ENDED_X, _BEGUN_Y, _ENDED_Y = range(4)

Box = tuple[int, int, int, int]  # the bands at its left, right, top and bottom

NOBODY = np.uint64(0)
_ONE = np.uint64(1)


class Page:
    bands_per_tile: Float
    living: Bits
    teams: Annotated[Slots[Bits], MAX_TEAMS]
    edges: Annotated[Grid[Bits], (_BANDS + 1, 4)]


first = lowest_bit  # the lowest member of a set that is not empty


@kernel
def rest(members: np.uint64) -> np.uint64:
    """A set without its lowest member."""
    return members & (members - _ONE)


@kernel
def only(member: int) -> np.uint64:
    return _ONE << np.uint64(member)


@kernel
def _band(page: Page, position: float) -> int:
    return int(min(max(position * page.bands_per_tile, 0.0), _BANDS - 1.0)) & _BANDS - 1


@kernel
def index_bodies(pages: Slots[Page], bodies: Slots[AnyBody], count: int, map_span: int) -> None:
    """Index the living among the first `count` bodies, on a map whose longer side is `map_span`."""
    for number in range(len(pages)):
        page = pages[number]
        edges = page.edges
        page.bands_per_tile = _BANDS / map_span
        page.living = NOBODY
        for team in range(MAX_TEAMS):
            page.teams[team] = NOBODY
        for band in range(_BANDS + 1):
            for edge in range(4):
                edges[band, edge] = NOBODY
        for member in range(min(PAGE_SIZE, count - number * PAGE_SIZE)):
            body = bodies[number * PAGE_SIZE + member]
            if body.alive:
                bit = only(member)
                page.living |= bit
                page.teams[body.team] |= bit
                edges[_band(page, body.x - body.radius), _BEGUN_X] |= bit
                edges[_band(page, body.x + body.radius) + 1, _ENDED_X] |= bit
                edges[_band(page, body.y - body.radius), _BEGUN_Y] |= bit
                edges[_band(page, body.y + body.radius) + 1, _ENDED_Y] |= bit
        for band in range(_BANDS):
            for edge in range(4):
                edges[band + 1, edge] |= edges[band, edge]


@kernel
def box_round(page: Page, x: float, y: float, reach: float) -> Box:
    """It holds for every page of one map, so a search of many works it out once."""
    return (
        _band(page, x - reach),
        _band(page, x + reach),
        _band(page, y - reach),
        _band(page, y + reach),
    )


@kernel
def inside(page: Page, box: Box) -> np.uint64:
    edges, (left, right, top, bottom) = page.edges, box
    across = edges[right, _BEGUN_X] & ~edges[left, _ENDED_X]
    return across & edges[bottom, _BEGUN_Y] & ~edges[top, _ENDED_Y]


@kernel
def near(page: Page, x: float, y: float, reach: float) -> np.uint64:
    """Every body that comes within `reach` of a point, and perhaps a few just beyond."""
    return inside(page, box_round(page, x, y, reach))


def scale_pages(pages: Slots[Page], map_span: int) -> None:
    """So that `box_round` can be asked of a page that has never been indexed."""
    as_array(pages)["bands_per_tile"] = _BANDS / map_span
