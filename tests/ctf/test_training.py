import pytest

from ai.trees.sequences import blocks_of
from game.lab.auditions import Venue
from game.lab.course import course_for, plan_course
from game.lab.training import start_training
from game.lab.workers import InlineWorker
from game.modes.registry import MODES
from game.store.recipes import read_preset, recipe_of
from tests.pitch import commander

CTF = MODES["ctf"]


@pytest.fixture(autouse=True)
def short_trials(monkeypatch):
    for school in CTF.tree_schools.values():
        monkeypatch.setattr(school, "trial_games", 3)


def training(**choices):
    small = {"population": 6, "heats": ((1, 1), (0.5, 1)), "against": ("greedy",)}
    return start_training(plan_course("ctf", **small | choices), InlineWorker())


@pytest.mark.parametrize("method", ["blocks", "gp"])
def test_a_resumed_run_ends_as_an_unbroken_one(method):
    whole, resumed = training(method=method), training(method=method)
    whole.run_generation()
    resumed.resume(whole.encode())
    assert resumed.run_generation() == whole.run_generation()
    assert resumed.digest() == whole.digest()


def test_the_champion_is_rid_of_blocks_that_do_nothing(tmp_path):
    (seed := tmp_path / "padded.bt").write_text(
        "sequence[roam, ambush, holdMiddle, rushFlag, sitOnLead(lead=99), carryHome]"
    )
    champion = training(founders=(str(seed),)).champion("Lean", "")
    assert [block.name for block in blocks_of(champion.tree)] == ["rushFlag", "carryHome"]


def test_the_papers_preset_is_table_ii_and_equation_2():
    course = course_for(recipe_of(read_preset("ctf", "paper")))
    settings = course.settings
    assert (settings.population, settings.first_length, course.generations) == (50, 12, 130)
    assert (settings.crossover, settings.mutation, settings.elites) == (0.9, 0.5, 1)
    academy, pupil = Venue.of(course, "training").academy, commander("rushFlag, carryHome")
    ((match, merit),) = academy.auditions(
        course.levels[0], CTF.bots["idle"], [pupil], 0, course.fitness
    )
    assert merit == pytest.approx(-match.score * (1 + 1 / 300)) and merit > 10
