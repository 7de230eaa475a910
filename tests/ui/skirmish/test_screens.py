"""The screens round a skirmish, and their text."""

import pytest

from game.modes.skirmish.kinds import RECRUITS


def test_the_set_up_passes_on_its_terms_and_refuses_too_many_players(sit_down):
    person = sit_down()
    person.press("4", "p", "p", "t", "u")
    assert "Evolution on" in person.reads()
    person.assert_legible()
    person.click("Highlands")
    person.press("return")
    assert "It seats 2 players, not 3" in person.reads()
    person.press("escape")
    person.click("Crossfire")
    person.press("return")
    person.wait_for("EXTRACTORS")
    assert [seat.team for seat in person.play.game.match.seats] == [0, 1, 2]
    assert person.play.fixture.options.overseer


def test_a_champion_is_offered_only_the_modes_that_it_plays(sit_down):
    person = sit_down()
    person.press("c")
    person.click("skirmish-champion")
    assert "Fight in the skirmish" in person.reads() and "in the duel" not in person.reads()
    person.press("return")
    person.wait_for("EXTRACTORS")


@pytest.mark.parametrize("size", [(1280, 720), (3840, 2160)])
def test_an_eight_player_game_is_legible_to_its_end(take_command, size):
    general = take_command(opponent="steward", level="octagon")
    general.resize(size)
    for kind in RECRUITS:
        general.muster(kind, (general.player.start_x + 1, general.player.start_y))
    general.point_at(dict(general.look())["Caretaker"].center)
    for key in ("o", "p", "tab", "x", "escape", "h", "escape", "p"):
        general.press(key)
        general.assert_legible()
    general.kill(general.world.players[1].commander)
    assert "Knocked out: steward" in general.reads()
    for seat in (3, 5, 7):
        general.kill(general.world.players[seat].commander)
    general.wait(1.0, frames=2)
    assert "Victory steward's last commander fell" in general.reads()
    general.assert_legible()


def test_the_result_says_when_time_decided_it_and_leads_to_the_next_level(take_command):
    general = take_command(level=None)
    general.world.last_tick = 2
    general.wait(1.0, frames=3)
    assert "Draw Time ran out, with 0 extractors against 0." in general.reads()
    general.press("return")
    assert general.play.game.match.level.name == "Brook"
