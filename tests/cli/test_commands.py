import json
import math
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from game.lab.network_training import NetworkTraining


def test_match_reports_the_first_bots_results_from_either_side(redqueen, home):
    result = redqueen("match duel veteran idle --games 4")
    assert [result[key] for key in ("games", "wins", "draws", "losses")] == [4, 4, 0, 0]
    assert result["mean_score"] > 0 < result["seconds"]
    assert result["ticks"] < result["unit_ticks"] < 2 * result["ticks"]
    assert not home.exists()


def test_match_has_one_digest_whatever_the_workers_or_the_hash_seed(redqueen):
    command = "match arena veteran@0.5 champion --level moat --level random:3 --games 6 --seed 2"
    output = subprocess.check_output(
        [sys.executable, "-m", "game", *command.split(), "--workers", "2", "--json"],
        env=os.environ | {"PYTHONHASHSEED": "123"},
    )
    assert json.loads(output)["digest"] == redqueen(command)["digest"]
    assert redqueen(command + "1")["digest"] != redqueen(command)["digest"]


@pytest.mark.parametrize("mode", ["arena", "duel"])
def test_train_saves_a_champion_whose_recorded_command_breeds_it_again(redqueen, mode):
    result = redqueen(
        f"train {mode} --generations 2 --population 6 --seed 5 --name 'My ace' --workers 1"
    )
    assert (result["generations"], result["evaluations"]) == (2, 18)
    assert redqueen(f"match {mode} idle 'my ace' --games 1")["games"] == 1

    saved = json.loads(Path(result["champion"]).read_text())
    again = redqueen(saved["origin"].removeprefix("redqueen") + " --out run --workers 1")
    assert again["digest"] == result["digest"]
    assert json.loads(Path("run/champion.json").read_text())["members"] == saved["members"]
    assert "already holds" in redqueen(f"train {mode} --out run")


def test_training_makes_a_swarm_harder_to_beat(redqueen):
    def wins_against(generations):
        options = f"--generations {generations} --field 12 --keep swarm --out {generations}"
        swarm = redqueen(f"train arena {options}")["champion"]
        return redqueen(f"match arena veteran@0.6 {swarm} --games 14")["wins"]

    assert wins_against(80) <= 7 < wins_against(1)


def test_ctrl_c_keeps_the_best_so_far_however_often_it_is_pressed(redqueen, monkeypatch):
    def interrupted(method):
        return lambda *args: signal.raise_signal(signal.SIGINT) or method(*args)

    for name in ("run_generation", "champion"):
        monkeypatch.setattr(NetworkTraining, name, interrupted(getattr(NetworkTraining, name)))
    result = redqueen("train arena --generations 1000 --workers 1")
    assert result["generations"] == 1
    assert "--generations 1 " in Path(result["champion"]).read_text()


def test_a_bot_survives_export_and_import(redqueen):
    redqueen("bots export duel-champion ace.json")
    assert json.loads(Path("ace.json").read_text())["mode"] == "duel"
    assert "already exists" in redqueen("bots export fresh ace.json")
    redqueen("bots import ace.json --name Ace")
    assert "ace" in [bot["reference"] for bot in redqueen("bots list arena")["bots"]["arena"]]
    games = [redqueen(f"match duel {bot} veteran --games 2") for bot in ("champion", "Ace")]
    assert games[0]["digest"] == games[1]["digest"]


def test_bots_show_describes_networks_and_scripts(redqueen):
    champion = redqueen("bots show champion")
    assert (champion["kind"], champion["nodes"] >= 6) == ("networks", True)
    assert "redqueen train arena" in champion["text"]
    assert redqueen("bots show random")["kind"] == "scripted"


def test_levels_check_measures_routes(redqueen):
    Path("pond.txt").write_text("[map]\nP.~H\n..~.\n")
    result = redqueen("levels check pond.txt --route 0,0:1,1 --route 0,0:3,0")
    assert [result[key] for key in ("width", "height", "walkable")] == [4, 2, 6]
    assert result["routes"] == [pytest.approx(math.sqrt(2)), None]


def test_a_generated_file_plays_as_its_seed_does(redqueen):
    redqueen("levels generate duel --seed 7 --out seven.txt")
    command = "match duel veteran random --games 2 --level "
    assert redqueen(command + "seven.txt")["digest"] == redqueen(command + "random:7")["digest"]


def test_every_listed_level_passes_its_check(redqueen):
    for mode, names in redqueen("levels list")["levels"].items():
        assert all(mode in redqueen(f"levels check {name}")["modes"] for name in names)


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("match arnea idle", "Did you mean arena?"),
        ("match duel idle idle --level moat", "no duel level called 'moat'"),
        ("match duel idle --games 0", "--games"),
        ("train arena --from veteran", "no networks"),
        ("train duel --method gp --from fresh", "no tree"),
        ("train duel --method gp --keep swarm", "is for rtneat"),
        ("train duel --method gp --role boss", "no duel role called 'boss'"),
        ("match duel idle --boss sniper", "no boss in duel"),
        ("train arena --role boss", "Add --method gp"),
        ("bots export fresh f.bt", "not a tree"),
        ("train arena --field 51", "1 to 50"),
        ("train arena --name veteran", "already a bot"),
        ("bots export random v.json", "scripted"),
        ("bots import nowhere.json", "Cannot read nowhere.json"),
        ("levels check moat --route 0,0:99,0", "leaves the map"),
        ("levels check moat --route 1", "is no route"),
    ],
)
def test_a_mistake_exits_with_one_message(redqueen, command, message):
    assert message in redqueen(command)


def test_help_and_lists_import_neither_the_compiler_nor_the_window():
    script = (
        "import sys; from game.cli.main import app\n"
        "for command in ('--help', 'bots list', 'levels list'):\n"
        "    app(command.split(), standalone_mode=False)\n"
        "sys.exit(bool({'numba', 'pygame'} & sys.modules.keys()))"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).returncode == 0
