import sys
from itertools import combinations

import numpy as np
import pytest

from game.modes.mode import Options
from game.modes.outcome import Outcome
from game.modes.tanks.arena_rules import LIFE_TICKS, LIVES, MOST_AFIELD, RESPITE_TICKS, ROUND_TICKS
from game.modes.tanks.chassis import BOSS_CHASSIS, HERO, LIGHT, SWARMER
from game.modes.tanks.events import Happening
from game.modes.tanks.run import Run
from game.modes.tanks.upgrades import UPGRADES, upgraded_hero
from game.modes.tanks.world import BLUE, MAX_TANKS, ORANGE
from tests.scenes import ARENA, EAST, STILL, arena, happenings, ticks_of

VETERAN = ARENA.bots["veteran"]
OPEN = ".........\nP.......H\n........."
WALLED_OFF = "P#..........H...H...H...\n" + ".#......................\n" * 4


def test_destroying_the_hives_and_the_boss_wins_and_scores_more_the_sooner_it_is_done():
    def win_after(ticks):
        match = arena(OPEN, boss=ARENA.bots["idle"])
        match.advance(ticks)
        match.world.tanks[1].health = 2
        match.world.waves.lull_ticks = ROUND_TICKS
        match.command(STILL, EAST, fire=True)
        match.advance(sys.maxsize)
        assert (match.outcome, match.boss_damage) == (Outcome.WIN, BOSS_CHASSIS.health)
        return match.score

    assert win_after(0) > win_after(40) > 0


def test_the_round_is_lost_after_two_minutes():
    match = arena(WALLED_OFF)
    match.advance(sys.maxsize)
    assert (match.outcome, match.ticks) == (Outcome.LOSS, 120 * 30)


def test_the_round_is_lost_with_the_third_life():
    match = arena(OPEN, second=VETERAN)
    match.advance(sys.maxsize)
    assert match.outcome == Outcome.LOSS
    assert match.ticks < ROUND_TICKS
    assert match.world.sides[BLUE].wounds == LIVES * HERO.health


def test_a_swarm_tank_flashes_before_every_shot():
    seen = happenings(arena(OPEN, second=VETERAN), 300)
    warnings = {(tick, event.tank) for tick, event in seen if event.what == Happening.WINDING_UP}
    shots = {(tick, event.tank) for tick, event in seen if event.what == Happening.FIRED}
    assert shots
    assert {(tick - SWARMER.windup_ticks, tank) for tick, tank in shots} <= warnings


def test_waves_alternate_with_lulls_in_which_nothing_hatches():
    level = ARENA.generate(0, *ARENA.default_size)
    match = ARENA.start(level, ARENA.bots["circler"], ARENA.bots["fresh"], seed=0)
    phases, in_lull = [], True
    for _, event in happenings(match, 2000):
        if event.what in (Happening.WAVE, Happening.LULL):
            phases.append(event.what)
            in_lull = event.what == Happening.LULL
        assert not (in_lull and event.what == Happening.SPAWNED and event.tank != 0)
    assert phases[:4] == [Happening.WAVE, Happening.LULL] * 2


def test_the_field_fills_to_twelve_and_no_further():
    match = arena(WALLED_OFF)
    match.world.waves.number = 9
    match.advance(800)
    assert match.world.sides[ORANGE].afield == MOST_AFIELD == 12


def test_a_swarm_tank_that_nobody_shoots_makes_way_in_the_end():
    match = arena(WALLED_OFF)
    match.advance(2 * LIFE_TICKS)
    swarm = [tank for tank in match.frame().tanks if tank.alive and tank.kind == LIGHT]
    assert min(tank.spawned_at for tank in swarm) > LIFE_TICKS - MAX_TANKS
    assert match.score == 0


def test_each_hive_lost_speeds_the_others():
    def hatching_gap(hives_lost):
        match = arena(WALLED_OFF)
        match.world.waves.number, match.world.waves.hives_lost = 9, hives_lost
        for slot in range(1, hives_lost + 1):
            match.world.tanks[slot].alive = False
        return np.diff(ticks_of(Happening.SPAWNED, happenings(match, 400)))[-4:].mean()

    assert hatching_gap(0) > hatching_gap(1) > hatching_gap(2)


def test_kills_drop_repairs_which_mend_a_damaged_player():
    match = arena(OPEN, VETERAN, ARENA.bots["random"], upgrades=("scavenger",))
    match.world.tanks[1].health = 10_000
    match.advance(300)
    assert match.world.sides[ORANGE].losses >= match.world.repair_count > 0
    match.world.repair_count = 1
    player, repair = match.world.tanks[0], match.world.repairs[0]
    player.x, player.y, player.health = repair.x, repair.y, 1
    assert ticks_of(Happening.REPAIRED, happenings(match, 1))
    assert player.health == 2


@pytest.mark.parametrize(("upgrades", "kills"), [((), 0), (("ram",), 1)])
def test_only_a_ram_makes_the_dash_a_weapon(upgrades, kills):
    match = arena("P.......~H......", upgrades=upgrades)
    match.advance(60)
    victim = next(tank for tank in match.world.tanks if tank.alive and tank.kind == LIGHT)
    victim.x, victim.y = 2.5, 0.5
    match.command(EAST, EAST, dash=True)
    match.advance(10)
    assert match.world.sides[ORANGE].losses == kills


@pytest.mark.parametrize(("upgrades", "damaged"), [((), False), (("ricochet",), True)])
def test_a_ricochet_reaches_what_is_behind_the_player(upgrades, damaged):
    match = arena(".H...P..#", upgrades=upgrades)
    match.command(STILL, EAST, fire=True)
    match.advance(40)
    assert (match.world.waves.hive_damage > 0) == damaged


def test_every_upgrade_changes_the_tank_and_any_six_play_together():
    assert len({upgraded_hero([name]) for name in UPGRADES} | {HERO}) == len(UPGRADES) + 1
    level = ARENA.generate(0, *ARENA.default_size)
    for upgrades in combinations(UPGRADES, 6):
        match = ARENA.start(level, VETERAN, ARENA.bots["fresh"], 0, Options(upgrades=upgrades))
        match.advance(sys.maxsize)
        assert match.outcome == Outcome.WIN, upgrades


def test_a_run_is_the_best_of_seven_with_three_new_upgrades_on_offer_between_rounds():
    run = Run(seed=4)
    for outcome in [Outcome.WIN, Outcome.LOSS] * 3:
        run.record(outcome, 100.0)
        assert run.outcome == Outcome.UNDECIDED
        assert len(set(run.offers()) - set(run.upgrades)) == 3
        run.upgrades.append(run.offers()[1])
    run.record(Outcome.LOSS, 100.0)
    assert (run.outcome, run.score) == (Outcome.LOSS, 700)


def test_a_hive_mends_only_when_it_is_left_alone():
    match = arena(OPEN)
    match.world.waves.lull_ticks = ROUND_TICKS
    hive, whole = match.world.tanks[1], match.world.tanks[1].health
    match.command(STILL, EAST, fire=True)
    match.advance(30)
    match.command(STILL, EAST)
    match.advance(20)
    damaged = hive.health
    match.advance(RESPITE_TICKS - 30)
    assert hive.health == damaged < whole
    match.advance(600)
    assert (hive.health, match.score) == (whole, 0)
