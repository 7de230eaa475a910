"""What a level needs for a skirmish, and levels made from a seed."""

import math
from itertools import combinations
from random import Random

import numpy as np

from game.modes.skirmish.world import MAX_PLAYERS, MAX_SIDE, MAX_SPOTS
from game.sim.layouts import half_turned
from game.sim.level import KIND_NUMBERS, Level, Place

SIDES = range(24, MAX_SIDE + 1)
_BASE = 2  # tiles of open ground on every side of a start

_TILES_A_SPOT = 120
_TILES_A_FEATURE = 130
_TILES_A_PAIR = 3200  # of players
_HOME_SPOTS = 3
_SPOT_SPACING = 4.5
_LANE = 3  # left open between obstacles
_FEATURES = ("wall", "wall", "water", "hill", "hill")


def starts_of(level: Level) -> list[Place]:
    """In the order of the seats: each `start`, and then the `rival` that mirrors it."""
    pairs = zip(level.marks["start"], reversed(level.marks["rival"]), strict=True)
    return [place for pair in pairs for place in pair]


def fault_in(level: Level) -> str | None:
    starts, rivals, spots = (level.marks.get(mark, ()) for mark in ("start", "rival", "metal"))
    if level.width not in SIDES or level.height not in SIDES:
        return f"For skirmish, each side must be {SIDES[0]} to {SIDES[-1]} tiles."
    if not 1 <= len(starts) == len(rivals) <= MAX_PLAYERS // 2:
        return (
            f"It has {len(starts)} of P and {len(rivals)} of R, and skirmish needs as many of "
            f"each, from 1 to {MAX_PLAYERS // 2}."
        )
    if not 1 <= len(spots) <= MAX_SPOTS:
        return f"It has {len(spots)} metal spots, and skirmish needs 1 to {MAX_SPOTS}. Mark each $."
    walkable = level.walkable
    for places, what, margin in ((spots, "metal spot", 1), ((*starts, *rivals), "start", _BASE)):
        for column, row in places:
            around = np.pad(walkable, margin)[row:, column:][: 2 * margin + 1, : 2 * margin + 1]
            if not around.all():
                return (
                    f"The {what} at {column},{row} is too near an obstacle or the edge. "
                    f"Leave {margin} open {'tile' if margin == 1 else 'tiles'} all round it."
                )
    for (column, row), (other_column, other_row) in combinations(spots, 2):
        if max(abs(column - other_column), abs(row - other_row)) < 2:
            return f"The metal spot at {column},{row} touches another. Leave a tile between them."
    for column, row in level.walled_off(starts[0], (*starts, *rivals, *spots), walkable):
        return f"No route leads from the first start to {column},{row}. Open a way to it."
    return None


def generate(seed: int, width: int, height: int, pairs: int | None = None) -> Level:
    """The same from either end. A larger map seats more `pairs` of players."""
    random = Random(seed)
    pairs = pairs or min(max(width * height // _TILES_A_PAIR, 1), MAX_PLAYERS // 2)
    starts = _place_starts(random, width, height, pairs)
    spots = _place_spots(random, width, height, starts)
    kinds = np.zeros((height, width), np.uint8)
    rows, columns = np.indices(kinds.shape)
    taken = np.ones(kinds.shape, bool)
    taken[2:-2, 2:-2] = False
    for places, margin in ((starts, 7), (spots, 2)):
        for column, row in places:
            taken |= np.hypot(columns - column, rows - row) <= margin + 0.5
    taken |= half_turned(taken)
    for _ in range(8 * width * height // _TILES_A_FEATURE):
        # An oval has no hollow, and none touches another, so none encloses floor.
        material, turn = random.choice(_FEATURES), random.uniform(0, math.pi)
        long, short = random.uniform(2.2, 6), random.uniform(1.3, 2.4 + (material == "hill"))
        dx, dy = columns - random.uniform(0, width), rows - random.uniform(0, height)
        along = dx * math.cos(turn) + dy * math.sin(turn)
        aside = dy * math.cos(turn) - dx * math.sin(turn)
        oval = np.hypot(along / long, aside / short) <= 1
        berth = np.hypot(along / (long + _LANE), aside / (short + _LANE)) <= 1
        if material == "hill":
            if (kinds[berth] == KIND_NUMBERS["floor"]).all() and random.random() < 0.2:
                kinds[oval | half_turned(oval)] = KIND_NUMBERS["hill"]
        elif not (taken | half_turned(berth))[oval].any():
            kinds[oval | half_turned(oval)] = KIND_NUMBERS[material]
            taken |= berth | half_turned(berth)

    def twins(places: list[Place]) -> list[Place]:
        return [(width - 1 - column, height - 1 - row) for column, row in places]

    marks = {"start": starts, "rival": twins(starts), "metal": spots + twins(spots)}
    for column, row in (place for places in marks.values() for place in places):
        kinds[row, column] = KIND_NUMBERS["floor"]
    in_order = {
        mark: tuple(sorted(places, key=lambda place: place[::-1])) for mark, places in marks.items()
    }
    return Level(f"Random {seed}", "Generated.", kinds, in_order)


def _place_starts(random: Random, width: int, height: int, pairs: int) -> list[Place]:
    """One team's, spaced along half of a ring near the edge."""
    turn, margin = random.uniform(0, 2 * math.pi), 4 + min(width, height) // 16
    starts = []
    for number in range(pairs):
        angle = turn + math.pi * number / (pairs + 0.5)
        across, down = math.cos(angle), math.sin(angle)
        scale = max(abs(across), abs(down))
        column = (width - 1) / 2 + across / scale * ((width - 1) / 2 - margin)
        row = (height - 1) / 2 + down / scale * ((height - 1) / 2 - margin)
        starts.append((round(column), round(row)))
    return starts


def _place_spots(random: Random, width: int, height: int, starts: list[Place]) -> list[Place]:
    """One of each pair: a few round each start, and the rest well apart."""
    spots: list[Place] = []

    def add(column: int, row: int, spacing: float, from_starts: float) -> None:
        if not (2 <= column < width - 2 and 2 <= row < height - 2):
            return
        twin = (width - 1 - column, height - 1 - row)
        others = [(other, spacing) for other in spots] + [(start, from_starts) for start in starts]
        is_apart = all(
            math.dist(place, other) >= least
            for place in ((column, row), twin)
            for other, least in others
        )
        if is_apart and math.dist((column, row), twin) >= spacing:
            spots.append((column, row))

    for number, (column, row) in enumerate(starts, start=1):
        for _ in range(200):
            if len(spots) < _HOME_SPOTS * number:
                add(column + random.randint(-4, 4), row + random.randint(-4, 4), 4, 3)
    wanted = min(max(width * height // _TILES_A_SPOT // 2, len(spots) + 3), MAX_SPOTS // 2)
    for _ in range(40 * wanted):
        if len(spots) < wanted:
            add(random.randrange(width), random.randrange(height), _SPOT_SPACING, 8)
    return spots
