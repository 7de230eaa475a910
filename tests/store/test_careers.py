import json

import pytest

from ai.difficulty.career import Bout, Career
from ai.difficulty.ratings import Rating
from game.errors import UserError
from game.modes.registry import MODES
from game.store.careers import enrol_player, list_players, load_career, save_career
from game.store.rosters import load_roster
from game.store.settings import load_settings

DUEL, SKIRMISH = MODES["duel"], MODES["skirmish"]


def career(mode):
    return Career((Bout(0.5, Rating(41.5, 6), 44, "Rushers"),), load_roster(mode).rivals[:1])


def test_each_player_has_a_career_in_each_mode():
    for mode in (DUEL, SKIRMISH):
        save_career("Blue", mode, career(mode))
    save_career("Blue", DUEL, Career())
    assert load_career(" blue ", SKIRMISH) == career(SKIRMISH)
    assert load_career("Blue", DUEL) == load_career("Orange", SKIRMISH) == Career()


def test_a_name_is_only_text(home):
    assert enrol_player("../../Con") == enrol_player("con") == "../../Con"
    assert list_players() == ["../../Con"]
    assert [path.name for path in home.rglob("*.json")] == ["player-con.json"]


def test_names_that_differ_only_in_their_vowel_marks_are_two_players():
    assert [enrol_player(name) for name in ("दिन", "दान")] == ["दिन", "दान"]


@pytest.mark.parametrize("name", ["", "!!", "x" * 41, "a\0b"])
def test_a_name_that_cannot_be_kept_is_refused(name):
    with pytest.raises(UserError, match="player's name"):
        enrol_player(name)


@pytest.mark.parametrize(
    "damage",
    [
        lambda kept: kept["bouts"][0].__setitem__(0, 7),
        lambda kept: kept["gained"][0]["curve"]["ratings"].reverse(),
        lambda kept: kept["gained"][0]["brain"].update(tree="sequence["),
        lambda kept: kept["gained"][0]["brain"]["members"][0]["network"]["links"].append(
            ["a", "b", 1]
        ),
    ],
)
def test_damage_is_reported_with_the_files_name(home, damage):
    save_career("Blue", SKIRMISH, career(SKIRMISH))
    path = home / "players" / "player-blue.json"
    document = json.loads(path.read_text())
    damage(document["careers"]["skirmish"])
    path.write_text(json.dumps(document))
    with pytest.raises(UserError, match=r"player-blue\.json"):
        load_career("Blue", SKIRMISH)


def test_a_file_that_cannot_be_read_is_never_overwritten(home):
    enrol_player("Blue")
    (path := home / "players" / "player-blue.json").write_text("{")
    with pytest.raises(UserError, match="damaged"):
        save_career("Blue", DUEL, Career())
    assert (path.read_text(), list_players()) == ("{", ["blue"])


def test_settings_from_before_dynamic_difficulty_still_open(home):
    home.mkdir()
    (home / "settings.json").write_text('{"format": 1, "rehearsal_budget": 90, "volume": 0.2}')
    assert (load_settings().rehearsal_budget, load_settings().win_share) == (90, 0.5)
