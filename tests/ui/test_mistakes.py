"""Whatever is wrong with the player's files, the window says so and goes on."""

import json

import pytest

from game.modes.registry import MODES
from game.store.bots import find_bot
from game.store.settings import load_settings


@pytest.mark.parametrize(
    ("content", "complaint"),
    [('{"format": 1, "na', "is damaged"), ('{"format": 99}', "newer Red Queen")],
)
def test_a_bot_that_cannot_be_read_is_refused(sit_down, home, content, complaint):
    (home / "bots").mkdir()
    (home / "bots" / "bot-broken.json").write_text(content)
    person = sit_down()
    person.press("1")
    person.click("Moat")
    person.click("broken")
    person.press("return")
    assert "needs mending" in person.reads()
    assert complaint in person.reads()
    person.press("escape")
    person.click("idle")
    person.press("return")
    person.wait_for("Round 1: Moat")


def test_damaged_settings_and_profile_do_not_stop_play(sit_down, home):
    for name in ("settings.json", "profile.json"):
        (home / name).write_text("{")
    person = sit_down()
    for name in ("settings.json", "profile.json"):
        assert name in person.reads().replace(" ", "")
        person.press("return")
    person.press("s", "down", "left")
    assert "needs mending" in person.reads()
    person.press("escape", "escape", "return")
    person.wait_for("ROUND 1")
    assert (home / "settings.json").read_text() == "{"


def test_settings_are_kept(sit_down):
    person = sit_down()
    before = load_settings()
    person.press("s", "down", "left", "down", "right", "down", "right", "down", "right", "escape")
    assert load_settings().volume == pytest.approx(before.volume - 0.05)
    assert load_settings().rehearsal_budget == before.rehearsal_budget + 10
    assert load_settings().win_share == pytest.approx(before.win_share + 0.05)
    assert load_settings().matching_budget == before.matching_budget + 1


def test_a_refused_save_can_be_tried_again(sit_down, home):
    person = sit_down("arena")
    person.press("escape", "k")
    person.type("veteran")
    person.press("return")
    assert "already a bot called" in person.reads()
    person.type(" 2")
    (home / "bots").write_text("a file in the folder's way")
    person.press("return")
    assert "Cannot write" in person.reads()
    (home / "bots").unlink()
    person.press("return")
    assert find_bot(MODES["arena"], "veteran 2").members


@pytest.mark.parametrize("name", ["<b>bold &amp; <img src=x>", "pygame-gui.OK"])
def test_a_name_is_only_ever_text(sit_down, home, name):
    person = sit_down("arena")
    person.press("escape", "k")
    person.type(name)
    person.resize((1400, 800))  # which builds the text field again
    person.press("return", "return", "q", "c")
    assert [json.loads(path.read_text())["name"] for path in home.glob("bots/*")] == [name]
    assert name in person.reads()
