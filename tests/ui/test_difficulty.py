"""Careers, the two switches and the profile screen."""

import pytest

from ai.difficulty.career import Bout, Career
from ai.difficulty.ratings import Rating
from game.errors import UserError
from game.lab.difficulty import Difficulty
from game.lab.direction import Replacement
from game.modes.registry import MODES
from game.modes.tanks.run import ROUNDS_TO_WIN
from game.modes.tanks.world import BLUE, ORANGE
from game.sim.ticks import seconds
from game.store.careers import list_players, load_career, save_career
from game.store.rosters import load_roster
from game.store.settings import best_score, load_settings
from game.ui.launch import opened

ARENA, DUEL = MODES["arena"], MODES["duel"]


def lose(person):
    person.play.session.match.world.sides[BLUE].losses = 9
    person.tick(2)


def see_the_result(person):
    lose(person)
    person.wait(1.0, frames=2)


def test_each_rated_round_is_saved_at_once_and_the_run_sets_no_record(sit_down):
    person = sit_down()
    person.press("return")
    person.wait_for("EVOLVING DYNAMIC LEVEL")
    assert f"Against {person.play.session.opponent.name}" in person.reads()
    person.play.session.match.world.sides[ORANGE].losses += 1  # a kill, so that there is a score
    for number in range(1, ROUNDS_TO_WIN + 1):
        lose(person)
        career = load_career("Player", ARENA)
        assert len(career.bouts) == number
        person.wait(1.0, frames=2)
        assert f"Your rating {career.rating.mu:.1f}" in person.reads()
        assert "FIRST THIRD" in person.reads(), "another opponent's round is nothing to compare"
        person.assert_legible()
        person.press("1")
    assert person.play.game.contest.score > best_score("arena") == 0
    assert "no record counts" in person.reads()
    person.press("return")
    assert person.play.session.direction.career == career


def test_the_switches_work_by_key_and_from_the_pause_menu(sit_down):
    person = sit_down("duel")
    assert not person.play.session.direction.unrated
    person.press("v")
    assert "between matches only" in person.reads()
    person.press("escape")
    person.click("Dynamic difficulty on")
    person.assert_legible()
    person.press("escape")
    assert "stays as it is" in person.reads() and "EVOLUTION OFF DYNAMIC OFF" in person.reads()
    person.press("l")
    assert "unrated" in person.reads()
    person.assert_legible()
    see_the_result(person)
    assert "Unrated, because evolution was switched." in person.reads()
    assert list_players() == []
    person.press("r")
    assert "EVOLUTION OFF DYNAMIC LEVEL" in person.reads() and "unrated" not in person.reads()


def test_a_change_of_strategy_is_announced_but_not_too_often(sit_down):
    person = sit_down("arena", evolving=False)
    session = person.play.session
    person.tick(seconds(10))
    session.evolving = True
    session.direction.replacements.append(Replacement(session.match.ticks, "Bold", True))
    assert "changes strategy: Bold" in person.reads()
    person.play.game.banners.clear()
    session.direction.replacements.append(Replacement(session.match.ticks, "Shy", True))
    assert "changes strategy" not in person.reads()


def test_watching_and_a_damaged_file_leave_the_career_alone(sit_down, home):
    (home / "players").mkdir()
    (path := home / "players" / "player-player.json").write_text("{")
    person = sit_down()
    person.press("w", "tab", "tab", "page up", "page up", "return")
    person.wait_for("DYNAMIC LEVEL")
    see_the_result(person)
    assert "Blue's rating" in person.reads()
    person.press("escape", "q", "q", "escape", "p", "x", "x")
    assert "is damaged" in person.reads()
    person.press("escape", "return")
    person.wait_for("needs mending")
    person.press("return", "r")
    see_the_result(person)
    assert "because your career could not be read" in person.reads()
    assert path.read_text() == "{"


def test_the_set_up_offers_a_share_of_wins_and_fixed_difficulties(sit_down):
    person = sit_down()
    person.press("2", "tab", "tab", "tab", "right", "l")
    assert load_settings().win_share == 0.55
    assert "Difficulty: easy" in person.reads() and "evolves to win" in person.reads()
    person.click("veteran")
    assert "Difficulty: as it is" in person.reads()
    person.click("The roster")
    person.press("return")
    person.wait_for("DYNAMIC OFF")
    assert (person.play.fixture.opponent, person.play.fixture.difficulty) == (None, Difficulty.EASY)


def test_the_profile_shows_resets_and_switches(sit_down):
    bouts = tuple(Bout(number % 3 / 2, Rating(number / 2, 4), 50, "") for number in range(150))
    for mode in (ARENA, DUEL):
        save_career("Player", mode, Career(bouts, gained=load_roster(mode).rivals[:1]))
    person = sit_down()
    person.press("p", "x", "2", "x")
    assert "74.5 ± 4.0 50 won, 50 drawn, 50 lost" in person.reads()
    assert load_roster(DUEL).rivals[0].name in person.reads()
    person.assert_legible()
    person.press("x")
    assert [len(load_career("Player", mode).bouts) for mode in (ARENA, DUEL)] == [150, 0]
    person.press("1", "n", "return")
    assert "with a letter or a digit" in person.reads()
    person.type(name := "<b>" + "W" * 37)
    person.press("return")
    assert load_settings().player == name and "No rated matches" in person.reads()
    person.assert_legible()
    person.click("Player")
    assert load_settings().player == "Player" and "50 won" in person.reads()


def test_a_player_named_at_launch_is_enrolled_for_that_sitting(home):
    with pytest.raises(UserError, match="a letter or a digit"), opened(player="!"):
        pass
    with opened(player=" Ada ") as app:
        assert [app.settings.player] == list_players() == ["Ada"]
    assert load_settings().player == "Player"
