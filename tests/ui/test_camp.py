"""The boot camp, worked with the mouse and the keys."""

import pygame
import pytest

from game.lab.camp import LITTER, load_camp_code
from game.modes.tanks.camp import layout
from game.sim.ticks import seconds
from game.ui.camp import open_camp
from game.ui.camp.scene import CampScene


@pytest.fixture
def enter(sit_down, monkeypatch):
    """Starts the lobby's nth row."""
    monkeypatch.setattr("secrets.randbits", lambda bits: 1)
    load_camp_code()
    person = sit_down()
    open_camp(person.app)

    def start(row):
        person.press(*["down"] * row, "return")
        person.wait_until(lambda: isinstance(person.app.scenes[-1], CampScene))
        return person, person.app.scenes[-1]

    return start


def tile(scene, column, row):
    return scene.field.camera.on_stage((column + 0.5, row + 0.5))


def test_a_lesson_locks_its_field_until_it_is_passed_and_leads_to_the_next(enter):
    person, scene = enter(0)
    person.drag(tile(scene, 23, 8), tile(scene, 6, 8))
    assert scene.camp.match.level.marks["turret"] == ((23, 8),)
    assert "Step 1" in person.reads()
    person.drag((200, 622), (290, 622))
    assert scene.camp.rewards["approach"] == 1
    assert "Step 2" in person.reads()
    while scene.camp.passed_at is None and scene.camp.generation < 30:
        scene.camp.run(seconds(2))
    assert "Passed in" in person.reads()
    person.assert_legible()
    person.drag(tile(scene, 23, 8), tile(scene, 6, 8))
    assert scene.camp.match.level.marks["turret"] == ((6, 8),)
    person.press("return")
    assert person.app.scenes[-1].camp.match.level.name == "Dodge"


def test_a_field_is_laid_out_saved_and_reopened(enter):
    person, scene = enter(3)
    person.press("2")
    person.drag(tile(scene, 6, 1), tile(scene, 10, 1))
    person.press("3")
    person.click_at(tile(scene, 20, 1))
    person.press("1")
    person.drag(tile(scene, 8, 1), tile(scene, 8, 15))
    person.click_at(tile(scene, 25, 8), pygame.BUTTON_RIGHT)
    person.click_at(tile(scene, 23, 3), pygame.BUTTON_RIGHT)
    person.chord("z")
    person.press("s")
    person.type("Yard")
    person.press("return", "return", "escape")
    assert "Yard" in person.reads()
    level = enter(1)[1].camp.match.level
    assert layout.wall_at(level, (6, 15)) == [(column, 15) for column in range(6, 11)]
    assert level.marks == {"start": ((3, 8),), "turret": ((20, 1), (23, 3)), "rover": ((22, 13),)}


def test_a_clicked_recruit_shows_its_brain_and_can_be_bred_from_or_culled(enter):
    person, scene = enter(3)
    person.wait(0.1, frames=20)
    person.press("p")
    recruit = max(scene.field.ranks.living()[2:], key=lambda actor: actor.now.x)
    person.click_at(scene.field.camera.on_stage(recruit.position(1.0)))
    assert "flag ahead" in person.reads()
    person.click("Breed")
    person.press("tab", "c")
    assert scene.camp.search.births == LITTER + 1
    ticks = scene.camp.match.ticks
    person.press("n")
    person.wait(0.1, frames=3)
    assert scene.camp.match.ticks == ticks + 1


def test_leaving_asks_about_the_team_which_is_saved_and_fought(enter):
    person, scene = enter(3)
    person.press("right")
    scene.camp.run(seconds(45))
    person.press("escape")
    assert "Give up this team?" in person.reads()
    person.press("k")
    person.type("Wolves")
    person.press("return")
    person.assert_legible()
    person.press("return")
    person.wait(frames=5)
    assert person.play.fixture.opponent.name == "Wolves"
    person.play.leave()
    person.press("escape")
    assert scene not in person.app.scenes


def test_a_damaged_level_is_listed_with_its_fault(enter, home):
    (home / "levels").mkdir()
    (home / "levels" / "torn.txt").write_text("[map]\nP..\n..")
    person, _ = enter(3)
    person.press("escape", "down")
    assert "line 3" in person.reads()
