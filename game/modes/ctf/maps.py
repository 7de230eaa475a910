"""What a level needs for capture the flag, and a generator that spans the paper's table I."""

import math
from itertools import combinations, product
from random import Random
from typing import NamedTuple

import numpy as np

from game.modes.ctf.world import TEAM_SIZES
from game.sim.layouts import Kinds, half_turned, scatter_obstacles
from game.sim.level import KIND_NUMBERS, Level, Place
from game.sim.level_text import SYMBOLS

SIDES = range(32, 193)
USUAL_SIZE = 88, 50
USUAL_RESPAWN = 30
SPAWNS, FLAGS, HOMES = (
    ("start", "rival"),
    ("blue flag", "orange flag"),
    ("blue home", "orange home"),
)

_WIDEST_SPAWN = 10
_RESPAWNS = (2, 5, 5, 10, 20, 20, 30, 30, 30, 45, 45)
# Obstacles to try on a map of the usual size, and distances as a share of the longer side.
OBSTACLES = {"none": 0, "few": 16, "medium": 40, "several": 130}
_RAIDS = {"close": 0.5, "medium": 0.64, "far": 0.78}
_RUNS = {"close": 0.32, "medium": 0.54, "far": 0.74}
_APART = 0.17  # between any two places
_MARGIN = 4
_LAYOUTS_TRIED = 300
_RANKS = sorted(product(range(-2, 3), repeat=2), key=lambda offset: math.hypot(*offset))


class Design(NamedTuple):
    """One row of the table."""

    respawn: int
    obstacles: str
    heads: int
    raid: str  # from a spawn to the enemy's flag
    run: str  # from there to the place that scores

    def __str__(self) -> str:
        return (
            f"{self.heads} a side, a wave every {self.respawn} s. Obstacles: {self.obstacles}. "
            f"Their flag is {self.raid}, and home from there is {self.run}."
        ).replace("is medium", "is half way")


def fault_in(level: Level) -> str | None:
    if max(level.width, level.height) > SIDES[-1]:
        return f"Capture the flag takes maps of up to {SIDES[-1]} tiles a side."
    for mark in (*FLAGS, *HOMES):
        if (found := len(level.marks.get(mark, ()))) != 1:
            return (
                f"It has {found or 'no'} {mark}{'s' * (found > 1)}. Mark one with {SYMBOLS[mark]}."
            )
    blue, orange = (level.marks.get(mark, ()) for mark in SPAWNS)
    if len(blue) != len(orange) or len(blue) not in TEAM_SIZES:
        return (
            f"Its teams have {len(blue)} and {len(orange)} members. Mark {TEAM_SIZES[0]} to "
            f"{TEAM_SIZES[-1]} tiles with P, and as many with R."
        )
    for symbol, spawn in (("P", blue), ("R", orange)):
        if np.ptp(spawn, axis=0).max() >= _WIDEST_SPAWN:
            return f"Its {symbol} tiles are scattered. Keep them in a square of {_WIDEST_SPAWN}."
    places = (place for mark in (*SPAWNS, *FLAGS, *HOMES) for place in level.marks[mark])
    for column, row in level.walled_off(blue[0], places, level.walkable):
        return f"The mark at {column},{row} is cut off from the start. Open a way to it."
    return None


def generate(seed: int, width: int, height: int, design: Design | None = None) -> Level:
    random = Random(seed)
    design = design or Design(
        random.choice(_RESPAWNS),
        random.choices(list(OBSTACLES), (1, 5, 6, 8))[0],
        random.choice(TEAM_SIZES),
        random.choices(list(_RAIDS), (1, 1, 3))[0],
        random.choice(list(_RUNS)),
    )

    def turned(place: Place) -> Place:
        return width - 1 - place[0], height - 1 - place[1]

    def misfit(layout: tuple[Place, ...]) -> float:
        spawn, flag, home = layout
        pairs = combinations((*layout, *map(turned, layout)), 2)
        gaps = [math.dist(*pair) / max(width, height) for pair in pairs]
        raid, run = (math.dist(end, turned(flag)) / max(width, height) for end in (spawn, home))
        crowding = sum(max(_APART - gap, 0.0) for gap in gaps)
        return abs(raid - _RAIDS[design.raid]) + abs(run - _RUNS[design.run]) + 4 * crowding

    def somewhere(share: float) -> Place:
        """In the first `share` of the longer side."""
        reach = (share, 1.0) if width >= height else (1.0, share)
        x, y = (
            random.randint(_MARGIN, max(int(part * (side - 1 - _MARGIN)), _MARGIN))
            for part, side in zip(reach, (width, height), strict=True)
        )
        return x, y

    layouts = (tuple(map(somewhere, (0.14, 0.52, 0.7))) for _ in range(_LAYOUTS_TRIED))
    (x, y), flag, home = min(layouts, key=misfit)
    starts = sorted(((x + dx, y + dy) for dx, dy in _RANKS[: design.heads]), key=lambda p: p[::-1])
    marks: dict[str, tuple[Place, ...]] = {}
    for (ours, theirs), places in zip(
        (SPAWNS, FLAGS, HOMES), (starts, [flag], [home]), strict=True
    ):
        marks[ours], marks[theirs] = tuple(places), tuple(map(turned, reversed(places)))
    attempts = OBSTACLES[design.obstacles] * width * height // math.prod(USUAL_SIZE)
    kept_clear = [place for places in marks.values() for place in places]
    kinds = scatter_obstacles(width, height, half_turned, kept_clear, random, _obstacle, attempts)
    return Level(f"Random {seed}", str(design), kinds, marks, design.respawn)


def _obstacle(random: Random) -> Kinds:
    """A block, a bar or a corner, of high wall or of low."""
    if random.random() < 0.3:
        return np.full(
            random.sample((1, random.randint(3, 8)), 2), KIND_NUMBERS["low wall"], np.uint8
        )
    rows, columns = random.choice(((2, 2), (2, 4), (3, 3), (2, 6), (1, 6), (1, 9), (4, 4), (5, 6)))
    shape = np.full((rows, columns), KIND_NUMBERS["wall"], np.uint8)
    if rows == 5:
        shape[1:, 1:] = KIND_NUMBERS["floor"]
    return np.rot90(shape, random.randrange(4))
