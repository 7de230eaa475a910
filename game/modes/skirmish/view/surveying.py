"""Where a building would go, and why it could not."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ai.records import as_array
from game.modes.skirmish.console import Console
from game.modes.skirmish.kinds import EXTRACTOR
from game.modes.skirmish.view.frame import STATS, Table, points_of
from game.modes.skirmish.world import MAX_ORDERS, Task, World
from game.ui.style import Point


class Site(NamedTuple):
    kind: int
    centre: Point
    fault: str = ""

    @property
    def fits(self) -> bool:
        return not self.fault


def site_for(console: Console, kind: int, point: Point, snap: float, busy: Sequence[int]) -> Site:
    """An extractor jumps to a spot within `snap` tiles. It must clear what `busy` builders plan."""
    world = console.match.world
    if kind == EXTRACTOR:
        spots = points_of(as_array(world.spots)[: world.spot_count])
        nearest = spots[np.hypot(*(spots - point).T).argmin()].tolist()
        if math.dist(nearest, point) > snap:
            return Site(kind, console.site_for(kind, point)[0], "It needs a metal spot")
        point = nearest
    centre, fits = console.site_for(kind, point)
    if not fits:
        fault = "That spot is taken" if kind == EXTRACTOR else "It needs open ground all round"
        return Site(kind, centre, fault)
    for plan in plans_of(world, busy):
        room = (STATS[kind].width + STATS[plan.kind].width) / 2 + 0.5
        if max(abs(plan.centre[0] - centre[0]), abs(plan.centre[1] - centre[1])) < room:
            return Site(kind, centre, "Another building is planned there")
    return Site(kind, centre)


def plans_of(world: World, builders: Sequence[int]) -> set[Site]:
    """The buildings that they have been ordered to found."""
    orders, is_queued = queues_of(world, builders)
    plans = orders[is_queued & (orders["task"] == Task.BUILD)]
    return {Site(kind, (x, y)) for kind, x, y in plans[["building", "x", "y"]].tolist()}


def queues_of(world: World, slots: Sequence[int]) -> tuple[Table, Table]:
    """A row of orders for each, and which of those are in its queue."""
    rows = np.array(slots, int)
    counts = as_array(world.units)["order_count"][rows]
    return as_array(world.orders).take(rows, axis=0), np.arange(MAX_ORDERS) < counts[:, None]
