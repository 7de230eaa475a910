"""Heat maps find a safe spot where one was planted, and nowhere else."""

import pytest

from game.lab.heat_map import map_heat
from game.modes.registry import MODES
from game.store.levels import find_levels
from tests.scenes import level

NOOK = """
..........!
.###.......
.#.#.......
.#...#.P...
.#####.....
..........!
"""
# No foe can drive to the start, or see round the corner.
ISLAND = """
#####......
#P#.~......
#.#.#...{}..
#...#......
#####......
"""


def test_it_finds_a_nook_that_no_enemy_of_a_barrage_can_see():
    chart = map_heat("barrage", level(NOOK), games=2)
    assert (2, 2) in chart.safe
    assert all(2 <= column <= 4 and 2 <= row <= 3 for column, row in chart.safe)
    assert chart.heat.sum() == pytest.approx(1) and not chart.heat[~chart.level.walkable].any()


@pytest.mark.parametrize(("mode", "mark"), [("arena", "H"), ("duel", "R")])
def test_it_finds_a_nook_behind_water_and_not_once_its_walls_are_gone(mode, mark):
    picture = ISLAND.format(mark)
    assert (1, 1) in map_heat(mode, level(picture), games=1).safe
    assert map_heat(mode, level(picture.replace("#", ".")), games=1).safe == []


def test_a_pocket_that_nobody_can_reach_is_not_flagged():
    assert (
        map_heat("barrage", level(NOOK.replace(".#...#", ".###.#")), games=1).safe.count((2, 2))
        == 0
    )


def test_no_barrage_level_that_ships_has_a_safe_spot():
    for each in find_levels(MODES["barrage"], None):
        assert map_heat("barrage", each, games=1).safe == []
