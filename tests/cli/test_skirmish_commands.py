"""Skirmish on the command line."""

import json
from pathlib import Path

import pytest

from game.modes.skirmish.schools import PartSchool, PhaseSchool

QUICK = "--population 6 --generations 2 --level brook --against rusher --workers 1"


@pytest.fixture(autouse=True)
def short_trials(monkeypatch):
    for school in (PartSchool, PhaseSchool):
        monkeypatch.setattr(school, "trial_games", 2)
        monkeypatch.setattr(school, "heats", ((1.0, 1),))


def test_a_worker_tree_in_a_file_plays_and_is_known_for_a_skirmish_bot(redqueen):
    Path("Miner.bt").write_text("selector[sequence[lowEnergy, buildSolar], buildMex]")
    assert redqueen("match skirmish Miner.bt idle --level brook --games 2")["wins"] == 2
    assert redqueen("bots show Miner.bt")["nodes"] == 5
    redqueen("bots import Miner.bt")
    listed = redqueen("bots list")["bots"]
    homes = [mode for mode, bots in listed.items() if any(bot["name"] == "Miner" for bot in bots)]
    assert homes == ["skirmish"]
    assert "cannot play duel" in redqueen("match duel miner")


def test_a_slip_in_a_skirmish_tree_is_mended_from_its_own_leaves(redqueen):
    Path("slip.bt").write_text("selector[buildSolar, buildMexx]")
    assert "Did you mean buildMex?" in redqueen("bots show slip.bt")


def test_a_tank_tree_in_the_bots_folder_neither_hides_a_built_in_nor_is_called_damaged(
    redqueen, home
):
    (home / "bots").mkdir(parents=True)
    (home / "bots" / "turtle.bt").write_text("reactiveParallel[takeCover, shoot]")
    assert redqueen("match skirmish turtle idle --level brook --games 1")["wins"] == 1
    assert redqueen("match duel turtle idle --games 1")["games"] == 1
    assert "damaged" not in json.dumps(redqueen("bots list"))


def test_each_tree_is_bred_alone_and_leaves_the_others_as_they_were(redqueen):
    redqueen("bots export rusher rusher.bt")
    worker, _, squad = redqueen("bots show rusher")["text"].split("\n\n")[1:]
    path = redqueen(f"train skirmish --role recruitment --from rusher.bt {QUICK}")["champion"]
    text = redqueen(f"bots show {path}")["text"]
    assert worker in text
    assert squad in text
    assert "--role recruitment --fitness victory" in text


@pytest.mark.parametrize(
    "flags", ["--fitness paper", "--role all --from rusher", "--method coevolve", "--method neat"]
)
def test_a_run_repeats_and_its_champion_plays(redqueen, flags):
    first, second = (redqueen(f"train skirmish {flags} {QUICK}") for _ in range(2))
    assert first["digest"] == second["digest"]
    assert redqueen(f"match skirmish {first['champion']} --level brook --games 1")["games"] == 1


def test_a_strategy_network_travels_with_its_trees(redqueen):
    redqueen("bots export winfast friend.json --plain")
    assert json.loads(Path("friend.json").read_text())["format"] == 3
    games = "rusher --level brook --games 2"
    same = [
        redqueen(f"match skirmish {bot} {games}")["digest"] for bot in ("winfast", "friend.json")
    ]
    assert same[0] == same[1] != redqueen(f"match skirmish marshal {games}")["digest"]
    assert "only a .json file" in redqueen("bots export winfast friend.bt")
    Path("shown.bt").write_text(redqueen("bots show winfast")["text"])
    assert redqueen("bots show shown.bt")["nodes"] == redqueen("bots show winfast")["nodes"]


@pytest.mark.parametrize(
    ("command", "advice"),
    [
        ("train skirmish --method rtneat", "Use gp, coevolve, neat"),
        ("train duel --method neat --fitness maxwar", "victory, gentle, match"),
        ("train skirmish --fitness papr", "paper"),
        ("train skirmish --role sqad", "squad"),
        ("match skirmish idle --level brook --players 4", "seats 2 players"),
        ("match skirmish idle --level brook --teams 3", "cannot make 3 teams"),
        ("match skirmish idle --level random:1:20x20", "24 to 192"),
        ("match duel idle --players 4", "are for skirmish"),
    ],
)
def test_a_mistake_is_told_with_its_mend(redqueen, command, advice):
    assert advice in redqueen(command)


def test_without_a_level_it_plays_those_that_seat_the_players(redqueen):
    result = redqueen("match skirmish idle idle --players 5 --teams 5 --games 1")
    assert result["unit_ticks"] == 5 * result["ticks"]
