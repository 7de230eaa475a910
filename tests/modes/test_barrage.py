"""The rules of a barrage, and its bots."""

import sys
from statistics import fmean

import pytest

from ai.records import as_array
from ai.trees.parsing import parse_tree
from game.modes.barrage.kinds import CROSSING, STANDING
from game.modes.barrage.records import ENEMIES
from game.modes.bot import PERSON, Bot
from game.modes.outcome import Outcome
from game.modes.registry import MODES
from game.modes.solo import NOBODY
from game.modes.tanks.events import Happening
from game.sim.ticks import seconds
from game.store.bots import find_bot
from game.store.levels import find_level
from tests.scenes import EAST, NORTH, STILL, happenings, level

BARRAGE = MODES["barrage"]
NEVER = (10**6, STANDING, 0.5, 0.5, 0.0, 0.0)


def field_with(obstacle):
    rows = ["!" + "." * 14, *["." * 15] * 3, f"....{obstacle}..P.......", *["." * 15] * 4]
    return level("\n".join(rows))


FIELD = field_with(".")


def scene(*arrivals, tree=None, field=FIELD):
    """The player is at (7.5, 4.5), and only these enemies come."""
    bot = Bot("tree", tree=parse_tree(tree, BARRAGE.leaves)) if tree else PERSON
    match = BARRAGE.start(field, bot, NOBODY, 0)
    as_array(match.sieges[0].arrivals)[:] = [*arrivals, *[NEVER] * (ENEMIES - len(arrivals))]
    match.advance()
    match.player.x, match.player.y = 7.5, 4.5
    return match


def played(bot, seed, name="bollards"):
    match = BARRAGE.start(find_level(BARRAGE, name), find_bot(BARRAGE, bot), NOBODY, seed)
    match.advance(sys.maxsize)
    return match


def test_each_five_seconds_is_worth_seven_and_sixty_are_a_win():
    match = scene()
    match.advance(seconds(5) - 2)
    assert match.score == 0
    match.advance()
    assert match.score == 7
    match.advance(sys.maxsize)
    assert (match.outcome, match.ticks, match.score) == (Outcome.WIN, seconds(60), 84)


def test_a_standing_tank_takes_two_hits_and_is_worth_three():
    match = scene((1, STANDING, 12.5, 4.5, 0.0, 0.0))
    match.command(STILL, EAST, fire=True)
    hits = [it for _, it in happenings(match, seconds(2)) if it.what == Happening.HIT and it.tank]
    assert (len(hits), match.score) == (2, 3)


def test_a_crossing_tank_that_gets_away_is_worth_nothing():
    match = scene((1, CROSSING, 0.5, 1.5, 0.15, 0.0))
    match.advance(seconds(2))
    assert match.world.tanks[1].alive and match.world.tanks[1].y == 1.5
    match.advance(seconds(2))
    assert not match.world.tanks[1].alive and match.score == 0


def test_ramming_costs_armour_and_scores_nothing():
    match = scene((1, CROSSING, 6.0, 4.5, 0.15, 0.0))
    match.advance(10)
    assert (match.player.health, match.world.tanks[1].alive, match.kills) == (3, False, 0)


def test_a_newcomer_takes_over_a_post_that_is_still_held():
    match = scene((1, STANDING, 0.5, 0.5, 0.0, 0.0), (5, STANDING, 0.5, 0.5, 0.0, 0.0))
    match.advance(10)
    assert [tank.alive for tank in match.world.tanks[1:3]] == [False, True]
    assert match.kills == 0


@pytest.mark.parametrize(("obstacle", "fires"), [("%", True), ("#", False)])
def test_an_enemy_fires_at_cover_and_not_at_a_wall(obstacle, fires):
    match = scene((1, STANDING, 0.5, 4.5, 0.0, 0.0), field=field_with(obstacle))
    assert any(it.what == Happening.FIRED for _, it in happenings(match, seconds(2))) == fires


def test_a_slanting_move_goes_along_one_axis_at_full_speed():
    slanting, straight = scene(), scene()
    slanting.command((0.2, -0.3), EAST)
    straight.command(NORTH, EAST)
    for match in (slanting, straight):
        match.advance(10)
    assert (slanting.player.x, slanting.player.y) == (7.5, straight.player.y) != (7.5, 4.5)


def test_the_seed_decides_who_comes_whatever_the_player_does():
    def comers(bot, seed):
        match = BARRAGE.start(FIELD, find_bot(BARRAGE, bot), NOBODY, seed)
        seen = happenings(match, seconds(8))
        return [(tick, it.x, it.y) for tick, it in seen if it.what == Happening.SPAWNED]

    assert comers("veteran@0.9", 1) == comers("barrage-network", 1) != comers("veteran@0.9", 2)


@pytest.mark.parametrize(("choice", "slot"), [(1, 2), (2, 1)], ids=["closest", "furthest"])
def test_a_bot_picks_its_target(choice, slot):
    far, near = (1, STANDING, 0.5, 0.5, 0.0, 0.0), (1, STANDING, 10.5, 4.5, 0.0, 0.0)
    match = scene(far, near, tree=f"pickTarget(choice={choice})")
    match.advance(4)
    assert match.player.target == slot


@pytest.mark.parametrize(("lead", "kills"), [(0.25, 0), (1, 1), (3, 0)])
def test_only_the_right_lead_meets_a_crossing_tank(lead, kills):
    tree = f"sequence[pickTarget, shoot(lead={lead})]"
    match = scene((1, CROSSING, 0.5, 0.5, 0.0, 0.12), tree=tree)
    match.advance(seconds(1.5))
    assert match.kills == kills


@pytest.mark.parametrize(
    ("tree", "is_hit"), [("drift", True), ("sidestep(radius=3)", False), ("dodge", False)]
)
def test_a_bot_can_get_out_of_a_lane(tree, is_hit):
    match = scene((1, CROSSING, 3.5, 4.5, 0.15, 0.0), tree=tree)
    match.advance(seconds(1.2))
    assert (match.player.health < 4) == is_hit


def test_evolved_bots_outscore_the_untuned_tree_and_that_outscores_no_plan():
    bots = "champion", "barrage-numbers", "template", "random"
    champion, tuned, untuned, aimless = (
        fmean(played(bot, seed).score for seed in range(12)) for bot in bots
    )
    assert champion > tuned > untuned > aimless


@pytest.mark.parametrize(
    ("picture", "fault"),
    [("P..\n...", "no turret"), ("P!\n!.", "No tank can cross"), ("P!" + "." * 47, "too large")],
)
def test_a_level_that_cannot_be_played_says_why(picture, fault):
    assert fault in BARRAGE.fault_in(level(picture))
