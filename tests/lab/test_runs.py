"""A run loses nothing, however it is stopped."""

import errno
import subprocess
import sys
import time
from itertools import count

import pytest

from game.errors import UserError
from game.lab.bulletin import Reporter
from game.lab.run import Run, latest_run
from game.lab.workers import InlineWorker
from game.modes.mode import Heat
from game.modes.registry import MODES
from game.store.bots import find_bot
from game.store.history import read_history
from game.store.recipes import read_choices, recipe_of

SMALL = {"population": 6, "generations": 3, "seed": 4}
SKIRMISH = {"mode": "skirmish", "levels": ["random:1:24x24"], "against": ["rusher"]}
COURSES = {
    "rtneat": {"mode": "arena", "levels": ["random:4"]},
    "rtneat duel": {"mode": "duel", "keep": "swarm"},
    "neat": {"mode": "duel", "method": "neat"},
    "gp": {"mode": "duel", "method": "gp"},
    "coevolve": {"mode": "duel", "method": "coevolve"},
    "params": {"mode": "barrage"},
    "neat skirmish": SKIRMISH | {"method": "neat", "from": ["rusher"], "population": 4},
}


class PowerCutError(Exception):
    pass


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    monkeypatch.setattr("game.lab.run.CHECKPOINT_SECONDS", 0.0)
    monkeypatch.setattr("game.lab.run._MOST_SAVING", 1e9)
    for mode in MODES.values():
        for school in filter(None, (mode.school, mode.network_school, *mode.tree_schools.values())):
            monkeypatch.setattr(type(school), "trial_games", 2)
            monkeypatch.setattr(type(school), "heats", (Heat(1, 2), Heat(0.5, 1)), raising=False)


def start(folder=None, **choices):
    return Run.start(recipe_of({"mode": "duel", "method": "gp"}, SMALL, choices), folder)


def finish(run, cut_at=None):
    """Returns the digest, or None if the power went at that pause."""
    pauses = count(1)

    def pause():
        if next(pauses) == cut_at:
            raise PowerCutError

    with run:
        run.on_pause = pause
        run.prepare(InlineWorker())
        try:
            while not run.is_done:
                run.step()
            run.crown()
        except PowerCutError:
            return None
        return run.training.digest()


def outcome_in(folder):
    return [(folder / name).read_bytes() for name in ("champion.json", "history.csv")]


@pytest.mark.parametrize("course", COURSES.values(), ids=COURSES)
def test_a_run_cut_short_again_and_again_ends_as_one_that_never_was(course, tmp_path):
    recipe, whole, cut = recipe_of(SMALL, course), tmp_path / "whole", tmp_path / "cut"
    digest = finish(Run.start(recipe, whole))
    assert finish(Run.start(recipe, cut), 2) is None
    for pause in count(2):
        with (cut / "history.csv").open("a") as file:
            file.write("99,0.5,a torn li")
        if resumed := finish(Run.resume(cut), pause**2 // 2):
            break
    assert resumed == digest
    assert outcome_in(cut) == outcome_in(whole)
    assert [row.generation for row in read_history(cut / "history.csv")] == [1, 2, 3]


def test_a_finished_run_can_go_further_and_keeps_its_earlier_champion(tmp_path):
    digest = finish(start(tmp_path / "whole", generations=4))
    finish(start(run := tmp_path / "run", generations=2))
    earlier = (run / "champion.json").read_bytes()
    assert finish(Run.resume(run, {"generations": 4})) == digest
    assert outcome_in(run) == outcome_in(tmp_path / "whole")
    assert (run / "champion-2.json").read_bytes() == earlier


def test_a_failure_in_saving_a_champion_costs_no_earlier_one(monkeypatch):
    finish(run := start(name="R2D2", generations=1))
    earlier = (run.path / "champion.json").read_bytes()
    with monkeypatch.context() as broken, pytest.raises(ZeroDivisionError):
        broken.setattr("game.lab.run.save_bot", lambda *_: 1 / 0)
        finish(Run.resume(run.path, {"generations": 2}))
    finish(Run.resume(run.path))
    assert [path.read_bytes() for path in run.path.glob("champion-*")] == [earlier]
    assert find_bot(MODES["duel"], "r2d2 1")


def test_it_resumes_after_kill_9_with_its_inputs_gone(tmp_path):
    (teacher := tmp_path / "teacher.bt").write_text("reactiveParallel[approach, shoot]")
    choices = {"method": "rtneat", "against": [str(teacher)], "population": 50}
    flags = f"--population 50 --seed 4 --workers 1 --generations {10**6}".split()
    run = tmp_path / "run"
    command = [sys.executable, "-m", "game", "train", "duel", *flags, "--against", teacher]
    with subprocess.Popen([*command, "--out", run]) as process:
        while len(list(read_history(run / "history.csv"))) < 2 and process.poll() is None:
            time.sleep(0.05)
        with pytest.raises(UserError, match="Another run is writing"):
            Run.resume(run)
        process.kill()
    total = len(list(read_history(run / "history.csv"))) + 1
    digest = finish(start(tmp_path / "whole", **choices | {"generations": total}))
    teacher.unlink()
    assert finish(Run.resume(run, {"generations": total})) == digest


@pytest.mark.parametrize("failing", [3, 4, 20, 21])
def test_a_full_disk_stops_it_with_a_message_and_loses_nothing(failing, tmp_path, monkeypatch):
    digest, syncs = finish(start(tmp_path / "whole")), count(1)

    def sync(_):
        if next(syncs) >= failing:
            raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as full:
        full.setattr("os.fsync", sync)
        with pytest.raises(UserError, match=r"No space left.*resume"):
            finish(start(tmp_path / "run"))
    assert finish(Run.resume(tmp_path / "run")) == digest
    assert outcome_in(tmp_path / "run") == outcome_in(tmp_path / "whole")


def test_a_folder_with_a_run_is_neither_overwritten_nor_resumed_as_another(tmp_path):
    finish(start(tmp_path, generations=1))
    before = outcome_in(tmp_path)
    with pytest.raises(UserError, match="already holds a run"):
        start(tmp_path)
    for change in ({"seed": 5}, {"search": {"elites": 0}}, {"against": ["sniper"]}):
        with pytest.raises(UserError, match=f"other settings for {next(iter(change))}"):
            Run.resume(tmp_path, change)
    with pytest.raises(UserError, match="a run for duel, not arena"):
        Run.resume(tmp_path, {"mode": "arena"})
    assert outcome_in(tmp_path) == before


@pytest.mark.parametrize("damage", [lambda data: data[:999], lambda data: b"", lambda _: b"\x07"])
def test_a_damaged_checkpoint_is_named_and_left_alone(damage, tmp_path):
    finish(start(tmp_path, generations=1))
    path = tmp_path / "checkpoint.msgpack"
    path.write_bytes(damaged := damage(path.read_bytes()))
    with pytest.raises(UserError, match=r"checkpoint\.msgpack is damaged"):
        Run.resume(tmp_path)
    assert path.read_bytes() == damaged


def test_two_runs_of_one_name_keep_both_champions_and_resuming_adds_no_third(home):
    runs = [start(name="Twin", generations=1, seed=seed) for seed in (1, 2)]
    assert finish(runs[0]) != finish(runs[1])
    assert latest_run("duel", "twin") == runs[1].path
    finish(Run.resume(runs[1].path))
    assert sorted(path.name for path in (home / "bots").iterdir()) == [
        "bot-twin-1.json",
        "bot-twin.json",
    ]
    assert find_bot(MODES["duel"], "twin 1").name == "Twin 1"


def test_its_settings_file_repeats_it_and_weights_change_it(tmp_path):
    changes = {"weights": {"victory": 0.5}, "search": {"tournament": 2}}
    digest = finish(start(tmp_path / "one", **changes))
    recipe = recipe_of(read_choices(tmp_path / "one" / "settings.toml"))
    assert finish(Run.start(recipe, tmp_path / "two")) == digest
    finish(start(tmp_path / "plain", against=["camper@0"], weights={"damage": 2}))
    finish(start(tmp_path / "usual", against=["camper@0"]))
    histories = [next(read_history(tmp_path / each / "history.csv")) for each in ("plain", "usual")]
    assert histories[0].best_fitness == 2 * histories[1].best_fitness > 0


@pytest.mark.parametrize("course", ["rtneat", "neat", "gp"])
def test_the_family_tree_leads_back_to_a_founder_through_real_parents(course):
    with Run.start(recipe_of(SMALL, COURSES[course], {"generations": 6})) as run:
        run.prepare(InlineWorker())
        rows = [run.step() for _ in range(6)]
    family = run.training.family.ancestors
    born = [each for each in family.values() if each.forebear is not None]
    assert born and all(each.parents[0] == family[each.forebear].genome for each in born)
    assert all(each.generation == 1 for each in family.values() if each not in born)
    assert all(sum(row.species.values()) == 6 for row in rows)


def test_a_leaders_game_is_one_that_it_was_judged_on(monkeypatch):
    with start() as run:
        run.prepare(InlineWorker())
        run.step()
        held, hold = [], run.training._jury.hold
        monkeypatch.setattr(
            run.training._jury, "hold", lambda games: held.append(hold(games)) or held[-1]
        )
        run.step()
        bulletin = Reporter(run.training).bulletin()
    for game in bulletin.games:
        match = bulletin.venue.open(game)
        match.advance(sys.maxsize)
        assert match.ticks in [showing.ticks for showing in held[0]]
