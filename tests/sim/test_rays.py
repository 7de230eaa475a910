import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ai.compiled import entry
from game.sim.ground import lay_ground
from game.sim.rays import cast_ray, feel
from game.sim.terrain import MOVEMENT, SIGHT
from tests.scenes import cluttered_kinds, ground

cast, feeler = entry(cast_ray), entry(feel)
inside_a_tile, angles = st.floats(0.01, 0.99), st.floats(0.0, math.tau)


def is_barred(kinds, x, y):
    rows, columns = kinds.shape
    return not (0 <= x < columns and 0 <= y < rows) or kinds[int(y), int(x)] != 0


def test_water_stops_driving_but_not_sight():
    tiles = ground("..~.#.").tiles
    assert cast(tiles, 0.5, 0.5, 5.0, 0.0, MOVEMENT) == (pytest.approx(0.3), 2, 0)
    assert cast(tiles, 0.5, 0.5, 5.0, 0.0, SIGHT) == (pytest.approx(0.7), 4, 0)


def test_no_ray_slips_between_two_walls_that_touch_at_a_corner():
    assert cast(ground(".#\n#.").tiles, 0.5, 0.5, 1.0, 1.0, SIGHT)[0] == 0.5


@given(cluttered_kinds, inside_a_tile, inside_a_tile, angles)
def test_a_ray_stops_at_the_first_obstacle(kinds, x, y, angle):
    dx, dy = 15 * math.cos(angle), 15 * math.sin(angle)
    share, column, row = cast(lay_ground(kinds).tiles, x, y, dx, dy, MOVEMENT)
    assert is_barred(kinds, column + 0.5, row + 0.5)
    assert max(abs(x + dx * share - column - 0.5), abs(y + dy * share - row - 0.5)) < 0.5 + 1e-9
    on_the_way = np.linspace(0, share, 200)[:-1]
    assert not any(is_barred(kinds, x + dx * part, y + dy * part) for part in on_the_way)


@pytest.mark.parametrize(("x", "nearness"), [(0.5, 0.0), (1.1, 0.25), (2.1, 0.75), (2.6, 1.0)])
def test_a_feeler_reads_higher_the_nearer_the_wall(x, nearness):
    assert feeler(ground("...#").tiles, x, 0.5, 1.0, 0.0) == nearness


@given(cluttered_kinds, inside_a_tile, inside_a_tile, angles)
def test_a_feeler_never_reports_an_obstacle_sooner_than_a_ray(kinds, x, y, angle):
    tiles, dx, dy = lay_ground(kinds).tiles, math.cos(angle), math.sin(angle)
    clear = cast(tiles, x, y, 2.001 * dx, 2.001 * dy, MOVEMENT)[0]
    assert feeler(tiles, x, y, dx, dy) <= (1.251 - clear) * (clear < 1.0)
