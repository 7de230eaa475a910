import heapq
import math
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ai.compiled import entry
from game.sim.ground import change_tile, lay_ground
from game.sim.routes import route_length
from game.sim.terrain import SOLID
from tests.scenes import cluttered_kinds, ground

MOVING_AI = Path(__file__).parents[3] / "shared" / "outside" / "movingai"
change = entry(change_tile)


def textbook_lengths(kinds):
    def is_open(row, column):
        return 0 <= row < kinds.shape[0] and 0 <= column < kinds.shape[1] and not kinds[row, column]

    lengths, frontier = np.full(kinds.shape, math.inf), [(0.0, 0, 0)]
    while frontier:
        length, row, column = heapq.heappop(frontier)
        if length < lengths[row, column]:
            lengths[row, column] = length
            for down, across in np.ndindex(3, 3):
                to_row, to_column = row + down - 1, column + across - 1
                if (
                    is_open(to_row, to_column)
                    and is_open(to_row, column)
                    and is_open(row, to_column)
                ):
                    step = math.hypot(down - 1, across - 1)
                    heapq.heappush(frontier, (length + step, to_row, to_column))
    return lengths.ravel().tolist()


def test_a_route_never_cuts_a_corner():
    assert route_length(ground(".#\n.."), 0, 3) == 2.0
    assert route_length(ground("..\n.."), 0, 3) == math.sqrt(2)
    assert route_length(ground(".#\n#."), 0, 3) == math.inf


@given(cluttered_kinds)
def test_lengths_are_the_shortest(kinds):
    laid = lay_ground(kinds)
    lengths = [route_length(laid, tile, 0) for tile in range(kinds.size)]
    assert lengths == pytest.approx(textbook_lengths(kinds))


@given(cluttered_kinds, st.lists(st.integers(0, 80), max_size=120))
def test_the_cache_never_changes_a_length(kinds, goals):
    used = lay_ground(kinds)
    for goal in (goal % kinds.size for goal in goals):
        assert route_length(used, 0, goal) == route_length(lay_ground(kinds), 0, goal)


def test_routes_follow_obstacles_that_come_and_go():
    laid = ground("...\n...")
    assert route_length(laid, 0, 2) == 2.0
    change(laid, 1, 0, SOLID)
    assert route_length(laid, 0, 2) == 4.0
    change(laid, 1, 0, 0)
    assert route_length(laid, 0, 2) == 2.0


def test_the_largest_map_has_routes():
    laid = lay_ground(np.zeros((1024, 1024), np.uint8))
    assert route_length(laid, 0, 1024**2 - 1) == pytest.approx(1023 * math.sqrt(2))


@pytest.mark.skipif(not MOVING_AI.exists(), reason="the Moving AI benchmark files are absent")
@pytest.mark.parametrize("name", ["arena", "den312d", "ht_chantry", "maze512-32-7"])
def test_lengths_match_the_moving_ai_benchmarks(name):
    rows = (MOVING_AI / f"{name}.map").read_text().split()[7:]
    laid = lay_ground(np.array([[tile not in ".GS" for tile in row] for row in rows], np.uint8))
    cases = (MOVING_AI / f"{name}.map.scen").read_text().strip().splitlines()[1:]
    for case in cases[:: len(cases) // 60]:
        width, _, x0, y0, x1, y1 = map(int, case.split()[2:8])
        length = route_length(laid, y0 * width + x0, y1 * width + x1)
        assert length == pytest.approx(float(case.split()[8]), abs=0.011)
