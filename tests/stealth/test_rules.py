import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.errors import UserError
from game.modes.bot import PERSON
from game.modes.outcome import Outcome
from game.modes.stealth.drafting import blank_level, placed
from game.modes.stealth.match import StealthMatch
from game.modes.stealth.site import site_of
from game.store.levels import find_level, find_levels
from tests.sneaking import STEALTH, best_ways, level, played, walk

POST = """
    P.....
    ......
    ...+..
    ......
    .....@
"""


def test_a_wall_or_the_edge_wastes_the_step():
    match = played("P#@\n...", "ENW")
    assert (match.place, match.standing.steps) == ((0, 0), 3)
    assert walk(match, "SEEN").outcome == Outcome.WIN


@pytest.mark.parametrize("ways", ["EES", "SSEE", "EEEES", "SSSEE"])
def test_a_guard_catches_anywhere_in_its_block_and_nowhere_else(ways):
    assert played(POST, ways[:-1]).outcome == Outcome.UNDECIDED
    assert played(POST, ways).outcome == Outcome.LOSS


def test_the_score_is_the_share_of_the_steps_that_were_needed():
    assert played(POST, "EEEEESSSS").score == 100
    assert played(POST, "." * 9 + "EEEEESSSS").score == 50
    assert played(POST, "EES").score == 0


def test_a_run_ends_after_25_steps_unless_the_way_is_long():
    assert played(POST, "." * 24).outcome == Outcome.UNDECIDED
    assert played(POST, "." * 25).outcome == Outcome.DRAW
    assert site_of(level("P" + "." * 19 + "@")).step_limit == 25 + 5 * 8


def test_the_agent_moves_first():
    corridor = "#######\n#P@..?#\n#######"  # where the walker's first two steps are west
    assert played(corridor, ".").rounds()[0, :3, 0].tolist() == [5, 4, 3]
    assert played(corridor, ".E").outcome == Outcome.WIN  # as the walker comes next to the goal
    assert played(corridor, "..E").outcome == Outcome.LOSS  # though it is about to turn away


def test_a_walker_catches_one_who_stands_in_its_way():
    match = played("@P....?", "EE.")
    assert (match.outcome, match.place, match.standing.steps) == (Outcome.LOSS, (3, 0), 2)


@settings(max_examples=15)
@given(seed=st.integers(0, 10**6))
def test_walkers_go_twenty_steps_out_and_back_and_leave_the_start_alone(seed):
    match = StealthMatch(found := find_level(STEALTH, "parade"), PERSON, seed)
    for post, places in zip(found.marks["walker"], match.rounds()[2:], strict=True):
        assert tuple(places[0]) == post
        assert (np.abs(places - np.roll(places, 1, axis=0)).sum(axis=1) == 1).all()
        assert np.array_equal(places[1:20], places[:20:-1])
        assert found.walkable[places[:, 1], places[:, 0]].all()
    assert walk(match, "." * 41).outcome == Outcome.UNDECIDED


@pytest.mark.parametrize("name", ["pierce-2-walking", "pierce-4-walking", "pierce-5"])
def test_par_is_the_fewest_steps_that_the_rules_allow(name):
    match = StealthMatch(find_level(STEALTH, name), PERSON, 4)
    assert walk(match, best_ways(match)).score == 100


def test_pierces_maps_are_hers():
    wall = [[row, 5] for row in range(3, 7)]
    maps = {1: ([], None), 2: ([], (5, 5)), 3: (wall, None), 4: (wall, (6, 8)), 5: (wall, (6, 1))}
    for number, (walls, guard) in maps.items():
        for suffix, mark in [("", "guard"), ("-walking", "walker")][: 1 + bool(guard)]:
            found = find_level(STEALTH, f"pierce-{number}{suffix}")
            guards = {mark: (guard,)} if guard else {}
            assert found.marks == {"start": ((0, 4),), "goal": ((10, 5),), **guards}
            assert (found.width, found.height, site_of(found).step_limit) == (11, 10, 25)
            assert np.argwhere(~found.walkable).tolist() == walls


def test_ten_larger_levels_come_first_and_every_game_on_a_shipped_level_can_be_won():
    levels = find_levels(STEALTH, None)
    for found in levels[:10]:
        site = site_of(found)
        assert found.kinds.size > 200 and len(site.standers + site.walkers) >= 3
    assert all(StealthMatch(found, PERSON, seed).par for found in levels for seed in range(8))


@settings(max_examples=30)
@given(seed=st.integers(0, 2**63), width=st.integers(10, 64), height=st.integers(10, 40))
def test_every_generated_level_can_be_won(seed, width, height):
    assert StealthMatch(STEALTH.generate(seed, width, height), PERSON, seed).par


def test_most_generated_levels_need_a_detour():
    levels = [STEALTH.generate(seed, *STEALTH.default_size) for seed in range(40)]
    assert sum(site_of(each).needs_detour for each in levels) > 30
    assert not site_of(level(POST)).needs_detour


@pytest.mark.parametrize(
    ("rows", "complaint"),
    [
        ("P..", "no goal"),
        ("P.P.@", "2 starts"),
        ("P?..@", "next to the start"),
        ("P#@", "cut the goal off"),
        ("P..+..@", "cut the goal off"),
        ("P" + "." * 64 + "@", "too large"),
        ("P..@" + "?" * 41, "41 guards"),
    ],
)
def test_a_level_that_cannot_be_played_says_why(rows, complaint):
    assert complaint in STEALTH.fault_in(level(rows))


def test_the_builder_moves_the_ends_and_never_seals_them_off():
    blank = blank_level()
    moved = placed(placed(blank, "goal", (22, 0)), "wall", (21, 0))
    assert moved.marks["goal"] == ((22, 0),) and blank.walkable.all()
    assert placed(moved, "wall", (22, 0)) is placed(moved, "wall", (21, 0)) is moved
    with pytest.raises(UserError, match="cut the goal off"):
        placed(moved, "wall", (22, 1))
    assert "guard" not in placed(placed(blank, "guard", (9, 9)), "floor", (9, 9)).marks
