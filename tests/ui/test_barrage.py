"""A barrage in the window, and the screens that a mode with one bot shares with the rest."""

import time

import pytest

from game.errors import UserError
from game.lab.difficulty import Difficulty
from game.lab.fixture import arrange
from game.lab.preparing import load_match_code
from game.modes.registry import MODES
from game.store.scores import PLACES, enter_score, high_scores

BARRAGE = MODES["barrage"]


@pytest.fixture(autouse=True)
def loaded():
    load_match_code("barrage")


def stand_until_the_end(person):
    while not person.play.game.own.is_over:
        person.tick(100)
    person.wait(2.0)


def test_of_two_held_keys_the_later_one_steers(sit_down):
    person = sit_down("barrage")
    tank = person.play.rounds.match.player
    for key, down, way in (("d", True, (1, 0)), ("w", True, (0, -1)), ("w", False, (1, 0))):
        person.hold(key, down)
        person.wait(0.0)
        person.tick(8)
        assert (round(tank.vx / 0.18), round(tank.vy / 0.18)) == way


def test_the_ghost_meets_the_same_enemies_and_the_score_is_kept(sit_down):
    person = sit_down("barrage")
    game = person.play.game
    assert (
        game.ghost.match.sieges[0].arrivals.tobytes() == game.own.match.sieges[0].arrivals.tobytes()
    )
    person.tick(200)
    person.assert_legible()
    person.press("tab")
    assert person.box("shoot")
    person.press("escape")
    stand_until_the_end(person)
    assert "New best score" in person.reads()
    person.assert_legible()
    assert [(it.player, it.points) for it in high_scores(BARRAGE)] == [
        ("Player", game.own.scores[-1])
    ]
    person.press("n")
    assert person.play.rounds.match.level.name == "Bollards"
    person.press("v", "l", "escape")
    assert "Evolution" not in person.reads()
    person.press("q", "p", "3")
    assert "Proving ground" in person.reads()
    person.assert_legible()


def test_a_watched_bot_has_no_ghost_and_no_high_score(sit_down):
    enter_score(BARRAGE, "Ada", "Bollards", 1)
    person = sit_down("barrage", "idle")
    assert "BEST" not in person.reads()
    stand_until_the_end(person)
    assert "Destroyed after" in person.reads()
    assert person.play.game.ghost is None and len(high_scores(BARRAGE)) == 1


def test_damaged_high_scores_are_reported_and_left_alone(sit_down, home):
    (home / "scores.json").write_text("{oops")
    stand_until_the_end(person := sit_down("barrage"))
    assert "scores.json" in person.reads().replace(" ", "")
    assert (home / "scores.json").read_text() == "{oops"


def test_the_set_up_chooses_a_ghost_and_offers_no_opponent(sit_down):
    person = sit_down()
    person.press("3")
    person.assert_legible()
    assert "OPPONENT" not in person.reads()
    person.click("barrage-network")
    person.press("return")
    person.wait_for("WAVE 1")
    person.press("tab")
    assert "incoming east" in person.reads()
    person.assert_legible()


def test_the_set_up_shows_a_levels_heat_map(sit_down):
    person = sit_down()
    person.press("3", "x")
    person.wait_until(lambda: "no spot" in person.reads() or time.sleep(0.1))
    person.assert_legible()


def test_the_table_keeps_the_best_ten_and_a_tie_goes_to_the_earlier():
    places = [enter_score(BARRAGE, "Ann", "Yard", points) for points in range(10, 111, 10)]
    assert places == [0] * 11
    assert enter_score(BARRAGE, "Bo", "Yard", 110) == 1
    assert enter_score(BARRAGE, "Bo", "Yard", 30) is None
    assert [it.player for it in high_scores(BARRAGE)[:2]] == ["Ann", "Bo"]
    assert len(high_scores(BARRAGE)) == PLACES


@pytest.mark.parametrize("choice", [{"opponent": "veteran"}, {"difficulty": Difficulty.EASY}])
def test_there_is_no_opponent_to_choose(choice):
    with pytest.raises(UserError, match=f"takes one bot.*--{next(iter(choice))}"):
        arrange("barrage", **choice)
