import time

import pygame
import pytest

from game.lab.preparing import load_match_code
from game.modes.outcome import Outcome
from game.modes.stealth.view.tour import Showing
from game.modes.stealth.world import STEP_TICKS
from game.store.bots import find_bot
from game.store.levels import find_level
from game.store.settings import best_score
from tests.sneaking import STEALTH, ways_of

KEYS = {"E": "d", "S": "s", "W": "a", "N": "w", ".": "space"}
FORECOURT = "NN" + "E" * 6 + "NN" + "E" * 5 + "N" + "E" * 7 + "S" * 5


@pytest.fixture(scope="module", autouse=True)
def compiled_stealth():
    load_match_code("stealth")


def step(person, ways):
    game = person.play.game
    for way in ways:
        before = game.own.steps
        person.hold(KEYS[way])
        person.hold(KEYS[way], down=False)
        for event in pygame.event.get():
            person.app.held.see(event)
            person.play.handle(event)
        while game.own.steps == before:
            game.tick()


def tile(person, column, row):
    return person.play.game.board.camera.on_stage((column + 0.5, row + 0.5))


def watch_generation(person):
    game = person.play.game
    person.wait_until(lambda: time.sleep(0.1) or game.flock)
    game.siege.history.clear()
    while not game.siege.history:
        game.tick()


def test_a_race_waits_for_the_first_step_and_two_held_keys_round_a_corner(sit_down):
    person = sit_down("stealth")
    game = person.play.game
    person.tick(30)
    assert "Level 1 of 10".upper() in person.reads() and game.ghost.steps == 0
    person.assert_legible()
    person.hold("s")
    person.wait(0.0)
    person.hold("a")  # into the edge of the map
    person.wait(0.0)
    person.tick(3 * STEP_TICKS)
    assert ways_of(game.own.match) == "SSS" and game.ghost.steps == 3
    assert "Approach" in person.reads()  # says the ghost's panel


def test_a_win_earns_stars_that_outlast_being_caught_on_a_retry(sit_down):
    person = sit_down("stealth", ghost="idle")
    step(person, FORECOURT)
    person.wait(2.0)
    assert "You beat the ghost" in person.reads() and "3 of 30 stars" in person.reads()
    person.assert_legible()
    person.press("r")
    step(person, "SEE")
    person.wait(2.0)
    assert "Caught" in person.reads() and "3 of 30 stars" in person.reads()
    assert len(person.play.rounds.high_scores()) == 1 and best_score("stealth") == 0
    person.press("n")
    assert "Night watch" in person.reads()


def test_a_pause_goes_back_in_time_and_opens_the_ghosts_tree_for_editing(sit_down):
    person = sit_down("stealth", level="forecourt", ghost="veteran")
    step(person, "....")
    person.press("home")
    assert "0 / 113" in person.reads()
    person.press("end")
    person.click_at(person.node("approach").center)
    person.press("delete", "p")
    step(person, ".")
    assert person.play.game.ghost.match.tree.size == STEALTH.bots["veteran"].tree.size - 1
    person.wait()
    assert person.play.rounds.no_record


def test_the_builder_breeds_elsewhere_and_follows_each_change(sit_down):
    person = sit_down("stealth", variant="builder")
    game = person.play.game
    watch_generation(person)
    person.drag(tile(person, 11, 0), tile(person, 11, 14))
    assert (~game.level.walkable).sum() == 14 and "Not there" in person.reads()
    person.press("3")
    person.click_at(tile(person, 16, 3))
    person.click_at(tile(person, 11, 0), pygame.BUTTON_RIGHT)
    person.chord("z")
    assert game.level.marks["walker"] == ((16, 3),) and not game.level.walkable[0, 11]
    watch_generation(person)
    crowd = game.flock.crowd
    assert len(crowd.trails) == 100
    assert game.level.walkable[crowd.trails[..., 1], crowd.trails[..., 0]].all()
    person.wait_until(lambda: time.sleep(0.1) or game.siege.generation > 1)
    person.assert_legible()

    person.press("s", "return", "escape", "k", "return", "escape")
    assert find_level(STEALTH, "Maze 1").marks == game.level.marks
    assert find_bot(STEALTH, "Sneak 1").tree
    person.press("return")
    race = person.app.scenes[-1].game
    assert race.own.match.level is game.level and race.ghost.bot.name == "leader"
    assert race.own.match.outcome == Outcome.UNDECIDED


def test_a_wall_may_be_drawn_from_off_the_board_and_leaving_offers_to_save_it(sit_down):
    person = sit_down()
    person.press("6")
    assert "Evolved by gp, in 70 generations." in person.reads()
    person.press("b", "return")
    person.wait_for("Race their leader")
    person.drag(tile(person, 11, -1), tile(person, 11, 5))
    person.drag(tile(person, 5, 10), tile(person, 5, 15))
    person.press("r", "escape", "q")
    assert "Your edits to the level" in person.reads()
    person.press("return", "return", "page down", "page down", "page down")
    assert (~find_level(STEALTH, "Maze 1").walkable).sum() == 6 + 5
    assert "Stealth set-up" in person.reads() and "Maze 1" in person.reads()


def test_damaged_high_scores_do_not_cost_a_tour_its_record(sit_down, home):
    person = sit_down("stealth", ghost="idle")
    tour = person.play.game.tour
    tour.best = dict.fromkeys(tour.levels[1:], Showing((True, False, False), 100))
    home.mkdir(exist_ok=True)
    (home / "scores.json").write_text("{")
    step(person, FORECOURT)
    person.wait(2.0)
    assert "is damaged" in person.reads() and best_score("stealth") == tour.points > 900
