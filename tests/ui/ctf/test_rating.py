"""What makes a match count, and what follows it."""

import pytest

from game.modes.registry import MODES
from game.store.bots import find_bot
from game.store.careers import load_career

CTF = MODES["ctf"]


@pytest.mark.parametrize(
    ("key", "reason"),
    [("d", "a deputy was in command"), ("u", "a deputy was"), ("tab", "an enemy's brain")],
)
def test_help_from_a_bot_is_asked_for_twice_and_costs_the_rating(lead, key, reason):
    captain = lead(opponent=None)
    captain.press(key)
    assert "makes this match unrated" in captain.reads()
    assert captain.play.series.is_rated and not captain.world.teams[0].is_bot
    assert not captain.game.frame.team(1)
    captain.press(key)
    captain.end_match()
    assert "Unrated," in captain.reads() and reason in captain.reads()
    assert not load_career("Player", CTF).bouts


def test_an_overseer_commands_from_the_start_in_an_unrated_match(lead):
    captain = lead(opponent=None, overseer="greedy")
    assert captain.world.teams[0].orders_given and not captain.play.series.is_rated
    captain.press("tab")
    assert captain.game.inspector.side == 0 and not captain.game.frame.team(1)


def test_a_rated_match_is_kept_and_so_can_its_opponent_be(lead):
    captain = lead(opponent=None)
    captain.world.teams[0].score = 2
    captain.end_match()
    assert all(words in captain.reads() for words in ("Victory", "2 : 0", "Your rating"))
    captain.assert_legible()
    assert len(load_career("Player", CTF).bouts) == 1
    captain.press("k")
    captain.click("Save its blocks")
    assert find_bot(CTF, "nemesis-1").tree
    captain.press("return", "return", "h")
    assert captain.play.session.rounds == 2
    captain.assert_legible()
