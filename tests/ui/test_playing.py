import pygame
import pytest

from game.lab.nursery import JOB_TICKS
from game.modes.registry import MODES
from game.modes.tanks.run import ROUNDS_TO_WIN
from game.modes.tanks.upgrades import UPGRADES
from game.modes.tanks.world import ORANGE
from game.store.bots import find_bot
from game.store.settings import best_score

TICK = 1.001 / 30


def test_a_run_from_the_menu_to_a_fight_with_its_nemesis(sit_down):
    person = sit_down()
    person.press("1")
    person.click("fresh")
    person.press("return")
    person.wait_for("ROUND 1")
    person.wait_until(lambda: person.frame.tick > JOB_TICKS)
    person.app.backstage.workers.submit(int).result()  # queued behind the first rehearsal
    person.play.session.match.world.sides[ORANGE].losses += 1  # a kill, so that there is a score
    person.hurry()
    for number in range(1, ROUNDS_TO_WIN):
        person.wait_for("Pick an upgrade")
        assert f"Round {number} lost" in person.reads()
        assert ("FIRST THIRD" if number == 1 else f"ROUND {number - 1}") in person.reads()
        offer = person.play.game.contest.run.offers()[1]
        person.press("2") if number == 1 else person.click(UPGRADES[offer].name)
        assert person.play.game.contest.run.upgrades[number - 1 :] == [offer]
    person.wait_for("New best score")
    score = person.play.game.contest.score
    assert best_score("arena") == score > 0
    assert person.play.session.births > 0

    person.click("Keep as a nemesis")
    person.type("Old Foe")
    person.press("return", "return", "q", "escape")
    assert f"Best score {score:,}" in person.reads()
    person.click("Champions")
    person.click("Old Foe")
    person.press("return")
    assert person.play.fixture.opponent == find_bot(MODES["arena"], "Old Foe")
    assert len(person.play.fixture.opponent.members) == MODES["arena"].school.live.population
    assert "EVOLUTION OFF" in person.reads()


def test_pause_step_speed_evolution_and_retry(sit_down):
    person = sit_down("arena", opponent="fresh")

    def ticks_in_a_second():
        start = person.frame.tick
        person.wait(TICK, frames=30)
        return person.frame.tick - start

    assert ticks_in_a_second() == 30
    person.press("p")
    assert ticks_in_a_second() == 0
    start = person.frame.tick
    person.press("n", "n")
    assert person.frame.tick == start + 2
    person.press("p", "-")
    assert ticks_in_a_second() == 15
    person.press("v")
    assert not person.play.session.evolving
    person.press("escape")
    assert ticks_in_a_second() == 0
    person.press("escape", "r")
    assert person.frame.tick == 1
    assert not person.play.session.evolving, "a retry leaves the switches as they are"


def test_presses_between_two_ticks_are_not_lost(sit_down):
    person = sit_down("duel", opponent="idle")
    person.wait(TICK, frames=15)
    before = person.frame.tanks[0]
    person.press("z", scancode=pygame.KSCAN_W)  # as on a French keyboard
    person.press("e")
    person.click_at(person.play.game.field.camera.on_stage((before.x + 3, before.y)))
    person.wait(TICK)
    after = person.frame.tanks[0]
    assert after.y < before.y
    assert after.mines == before.mines - 1
    assert after.heat > 0
    person.press("space")
    person.wait(TICK)
    assert person.frame.tanks[0].dash_ticks > 0
    person.wait(TICK, frames=60)
    assert person.play.session.match.brains[after.brain].ledger.shots == 1


def test_tab_slows_time_and_goes_round_the_brains(sit_down):
    person = sit_down("arena", opponent="fresh", evolving=False)
    person.wait_until(lambda: person.play.session.match.world.sides[1].afield >= 3)

    def subject():
        return next(words for words, _ in person.look() if words.startswith("No. "))

    person.press("tab")
    first = subject()
    assert "target near" in person.reads()
    person.press("tab")
    assert subject() != first
    person.press("left shift", scancode=pygame.KSCAN_LSHIFT)
    person.press("tab", mod=pygame.KMOD_LSHIFT)
    assert subject() == first
    start = person.frame.tick
    person.wait(TICK, frames=8)
    assert person.frame.tick == start + 2
    assert person.frame.tanks[0].dash_cooldown_ticks == 0
    person.press("escape")
    assert "target near" not in person.reads()
    assert "Resume" not in person.reads()


def test_watching_needs_no_input_and_sets_no_record(sit_down, home):
    person = sit_down("arena", "camper", "veteran")
    person.press("tab")
    person.wait_for("not reached")
    person.press("escape")
    person.hurry()
    first = person.play
    person.wait_until(lambda: person.play is not first)
    assert first.game.contest.is_over
    assert first.game.contest.score > 0
    assert not (home / "profile.json").exists()


def test_a_duel_is_set_up_fought_and_its_best_tank_kept(sit_down):
    person = sit_down()
    for label in ("Duel", "Ford", "champion", "Evolution on", "Squad of 1"):
        person.click(label)
    person.press("tab", "left", "left", "return")
    person.wait_for("DUEL 1")
    fixture = person.play.fixture
    assert [level.name for level in fixture.levels] == ["Ford"]
    assert (fixture.options.squad, fixture.evolving, fixture.opponent.skill) == (2, False, 0.9)
    person.hurry()
    person.wait_for("Next duel")
    person.press("k")
    person.click("Save only its best tank")
    assert len(find_bot(MODES["duel"], "Nemesis 1").members) == 1
    person.press("return", "return")
    assert "DUEL 2" in person.reads()
    person.press("r")
    assert "DUEL 2" in person.reads(), "one slip of a finger must not lose the series"
    person.press("r")
    assert "DUEL 1" in person.reads()


@pytest.mark.parametrize(("level", "fits"), [("courtyard", True), ("random:7:64x64", False)])
def test_the_camera_keeps_the_player_in_view(sit_down, level, fits):
    person = sit_down("arena", "veteran", "idle", level)
    for _ in range(20):
        person.wait(0.1, frames=5)
        camera, tank = person.play.game.field.camera, person.frame.tanks[0]
        assert camera.visible_tiles().collidepoint(tank.x, tank.y)
    assert camera.shows_all == fits
