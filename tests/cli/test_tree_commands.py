import json
from pathlib import Path

import pytest

from game.lab.course import plan_course
from game.lab.methods import Method
from game.lab.training import start_training
from game.lab.workers import InlineWorker

HUNTER = "# Hunts.\nreactiveParallel[approach, shoot(lead=0.2)]\n"
ROBOT = (
    '<root><BehaviorTree ID="a"><Sequence><Dock bay="2"/><fire/></Sequence></BehaviorTree></root>'
)


def test_a_tree_plays_the_same_from_text_xml_json_and_among_the_saved_bots(redqueen):
    Path("hunter.bt").write_text(HUNTER)
    redqueen("bots export hunter.bt hunter.XML")
    redqueen("bots export hunter.XML hunter.json")
    redqueen("bots import hunter.XML --name Kept")
    references = ("hunter.bt", "hunter.XML", "hunter.json", "kept")
    games = [redqueen(f"match duel {bot} champion --games 2") for bot in references]
    assert len({game["digest"] for game in games}) == 1
    shown = redqueen("bots show kept")
    assert (shown["kind"], shown["nodes"]) == ("tree", 3)
    assert shown["text"].startswith("# Hunts.\n\nreactiveParallel[\n    approach,\n")
    assert redqueen("match duel hunter.bt@0.5 idle --games 2")["wins"] == 2


def test_a_tree_in_the_bots_folder_is_listed_and_a_broken_one_says_why(redqueen, home):
    (home / "bots").mkdir(parents=True)
    (home / "bots" / "My Hunter.bt").write_text(HUNTER)
    (home / "bots" / "broken.bt").write_text("sequence[\n  shot]")
    listed = {bot["reference"]: bot for bot in redqueen("bots list duel")["bots"]["duel"]}
    assert (listed["my-hunter"]["source"], listed["my-hunter"]["about"]) == ("saved", "Hunts.")
    assert "broken.bt, line 2, column 3" in listed["broken"]["about"]
    assert "Did you mean shoot?" in redqueen("match duel broken")


def test_a_bot_saved_under_a_name_that_is_now_built_in_is_still_the_players(redqueen, home):
    redqueen("bots export duel-champion ace.json")
    (home / "bots").mkdir(parents=True)
    Path("ace.json").rename(home / "bots" / "bot-sniper.json")
    assert redqueen("bots show sniper")["kind"] == "networks"


def test_a_foreign_tree_is_shown_and_converted_but_does_not_play(redqueen):
    Path("robot.xml").write_text(ROBOT)
    redqueen("bots export robot.xml robot.bt")
    assert '"Dock"(bay="2")' in redqueen("bots show robot.bt")["text"]
    for command in ("match duel robot.xml", "bots import robot.bt", "bots export robot.bt r.json"):
        assert "cannot play: Dock." in redqueen(command)


@pytest.mark.parametrize(
    "course",
    [
        "duel --method gp",
        "duel --method coevolve",
        "arena --method gp",
        "arena --method coevolve --role boss",
    ],
)
def test_the_recorded_command_breeds_the_same_tree_whatever_the_workers(redqueen, course):
    result = redqueen(f"train {course} --generations 2 --population 8 --workers 1 --out one")
    assert [row["generation"] for row in result["history"]] == [1, 2]
    saved = json.loads(Path(result["champion"]).read_text())
    again = redqueen(saved["origin"].removeprefix("redqueen") + " --workers 2 --out two")
    assert again["digest"] == result["digest"]
    assert json.loads(Path(again["champion"]).read_text()) == saved
    assert redqueen("bots show one/champion.json")["nodes"] == result["nodes"]


def test_training_improves_a_given_tree(redqueen):
    Path("hunter.bt").write_text(HUNTER)
    options = "--from hunter.bt --against sniper --population 60 --generations 8 --workers 1"
    redqueen(f"train duel --method gp {options} --name Heir")
    before, after = (
        redqueen(f"match duel {bot} sniper --games 40") for bot in ("hunter.bt", "heir")
    )
    assert before["wins"] < 10 and after["wins"] > 20


def test_a_seed_past_the_usual_caps_is_taken_and_the_champion_is_no_worse_than_it(redqueen):
    options = "--from veteran --against sniper --population 4 --generations 1 --workers 1"
    result = redqueen(f"train duel --method gp {options}")
    assert redqueen(f"match duel {result['champion']} sniper --games 20")["wins"] >= 18
    assert result["nodes"] < 30  # the branches for the arena made no difference


def test_a_generation_plays_the_same_games_and_an_elite_plays_new_ones_in_the_next(monkeypatch):
    training = start_training(plan_course("duel", Method.GP, population=12), InlineWorker())
    heats, hold = [], training._jury.hold
    monkeypatch.setattr(training._jury, "hold", lambda games: heats.append(games) or hold(games))
    training.run_generation()
    first = len(heats)
    training.run_generation()
    turns = [{} for _ in heats]
    for heat, games in zip(turns, heats, strict=True):
        for game in games:
            heat.setdefault(game.pupil, set()).add(game.turn)
        assert len(set(map(frozenset, heat.values()))) == 1
    (best,) = turns[first - 1]
    assert turns[first][best].isdisjoint(turns[0][best])


def test_any_bot_can_be_the_boss(redqueen):
    def score(boss):
        return redqueen(f"match arena veteran@0.6 idle --boss {boss}")["mean_score"]

    assert score("idle") > score("veteran")


def test_a_file_in_the_bots_folder_whose_name_is_taken_is_not_passed_over(redqueen, home):
    redqueen("bots import " + redqueen("bots export sniper ace.json")["path"] + " --name ace")
    for name in ("ace", "veteran"):
        (home / "bots" / f"{name}.bt").write_text(HUNTER)
    assert "are both called ace" in redqueen("match duel ace")
    listed = {bot["name"]: bot for bot in redqueen("bots list duel")["bots"]["duel"]}
    assert "Another bot is called veteran" in listed["veteran.bt"]["about"]
