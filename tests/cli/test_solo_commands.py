"""The commands, in the modes that take one bot."""

from pathlib import Path

import pytest

from game.modes.registry import MODES
from game.store.history import read_history

SOLO = [name for name, mode in MODES.items() if mode.solo]
SMALL = "--population 4 --generations 1 --workers 1 --set heats=[[1,1]] --set one_game=true"


@pytest.mark.parametrize("mode", SOLO)
@pytest.mark.parametrize(
    "command",
    [
        "match {} veteran idle",
        "match {} me",
        "match {} veteran --squad 2",
        "balance {} veteran",
        "roster {}",
        "train {} --against veteran",
    ],
)
def test_whatever_needs_an_opponent_is_refused(redqueen, mode, command):
    assert f"{mode} takes one bot" in redqueen(command.format(mode))


def test_a_ladder_compares_scores_on_the_same_games(redqueen):
    ladder = redqueen("ladder barrage idle veteran champion veteran@1 --games 4 --workers 1")
    assert ladder["table"]["veteran"]["idle"] == [4, 0, 0]
    assert ladder["table"]["veteran"]["veteran@1"] == [0, 4, 0]
    assert ladder["ratings"]["champion"] > 50 > ladder["ratings"]["idle"]


def test_an_export_carries_its_mean_score_against_nobody(redqueen):
    score = redqueen("bots export barrage-network net.json")["score"]
    assert score["against"] == ""
    assert score["points"] == round(redqueen("match barrage net.json --games 24")["mean_score"], 1)


def test_the_papers_preset_stops_ten_generations_after_its_best_and_keeps_that(redqueen):
    result = redqueen("train barrage --preset paper --seed 3 --out run --workers 1")
    rows = list(read_history(Path("run/history.csv")))
    best = max(rows, key=lambda row: row.best_fitness)
    assert result["generations"] == best.generation + 10
    assert list(best.parameters) == ["choice", "lead", "radius", "movement"]
    assert all(f">{name}<" in Path(result["report"]).read_text() for name in best.parameters)
    assert "one_game=true" in redqueen("bots show run/champion.json")["text"]
    again = redqueen("train barrage --out run --resume --generations 300 --workers 1")
    assert (again["generations"], again["digest"]) == (result["generations"], result["digest"])


def test_a_founder_brings_the_tree_whose_numbers_are_tuned(redqueen):
    history = redqueen(f"train barrage --from veteran --out run {SMALL}")["history"]
    assert "margin" in history[0]["parameters"]
    assert "not the same tree" in redqueen("train barrage --from veteran --from template")
    assert "--method neat" in redqueen("train barrage --from barrage-network")
    assert "--method gp" in redqueen("train barrage --method neat --from veteran")


def test_a_heat_map_is_written_once_and_only_for_tanks(redqueen):
    command = "levels heat barrage crucible --games 2 --out heat.png"
    result = redqueen(command)
    assert Path("heat.png").read_bytes().startswith(b"\x89PNG")
    assert (result["safe"], len(result["heat"]), len(result["heat"][0])) == ([], 13, 21)
    assert "heat.png" in redqueen(command)
    assert "for tank levels" in redqueen("levels heat skirmish brook")
    assert "too large" in redqueen("levels heat duel random:1:200x200")


def test_a_bot_or_a_level_of_another_mode_is_said_to_be_so(redqueen):
    assert "barrage-numbers is for barrage" in redqueen("match stealth barrage-numbers")
    assert "forecourt is for stealth" in redqueen("match barrage veteran --level forecourt")


def test_a_level_that_suits_no_mode_has_a_line_for_each(redqueen):
    Path("bare.txt").write_text("format = 1\n[legend]\n. = floor\nP = start\n[map]\nP..\n")
    assert "\n  stealth: It has no goal" in redqueen("levels check bare.txt")
