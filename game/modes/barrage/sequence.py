"""The enemies of one game: when each comes, where, and which way it drives."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import cycle
from random import Random
from typing import NamedTuple

import numpy as np

from game.modes.barrage.kinds import CROSSING, STANDING
from game.modes.barrage.records import WAVE_TICKS
from game.sim.level import Level
from game.sim.ticks import per_second, seconds

# How many stand and how many cross, in each wave.
_WAVES = (
    *((1, 2), (1, 2), (2, 2), (1, 3), (2, 3), (2, 3)),
    *((2, 3), (2, 4), (3, 3), (2, 4), (3, 3), (3, 4)),
)
_LULL_TICKS = seconds(1.5)  # at the start of each
_STAGGER_TICKS = seconds(0.45)
_SPEEDS = per_second(3.5), per_second(5.5)

Row = tuple[int, int, float, float, float, float]  # the fields of an `Arrival`


class Lane(NamedTuple):
    """From the middle of a tile at one edge, straight across."""

    x: float
    y: float
    way_x: int
    way_y: int


def lanes_of(level: Level) -> list[Lane]:
    """Each row and column that has no obstacle and no post, in both directions."""
    clear = level.walkable
    for column, row in level.marks.get("turret", ()):
        clear[row, column] = False
    rows, columns = ((np.flatnonzero(clear.all(axis)) + 0.5).tolist() for axis in (1, 0))
    right, bottom = level.width - 0.5, level.height - 0.5
    return [
        *(lane for y in rows for lane in (Lane(0.5, y, 1, 0), Lane(right, y, -1, 0))),
        *(lane for x in columns for lane in (Lane(x, 0.5, 0, 1), Lane(x, bottom, 0, -1))),
    ]


@lru_cache(maxsize=64)  # every pupil of a generation meets the same few
def sequence_for(level: Level, seed: int) -> list[Row]:
    """In order of time."""
    random, lanes, marks = Random(seed), lanes_of(level), level.marks["turret"]
    posts, rows = cycle(random.sample(marks, len(marks))), list[Row]()
    for wave, (standing, crossing) in enumerate(_WAVES):
        start = wave * WAVE_TICKS + _LULL_TICKS
        for turn in range(standing):
            (column, row), tick = next(posts), start + 2 * turn * _STAGGER_TICKS
            rows.append((tick, STANDING, column + 0.5, row + 0.5, 0.0, 0.0))
        speed = random.uniform(*_SPEEDS)
        for turn, (x, y, way_x, way_y) in _formation(random, lanes, crossing):
            rows.append(
                (start + turn * _STAGGER_TICKS, CROSSING, x, y, speed * way_x, speed * way_y)
            )
    return sorted(rows)


def _formation(random: Random, lanes: list[Lane], count: int) -> Iterator[tuple[int, Lane]]:
    """A convoy, a line abreast, or tanks from all sides. Each has its turn and its lane."""
    lead, shape = random.choice(lanes), random.choice(("convoy", "abreast", "scattered"))
    parallel = [lane for lane in lanes if lane[2:] == lead[2:]]
    if shape == "abreast" and len(parallel) >= count:
        return ((1, lane) for lane in random.sample(parallel, count))
    if shape == "scattered" and len(lanes) >= 2 * count:
        # Lanes come in pairs, and two tanks in one pair would meet head on.
        pairs = random.sample(range(len(lanes) // 2), count)
        return enumerate([lanes[2 * pair + random.randrange(2)] for pair in pairs])
    return enumerate([lead] * count)
