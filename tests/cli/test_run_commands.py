import csv
import json
import re
import shutil
from pathlib import Path

import pytest

from game.store.history import Generation, Sample

QUICK = "arena --population 6 --keep swarm --workers 1"


def test_a_run_leaves_its_settings_history_checkpoint_champion_and_report(redqueen):
    result = redqueen(f"train {QUICK} --generations 3 --name '<b>&' --set weights.facing=0")
    folder = Path(result["folder"])
    names = {"settings.toml", "history.csv", "checkpoint.msgpack", "champion.json", "report.html"}
    assert {path.name for path in folder.iterdir()} - {".lock"} == names
    with (folder / "history.csv").open() as file:
        assert [row["evaluations"] for row in csv.DictReader(file)] == ["12", "18", "24"]
    page = (folder / "report.html").read_text("utf-8")
    assert "&lt;b&gt;&amp;" in page and "<b>" not in page and "<svg" in page
    assert not re.search(r"""(src|href)=["'](?!#)""", page)

    origin = json.loads(Path(result["champion"]).read_text())["origin"]
    assert redqueen(origin.removeprefix("redqueen") + " --out a")["digest"] == result["digest"]
    further = redqueen("train arena --resume --generations 5 --workers 1")
    assert further["digest"] != result["digest"] and further["folder"] == result["folder"]
    again = f"train arena --config {folder / 'settings.toml'} --out b --workers 1"
    assert redqueen(again)["digest"] == further["digest"]


def test_settings_as_people_type_them_mean_the_same_and_flags_come_last(redqueen):
    Path("clean.toml").write_text('method = "gp"\nagainst = ["sniper"]\n[search]\nelites = 1\n')
    typed = '\ufeff\r\n Method = " GP "\r\nAGAINST = "sniper"\r\n\r\n[Search]\r\nElites = 1.0\r\n'
    Path("typed.toml").write_bytes(typed.encode())
    clean, typed = (
        redqueen(f"train duel --config {name}.toml --show-config --seed 3 --set seed=2")
        for name in ("clean", "typed")
    )
    assert clean == typed
    assert (clean["seed"], clean["search"]["elites"], clean["population"]) == (3, 1, 200)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "seed = 1\npopulaton = 9",
            "line 2: There is no setting called 'populaton'. Did you mean population",
        ),
        ("[search]\ntornament = 3", "Did you mean tournament"),
        ("[weights]\nfaceing = 1", "Did you mean facing"),
        ("[weights]\nharm = 0\nfacing = 0\nin_sight = 0", "Every weight is 0"),
        ("[weights]\nharm = nan", "weights is wrong"),
        ("[search]\nweight_rate = 7", "from 0 to 1"),
        ('method = "gp"\n[search]\ncontrols = ["sequense"]', "sequense"),
        ("population = 2", "line 1: population is wrong"),
        ("seed = 1\nSeed = 2", "given twice"),
        ("[search]\nmaturity = 1e9", "from 10 to"),
        ("[search]\nmax_neurons = 1", "6 outputs"),
        ("seed: 1", "line 1"),
        ('mode = "duel"', "is for duel, not arena"),
        ("format = 2", "this game reads 1"),
        ("search = " + "[" * 9000, "is not TOML"),
    ],
    ids=lambda each: each[:20],
)
def test_a_mistake_in_the_settings_is_named_and_starts_no_run(redqueen, home, text, message):
    Path("run.toml").write_text(text)
    assert message in redqueen("train arena --config run.toml")
    assert not home.exists()


def test_a_runs_settings_follow_a_change_of_population_or_method(redqueen):
    redqueen(f"train {QUICK} --generations 1 --out a")
    variant = "train arena --config a/settings.toml --show-config"
    assert redqueen(f"{variant} --population 30")["field"] == 30
    assert redqueen(f"{variant} --method gp --keep best")["weights"]["lives"] == 0.5


def test_a_run_that_an_earlier_release_began_goes_on_as_an_unbroken_one(redqueen):
    shutil.copytree(Path(__file__).parents[1] / "fixtures" / "run-0.4.0", "old")
    resumed = redqueen("train duel --out old --resume --generations 3 --workers 1")
    fresh = redqueen("train duel --method gp --out new --population 12 --generations 3 --workers 1")
    assert (resumed["digest"], resumed["history"]) == (fresh["digest"], fresh["history"])


def test_there_must_be_a_run_to_resume(redqueen):
    assert "no duel run" in redqueen("train duel --resume")
    assert "holds no run" in redqueen("train duel --resume --out nowhere")


def test_founders_from_two_swarms_both_get_places(redqueen):
    for seed in (1, 2):
        redqueen(f"train {QUICK} --generations 1 --seed {seed} --out {seed}")
    both = "--from 1/champion.json --from 2/champion.json"
    crossed = redqueen(f"train {QUICK} --generations 1 {both} --out 3")["digest"]
    assert crossed != redqueen(f"train {QUICK} --generations 1 {both[:22]} --out 4")["digest"]


def test_a_long_history_is_sampled_evenly_to_its_last_line():
    blank = dict.fromkeys(Generation.__struct_fields__[1:], 0)
    sample = Sample(Generation(number, **blank) for number in range(1, 10_003))
    numbers = [row.generation for row in sample.rows]
    assert numbers == [*range(1, 10_002, 32), 10_002]
