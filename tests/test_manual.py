"""The manual's examples work, and its lists are whole."""

import re
from pathlib import Path

import pytest

from ai.trees.reference import format_parts, format_reference
from game.lab.course import course_for, methods_of, plan_course
from game.modes.registry import MODES
from game.modes.skirmish.kinds import KINDS, NAMES
from game.modes.tanks.bots.network import OUTPUTS
from game.modes.tanks.sensors import SENSORS
from game.store.bots import find_bot
from game.store.levels import find_level
from game.store.recipes import read_choices, recipe_of
from tests.battlefield import SKIRMISH
from tests.scenes import ARENA, DUEL, WITH_OPPONENTS

DOCS = Path(__file__).parents[1] / "docs"


def example(page, containing, file):
    blocks = re.findall(r"```\w*\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)
    file.write_text(next(block for block in blocks if containing in block), "utf-8")
    return str(file)


def test_the_example_level_plays(tmp_path):
    assert find_level(ARENA, example("levels.md", "[map]", tmp_path / "yard.txt")).name == "My yard"


def test_the_example_bot_plays(tmp_path):
    assert find_bot(DUEL, example("bots.md", '"members"', tmp_path / "bot.json")).name == "Sentry"


def test_every_sensor_and_output_is_described():
    page = (DOCS / "evolution.md").read_text("utf-8")
    for name in (*SENSORS, *OUTPUTS):
        assert f"`{name}`" in page or f"`{name.partition('_')[0]}_*`" in page


def test_the_list_of_nodes_is_the_declared_one():
    assert (DOCS / "nodes.md").read_text("utf-8").endswith(format_reference(DUEL.leaves) + "\n")


def test_the_list_of_barrage_nodes_is_the_declared_one():
    page = (DOCS / "barrage-nodes.md").read_text("utf-8")
    assert page.endswith(format_reference(MODES["barrage"].leaves) + "\n")


def test_the_list_of_skirmish_leaves_is_the_declared_one():
    page = (DOCS / "skirmish-nodes.md").read_text("utf-8")
    assert page.endswith(format_parts(SKIRMISH.parts) + "\n")


def test_the_list_of_blocks_is_the_declared_one_and_the_example_commander_plays(tmp_path):
    ctf = MODES["ctf"]
    assert (DOCS / "ctf-nodes.md").read_text("utf-8").endswith(format_parts(ctf.parts) + "\n")
    assert find_bot(ctf, example("ctf.md", "rushFlag", tmp_path / "bot.bt")).tree.size == 5


def test_the_costs_and_health_of_skirmish_units_are_the_tables():
    page = (DOCS / "skirmish.md").read_text("utf-8")
    for name, kind in list(zip(NAMES, KINDS, strict=True))[1:]:
        assert f"| {name.capitalize()} | {kind.metal:g} | {kind.health:,g} |" in page


def test_the_example_skirmish_bot_plays(tmp_path):
    bot = find_bot(SKIRMISH, example("skirmish-bots.md", "squad =", tmp_path / "bot.bt"))
    assert list(dict(bot.tree.subtrees)) == ["recruitment", "squad"]


def test_the_skirmish_script_builds_a_factory(capsys):
    (block,) = re.findall(
        r"```python\n(.*?)```", (DOCS / "skirmish.md").read_text("utf-8"), re.DOTALL
    )
    exec(block, {})
    assert capsys.readouterr().out.split() == ["1"]


def test_the_example_director_finds_its_simulated_player(tmp_path, capsys):
    exec(Path(example("difficulty.md", "Director(", tmp_path / "a.py")).read_text("utf-8"), {})
    assert 65 <= int(capsys.readouterr().out) <= 75


@pytest.mark.parametrize("mode", WITH_OPPONENTS.values(), ids=WITH_OPPONENTS)
def test_the_directors_weights_and_bounds_are_as_documented(mode):
    page, temper = (DOCS / "difficulty.md").read_text("utf-8"), mode.challenge.temper
    weights, bounds = re.findall(rf"^\| `{mode.name}` \|(.*)", page, re.MULTILINE)
    assert all(f" {weight:g} " in weights for weight in mode.challenge.weights.values())
    assert bounds.startswith(f" {temper.gain:g} | {temper.pace:g} | {temper.reach:g} |")


def test_the_example_settings_plan_a_course_and_every_weight_is_explained(tmp_path):
    choices = read_choices(Path(example("runs.md", "[weights]", tmp_path / "run.toml")))
    assert course_for(recipe_of(choices, {"mode": "duel"})).settings.tournament == 4
    for mode in MODES.values():
        page = "".join(path.read_text("utf-8") for path in DOCS.glob(f"{mode.name}.md"))
        page += (DOCS / "runs.md").read_text("utf-8")
        for method in methods_of(mode):
            assert all(
                f"`{term}`" in page for term in plan_course(mode.name, method).recipe.weights
            )


def test_the_example_tree_plays(tmp_path):
    assert find_bot(DUEL, example("trees.md", "attack =", tmp_path / "bot.bt")).tree.size == 10


def test_the_librarys_examples_run_and_evolution_beats_the_written_tree(capsys):
    blocks = re.findall(
        r"```python\n(.*?)```", (DOCS / "ai-trees.md").read_text("utf-8"), re.DOTALL
    )
    exec("\n".join(blocks), {"__name__": __name__})
    written, evolved = capsys.readouterr().out.split()[:2]
    assert float(evolved) > float(written) > 0
