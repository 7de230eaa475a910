"""Training in the lab's window, as a person works it."""

import sys
import time

import pygame
import pytest

from game.errors import UserError
from game.lab.auditions import Audition, Venue
from game.lab.course import plan_course
from game.lab.order import Order
from game.lab.workers import InlineWorker
from game.modes.outcome import Outcome
from game.modes.skirmish.paper_matching import PERIODS
from game.store.bots import find_bot
from game.store.run_folder import HISTORY, REPORT, RunFolder, list_runs
from game.ui.lab.opening import enter_lab, open_lab, place
from game.ui.lab.plan import Plan
from game.ui.lab.replay import enlarge
from game.ui.lab.room import Lab
from game.ui.lab.wall import Exhibit
from game.ui.launch import open_lab_window

SMALL = {"mode": "arena", "population": 6, "generations": 3, "seed": 5}


def bide(person, condition):
    """With rests, since the training gives way to a busy window."""
    person.wait_until(lambda: condition() or time.sleep(0.02))


def lab_of(person, choices, folder=None):
    enter_lab(person.app, place(Order((choices,), folder, worker_count=1)))
    bide(person, lambda: isinstance(person.app.scenes[-1], Lab))
    lab = person.app.scenes[-1]
    bide(person, lambda: lab.projection.shown and len(lab.wall.matches) > 1)
    return lab


def look_round(person):
    """Every page of the lab, and each step of a birth."""
    for keys in (["a", "left"], ["t", "s"], ["c", "2"], ["b"], ["b", "2"], ["b", "3"], ["b", "4"]):
        person.press(*keys)
        person.wait(frames=2)
        person.assert_legible()
        person.press("escape")
    person.wait(0.1, frames=6)
    person.assert_legible()


@pytest.mark.parametrize("method", ["rtneat", "gp"])
def test_watching_never_changes_the_result(sit_down, home, method):
    person, choices = sit_down(), SMALL | {"method": method}
    lab = lab_of(person, choices, home / "watched")
    person.press("n", "n")
    ticks = lab.wall.ticks
    person.wait(1.0)
    person.press("n")
    assert lab.wall.ticks == ticks + 1
    assert lab.trainer.bulletin.generations <= 2

    person.press("3")
    bide(person, lambda: lab.projection.generation == 2)
    person.press("p")
    look_round(person)
    person.press("f")
    assert person.play.session.opponent.name == "Generation 2"
    bide(person, lambda: lab.trainer.bulletin.generations == 3)
    person.press("escape", "q", "4")
    bide(person, lambda: "is the champion" in person.reads())
    person.assert_legible()
    assert (home / "watched" / REPORT).exists()

    with Order((choices,), home / "headless").open() as run:
        run.prepare(InlineWorker())
        while not run.is_done:
            run.step()
        assert run.crown().path.read_bytes() == lab.trainer.crowned.path.read_bytes()
    assert (run.path / HISTORY).read_text() == (home / "watched" / HISTORY).read_text()


@pytest.mark.parametrize(
    ("mode", "method", "role", "pupil", "fitness"),
    [
        ("arena", "rtneat", None, "champion", None),
        ("arena", "gp", "boss", "brawler", None),
        ("duel", "gp", None, "sniper", None),
        ("skirmish", "gp", None, "rusher", None),
        ("skirmish", "neat", None, "marshal", next(iter(PERIODS))),  # as allies
    ],
)
def test_an_enlarged_game_is_the_very_same_with_the_pupils_brain_open(
    sit_down, mode, method, role, pupil, fitness
):
    person, course = sit_down(), plan_course(mode, method, role=role, fitness=fitness)
    person.app.backstage.load(mode)
    venue = Venue.of(course, "training")
    game = Audition(find_bot(course.mode, pupil), course.teachers[0], 3)
    enlarge(person.app, Exhibit(venue, game, "Rank 1"), 200)
    person.tick(20)
    assert person.play.game.inspecting
    assert bool(person.play.game.panel) == bool(game.pupil.tree)
    person.press("v", "l")
    shown, plain = person.play.session.match, venue.open(game)
    person.play.session.advance(sys.maxsize)
    plain.advance(sys.maxsize)
    assert shown.outcome != Outcome.UNDECIDED
    assert (shown.ticks, shown.score, shown.unit_ticks) == (
        plain.ticks,
        plain.score,
        plain.unit_ticks,
    )
    person.wait(0.1, frames=25)
    assert "plays the game again" in person.reads()


def test_a_run_is_set_up_without_a_command_line_and_outlasts_the_window(sit_down):
    person = sit_down()
    open_lab(person.app, "duel")
    person.press("t", "p")
    person.type("3")
    person.press("return")
    assert "from 4 to 1,000" in person.reads()
    person.press("escape", "p")
    person.type("4")
    person.press("return")
    person.click("sniper")
    person.assert_legible()
    person.press("return")
    ((folder, recipe),) = list_runs()
    assert (recipe.method, recipe.population, recipe.founders) == ("gp", 4, ("sniper",))
    bide(person, lambda: isinstance(person.app.scenes[-1], Lab))
    person.press("escape", "e")
    person.assert_legible()
    person.press("return")
    bide(person, lambda: person.app.scenes[-1].trainer.opening)
    with pytest.raises(UserError, match="Another run"):
        RunFolder(folder)
    pygame.event.post(pygame.Event(pygame.QUIT))
    person.wait()
    person.app.backstage.close()
    RunFolder(folder).release()


def test_the_plan_follows_its_founders_and_its_method():
    plan = Plan("arena", ["sniper"])
    assert plan["method"] == "gp"
    plan.step("role")
    assert plan["role"] == "boss" and len(plan.teachers) > 1
    plan.step("method")
    plan.step("method")
    assert (plan["method"], plan.founders, len(plan.teachers)) == ("neat", [], 1)


def test_a_wrong_order_is_refused_before_a_window_opens(home):
    pygame.display.quit()
    with pytest.raises(UserError, match="nobody"):
        open_lab_window(Order((SMALL | {"against": ["nobody"]},)))
    assert pygame.display.get_surface() is None and not list(list_runs())
