"""What a skirmish needs of a level."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.modes.skirmish.maps import starts_of
from game.sim.level import Level
from game.sim.level_text import format_level, parse_level
from game.store.levels import find_levels
from tests.battlefield import SKIRMISH, SPOTS, plain


def assert_fair(level):
    def twins(places):
        return [(level.width - 1 - x, level.height - 1 - y) for x, y in places]

    assert np.array_equal(level.kinds, level.kinds[::-1, ::-1])
    assert set(level.marks["metal"]) == set(twins(level.marks["metal"]))
    assert starts_of(level)[1::2] == twins(starts_of(level)[::2])


def test_the_shipped_maps_are_fair_and_run_from_small_to_eight_players():
    levels = find_levels(SKIRMISH, None)
    for level in levels:
        assert_fair(level)
    assert len(levels) >= 6
    assert {(32, 2), (128, 8)} <= {(level.width, len(starts_of(level))) for level in levels}


@settings(max_examples=12)
@given(st.integers(0, 2**63), st.integers(24, 130), st.integers(24, 130))
def test_a_generated_map_is_fair_playable_and_survives_its_text(seed, width, height):
    level = SKIRMISH.generate(seed, width, height)
    assert_fair(level)
    assert SKIRMISH.fault_in(level) is None
    again = parse_level(format_level(level), "text", "")
    assert (again.marks, again.kinds.tolist()) == (level.marks, level.kinds.tolist())


def remarked(**marks):
    return Level("", "", plain().kinds, {**plain().marks, **marks})


@pytest.mark.parametrize(
    ("level", "complaint"),
    [
        (remarked(metal=()), "Mark each $"),
        (remarked(metal=(*SPOTS, (9, 3))), "8,2 touches another"),
        (remarked(start=((4, 4), (20, 4))), "2 of P and 1 of R"),
        (remarked(start=((1, 4),)), "start at 1,4 is too near"),
        (plain(water=np.s_[23, 23]), "metal spot at 24,24 is too near"),
        (plain(water=np.s_[30, :]), "No route leads"),
        (Level("", "", np.zeros((300, 48), np.uint8), plain().marks), "24 to 192"),
    ],
)
def test_a_fault_is_named(level, complaint):
    assert complaint in SKIRMISH.fault_in(level)
