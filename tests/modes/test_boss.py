import sys

import pytest

from ai.nets.network import Network
from ai.records import new_slots
from game.modes.outcome import Outcome
from game.modes.tanks.arena_rules import ROUND_TICKS
from game.modes.tanks.boss_rules import BOSS_TICKS, WARNING_TICKS
from game.modes.tanks.builtin_bots import BOSSES
from game.modes.tanks.chassis import BOSS, HERO, LIGHT
from game.modes.tanks.events import Happening
from game.modes.tanks.world import ORANGE
from tests.scenes import ARENA, EAST, STILL, arena, happenings, ticks_of

YARD = "...........\nP....H~~~~H\n..........."
IDLE = ARENA.bots["idle"]


def foes(match):
    return [tank for tank in match.frame().tanks if tank.alive and tank.team == ORANGE]


def after_the_last_hive(**options):
    """The far hive is gone already. The player shoots the near one while a swarm is about."""
    match = arena(YARD, **options)
    match.advance(100)
    near, far = match.world.tanks[1], match.world.tanks[2]
    near.health, far.alive, match.world.waves.hives_lost = 1, False, 1
    match.world.tanks[0].health = 2
    match.command(STILL, EAST, fire=True)
    while near.alive:
        match.advance()
    match.command(STILL, EAST)
    return match


def test_the_swarm_dies_with_its_last_hive_and_after_a_warning_the_boss_climbs_out():
    match = after_the_last_hive(boss=IDLE)
    assert (match.outcome, foes(match)) == (Outcome.UNDECIDED, [])
    assert match.world.tanks[0].health == HERO.health
    assert len(ticks_of(Happening.SPAWNED, happenings(match, WARNING_TICKS))) == 1
    (boss,) = foes(match)
    assert (boss.kind, int(boss.x), int(boss.y)) == (BOSS, 5, 1)


def test_the_boss_brings_time_of_its_own_and_the_round_is_lost_if_it_outlasts_that():
    match = after_the_last_hive(boss=IDLE)
    match.advance(sys.maxsize)
    assert (match.outcome, match.ticks) == (Outcome.LOSS, ROUND_TICKS + WARNING_TICKS + BOSS_TICKS)


@pytest.mark.parametrize("name", BOSSES)
def test_each_boss_was_evolved_and_destroys_a_player_who_does_nothing(name):
    assert ARENA.bots[name].about.startswith("redqueen train arena")
    match = after_the_last_hive(boss=ARENA.bots[name])
    match.advance(BOSS_TICKS)
    assert match.outcome == Outcome.LOSS


def test_new_recruits_do_not_take_the_bosss_brain():
    match = after_the_last_hive(second=ARENA.bots["fresh"])
    for _ in range(3):
        match.enlist(new_slots(Network, 60), [True] * 60)
        match.advance(WARNING_TICKS // 2)
    (boss,) = foes(match)
    assert match.trees[boss.brain] == ARENA.bots["boss"].tree
    assert match.world.minds[boss.slot].clock.ticks > 0


def test_the_swarm_goes_on_rehearsing_while_the_boss_fights():
    match = after_the_last_hive(second=ARENA.bots["fresh"])
    match.advance(WARNING_TICKS + 5)
    rehearsal = ARENA.school.rehearse(match.level, match.snapshot(), new_slots(Network, 9), 0)
    rehearsal.advance(5)
    kinds = [tank.kind for tank in foes(rehearsal)]
    assert kinds.count(LIGHT) == 5 and BOSS not in kinds
