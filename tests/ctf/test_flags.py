import sys

import pytest

from game.modes.ctf.world import FlagState, Stance
from game.modes.outcome import Outcome
from tests.pitch import BLUE, EAST, ORANGE, WEST, Scene, pitch

STAND, HOME = (51.5, 9.5), (4.5, 9.5)


def theft(level=None):
    scene = Scene(level)
    thief = scene.put(BLUE, 0, STAND, WEST, Stance.MOVE, to=HOME)
    return scene, thief, scene.world.banners[ORANGE]


def shot_on_the_way(level=None):
    scene, thief, flag = theft(level)
    scene.put(ORANGE, 0, (20, 5), EAST, Stance.DEFEND)
    scene.run(5)
    assert not thief.alive
    return scene, thief, flag


def test_a_flag_that_is_carried_home_scores_and_goes_back_to_its_stand():
    scene, thief, flag = theft()
    scene.run(3)
    assert thief.carrying and flag.x == pytest.approx(thief.x, abs=1)
    scene.run(7)
    assert (flag.state, (flag.x, flag.y), thief.carrying) == (FlagState.AT_STAND, STAND, False)
    scene.match.advance(sys.maxsize)
    assert (scene.match.outcome, scene.match.score, scene.match.ticks) == (Outcome.WIN, 1, 9000)


def test_a_match_without_a_score_is_a_draw():
    scene = Scene()
    scene.run(300)
    assert scene.match.outcome == Outcome.DRAW


def test_a_dropped_flag_lies_for_twenty_seconds():
    scene, thief, flag = shot_on_the_way()
    assert (flag.state, flag.x) == (FlagState.DROPPED, thief.x)
    scene.run(17)
    assert flag.state == FlagState.DROPPED
    scene.run(3)
    assert (flag.state, (flag.x, flag.y)) == (FlagState.AT_STAND, STAND)


@pytest.mark.parametrize(
    ("side", "state"), [(ORANGE, FlagState.AT_STAND), (BLUE, FlagState.CARRIED)]
)
def test_whoever_touches_a_dropped_flag_returns_it_or_takes_it_on(side, state):
    scene, _, flag = shot_on_the_way()
    scene.put(side, 1, (flag.x, flag.y))
    scene.run(0.1)
    assert flag.state == state


def test_the_fallen_wait_for_the_next_wave():
    scene, thief, _ = shot_on_the_way(pitch(respawn=10))
    scene.run(4.9)
    assert not thief.alive and not scene.teams[ORANGE].enemies[0].alive
    scene.run(0.1)
    assert thief.alive and thief.x < 2 and scene.teams[ORANGE].enemies[0].alive


def test_nobody_is_shot_in_their_spawn_or_shoots_from_it():
    scene = Scene()
    camper, member = (
        scene.put(ORANGE, 0, (12, 2), WEST, Stance.DEFEND),
        scene.teams[BLUE].members[0],
    )
    scene.order(BLUE, 0, Stance.DEFEND, (0, 0), EAST)
    scene.run(5)
    assert member.alive and camper.alive
    scene.order(BLUE, 0, Stance.MOVE, (6, 3))
    scene.run(3)
    assert not member.alive


def test_a_team_knows_where_its_flag_was_taken_and_then_only_where_it_is_seen():
    scene, thief, _ = theft()
    known = scene.teams[ORANGE].own_flag
    for member in scene.teams[ORANGE].members:
        member.face_x, member.face_y = EAST
    scene.run(3)
    assert (known.state, known.x) == (FlagState.CARRIED, STAND[0])
    scene.put(ORANGE, 0, (20, 5), EAST)
    scene.run(0.2)
    assert known.x == pytest.approx(thief.x, abs=1)
