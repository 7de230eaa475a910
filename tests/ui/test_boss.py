import pytest

from game.errors import UserError
from game.lab.fixture import arrange
from game.modes.outcome import Outcome
from game.modes.tanks.boss_rules import WARNING_TICKS
from game.modes.tanks.chassis import BOSS_CHASSIS

TICK = 1.001 / 30
HEALTH = BOSS_CHASSIS.health


def fell_the_hives(person):
    world = person.play.session.match.world
    for slot in range(1, world.waves.hives + 1):
        world.tanks[slot].alive = False
    world.waves.hives_lost = world.waves.hives
    person.tick()
    return world


def test_its_panel_docks_and_leaves_the_player_every_control(sit_down, sentry):
    person = sit_down("arena", evolving=False, boss=str(sentry))
    person.press("tab")
    fell_the_hives(person)
    for words in ("The boss is coming", "BOSS", "sentry", "not reached"):
        assert words in person.reads()
    assert person.play.game.field.camera.shows_all
    person.tick(WARNING_TICKS + 3)
    assert f"{HEALTH} / {HEALTH}" in person.reads()
    assert "because" in person.reads()
    start = person.frame.tick
    person.click_at((1100, 300))
    person.wait(TICK, frames=4)
    assert person.frame.tick == start + 4
    assert person.frame.tanks[0].heat > 0, "a click over the panel still fires"
    person.press("p")
    person.click_at(person.node("stand").center)
    person.press("delete")
    assert "Edited, not saved" in person.reads()


@pytest.mark.parametrize("boss", [None, "champion"])
def test_it_is_named_for_what_it_did(sit_down, boss):
    person = sit_down("arena", "idle", "idle", boss=boss)
    world = fell_the_hives(person)
    while person.play.game.contest.match.outcome == Outcome.UNDECIDED:
        person.tick(300)
    person.wait(2.0)
    assert f"with the boss at {HEALTH} of {HEALTH}" in person.reads()
    if world.sides[0].losses:
        assert "the boss" in person.play.game.contest.chronicle.last_death.lower()


def test_the_swarm_is_measured_only_while_there_is_one(sit_down):
    person = sit_down("arena", "idle", "brawler", boss="idle")
    person.tick(240)
    world = fell_the_hives(person)
    world.last_tick = world.tick + 400
    person.tick(400)
    assert person.play.game.contest.chronicle.compare(whole_run=False).after.seconds > 0


def test_only_the_arena_has_one(home):
    with pytest.raises(UserError, match="no boss in duel"):
        arrange("duel", boss="veteran")
