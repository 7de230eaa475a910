"""Tanks that follow trees. The second tank has the tree, and the test drives the first."""

import math
import sys

import pytest

from ai.evolve.search import GpSearch
from ai.evolve.settings import GpSettings
from ai.records import as_array
from ai.trees.controls import CONTROLS
from ai.trees.pruning import prune
from ai.trees.status import HALTED, RUNNING, SUCCESS
from game.modes.bot import Bot
from game.modes.outcome import Outcome
from game.modes.tanks.events import Happening
from game.modes.weights import Fitness
from tests.scenes import ARENA, DUEL, EAST, STILL, WEST, duel, happenings, ticks_of, tree_bot

ROWS = "." * 17 + "\n"
ROOM = ROWS * 6 + "....P.....R......\n" + ROWS * 6


def scene(text, picture=ROOM):
    return duel(picture, second=tree_bot(text))


def marks(match):
    match.advance(3)
    return as_array(match.forest.marks)[1]


def gap(match):
    you, tank = match.world.tanks[0], match.world.tanks[1]
    return math.hypot(you.x - tank.x, you.y - tank.y)


@pytest.mark.parametrize(
    ("condition", "slot", "changes", "reading"),
    [
        ("lowHealth(0.4)", 1, {"health": 2}, 0.4),
        ("targetWeak(0.2)", 0, {"health": 1}, 0.2),
        ("gunHot", 1, {"jammed": True, "heat": 0.7}, 0.9),
        ("targetWithin(5)", 0, {"x": 6.5}, 4),
        ("inverter[targetInSight]", 0, {"x": 0.5, "y": 0.5}, 0),
        ("inverter[targetAiming]", 0, {"turret_x": -1}, 0),
        ("inverter[dashReady]", 1, {"dash_cooldown_ticks": 50}, 0),
        ("targetClosing(7)", 0, {"vx": 0.01}, 6),
    ],
)
def test_a_condition_turns_true_with_the_field_and_shows_what_it_read(
    condition, slot, changes, reading
):
    match = scene(condition)
    assert marks(match)["status"][0] != SUCCESS
    for field, value in changes.items():
        setattr(match.world.tanks[slot], field, value)
    root = marks(match)[0]
    assert (root["status"], root["reading"]) == (SUCCESS, pytest.approx(reading, abs=0.05))


@pytest.mark.parametrize("condition", ["underFire", "aboutToBeHit"])
def test_a_tank_notices_a_shell(condition):
    match = scene(condition)
    assert marks(match)["status"][0] != SUCCESS
    match.command(STILL, EAST, fire=True)
    assert SUCCESS in [marks(match)["status"][0] for _ in range(3)]


@pytest.mark.parametrize(
    ("action", "least", "most"),
    [
        ("approach", 0, 3),
        ("retreat", 9, 12),
        ("circle(distance=4, fickle=0)", 3.7, 4.8),
        ("sequence[approach, stand]", 5.9, 6.1),
        ("sequence[circle(distance=6), veer(-2)]", 8, 12),
        ("goToCentre", 3.5, 4.5),
    ],
)
def test_a_manoeuvre_takes_it_where_it_says(action, least, most):
    match = scene(action)
    match.advance(30)
    assert least <= gap(match) <= most


@pytest.mark.parametrize(
    ("action", "what"),
    [
        ("shoot", Happening.HIT),
        ("fire", Happening.OVERHEATED),
        ("dash", Happening.DASHED),
        ("layMine", Happening.MINE_LAID),
    ],
)
def test_an_action_has_its_effect(action, what):
    match = scene(action)
    match.world.tanks[0].health = 100
    assert ticks_of(what, happenings(match, 150))


def test_shoot_never_jams_the_gun():
    match = scene("shoot")
    match.world.tanks[0].health = 100
    assert not ticks_of(Happening.OVERHEATED, happenings(match, 300))


def test_a_timed_action_runs_for_its_seconds_unless_it_is_pre_empted():
    match = scene("reactiveSelector[targetWithin(4), sequence[stand(1), layMine]]")
    assert ticks_of(Happening.MINE_LAID, happenings(match, 40)) == [34]
    assert marks(match)["status"][3] == RUNNING
    match.world.tanks[0].x = 8.5
    assert marks(match)["status"][3] == HALTED


def test_a_new_tree_takes_over_in_mid_match_and_a_snapshot_keeps_it():
    match = scene("stand(50)")
    match.advance(9)
    match.replant(1, tree_bot("sequence[stand(0.5), approach(9), stand]").tree)
    match.advance(30)
    assert gap(match) < 5
    copy = scene("fire")
    copy.restore(match.snapshot())
    for each in (match, copy):
        each.command(WEST, EAST)
        each.advance(300)
    assert copy.checksum() == match.checksum()


def test_a_rerun_is_the_game_that_a_fresh_start_would_give():
    level, rival = DUEL.generate(5, *DUEL.default_size), DUEL.bots["veteran"]
    pupils = [DUEL.bots[name] for name in ("brawler", "veteran", "trapper", "camper")]
    reruns = DUEL.tree_schools["opponent"].auditions(level, rival, pupils, 3, Fitness("usual", {}))
    for pupil, (rerun, _) in zip(pupils, reruns, strict=True):
        fresh = DUEL.start(level, rival, pupil, 3)
        fresh.advance(sys.maxsize)
        assert rerun.checksum() == fresh.checksum()


@pytest.mark.parametrize("mode", [ARENA, DUEL], ids=["arena", "duel"])
def test_any_tree_finishes_its_game_and_plays_it_the_same_when_pruned(mode):
    controls = tuple(name for name in CONTROLS if not name.startswith("always"))
    level, other = mode.generate(0, *mode.default_size), mode.bots["brawler"]
    shortened = 0
    for side, tree in enumerate(GpSearch(mode.leaves, GpSettings(controls=controls)).ask()):
        endings = []
        for version in (tree, pruned := prune(tree, mode.leaves)):
            bots = [Bot("random tree", tree=version), other]
            match = mode.start(level, bots[side % 2], bots[1 - side % 2], 0)
            match.advance(20_000)
            assert match.outcome != Outcome.UNDECIDED
            endings.append(match.checksum())
        assert endings[0] == endings[1]
        shortened += pruned.size < tree.size
    assert shortened > 20
