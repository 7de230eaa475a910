"""What must hold for every mode."""

import math
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.modes.outcome import Outcome
from game.modes.registry import MODES
from game.sim.ground import lay_ground
from game.sim.routes import route_length
from game.store.bots import find_bot, list_bots
from game.store.levels import find_levels

pytestmark = pytest.mark.parametrize("mode", MODES.values(), ids=MODES)


def start(mode, first="veteran@0.6", second="champion", seed=0):
    level = mode.generate(3, *(min(side, 32) for side in mode.default_size))
    return mode.start(level, find_bot(mode, first), find_bot(mode, second), seed)


def finish(match):
    match.advance(sys.maxsize)
    return match.checksum()


def distances_from(level, place):
    laid, goal = lay_ground(level.kinds), level.tile_number(place)
    lengths = [route_length(laid, tile, goal) for tile in range(level.kinds.size)]
    return np.reshape(lengths, level.kinds.shape)


def test_it_has_the_standard_bots(mode):
    assert {"idle", "random", "veteran", "champion"} <= {bot.reference for bot in list_bots(mode)}


def test_any_two_bots_finish_a_game(mode):
    names = [bot.reference for bot in list_bots(mode)]
    for first in names:
        for second in ["idle"] if mode.solo else names:
            match = start(mode, first, second)
            match.advance(30_000)
            assert match.outcome != Outcome.UNDECIDED, (first, second)
            assert math.isfinite(match.score)
            assert not mode.school or np.isfinite(match.tallies).all()


def test_the_seed_decides_the_game(mode):
    assert finish(start(mode, seed=1)) == finish(start(mode, seed=1)) != finish(start(mode, seed=2))


def test_the_second_bot_matters_unless_the_mode_is_solo(mode):
    endings = {finish(start(mode, second=second)) for second in ("idle", "veteran")}
    assert mode.solo == (len(endings) == 1) == (mode.challenge is None)


def test_the_playback_speed_makes_no_difference(mode):
    stepped = start(mode)
    while stepped.outcome == Outcome.UNDECIDED:
        stepped.advance(1 + stepped.ticks % 7)
    assert stepped.checksum() == finish(start(mode))


def test_a_decided_game_stands_still(mode):
    match = start(mode)
    assert finish(match) == finish(match)


def test_a_snapshot_plays_on_as_the_original_did(mode):
    rival = "idle" if mode.solo else mode.default_opponent
    original, other = start(mode), start(mode, "random", rival, seed=9)
    finish(whole := start(mode))
    original.advance(min(200, whole.ticks // 2))
    other.advance(500)
    snapshot, midway = original.snapshot(), original.checksum()
    ending = finish(original)
    for match in (original, other):
        match.restore(snapshot)
        assert match.checksum() == midway
        assert not mode.school or match.roster == original.roster
        assert finish(match) == ending != midway


def test_every_mark_of_a_shipped_level_is_within_reach(mode):
    for level in find_levels(mode, None):
        assert np.isfinite(distances_from(level, level.marks["start"][0])[level.walkable]).all()


@given(seed=st.integers(0, 2**63), wider=st.integers(0, 33), taller=st.integers(0, 15))
def test_generated_levels_are_connected_and_fair(mode, seed, wider, taller):
    width, height = (mode.sides[more % len(mode.sides)] for more in (wider, taller))
    level = mode.generate(seed, width, height)
    assert mode.fault_in(level) is None
    assert np.array_equal(level.kinds, mode.generate(seed, width, height).kinds)
    assert all(level.walkable[y, x] for places in level.marks.values() for x, y in places)
    assert np.isfinite(distances_from(level, level.marks["start"][0])[level.walkable]).all()
    turned = level.kinds[::-1, ::-1] if mode.symmetric else level.kinds[:, ::-1]
    assert mode.solo or np.array_equal(level.kinds, turned)
