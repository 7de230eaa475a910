"""Moving, fighting and building under a person's orders."""

import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ai.records import as_array
from game.modes import formations
from game.modes.outcome import Outcome
from game.modes.registry import MODES
from game.modes.skirmish.events import Happening
from game.modes.skirmish.kinds import (
    ARTILLERY,
    BUILDINGS,
    EXTRACTOR,
    FACTORY,
    HEAVY_TURRET,
    KINDS,
    RADAR,
    RAIDER,
    RIOT,
    SOLAR,
    TANK,
    WORKER,
)
from game.modes.skirmish.world import Stance
from game.sim.terrain import MOVEMENT
from game.store.bots import find_bot
from game.store.levels import find_level
from tests.battlefield import SKIRMISH, Field, plain

places = st.tuples(st.floats(-5, 53), st.floats(-5, 53))


def test_queued_orders_are_carried_out_in_turn_and_a_plain_one_replaces_them():
    field = Field()
    raider = field.put(0, RAIDER, 10, 10)
    field.blue.move([raider], (20, 10))
    field.blue.move([raider], (20, 20), queued=True)
    field.wait(2)
    assert field.place(raider)[1] == pytest.approx(10, abs=0.1)
    field.wait(4)
    assert field.place(raider) == pytest.approx((20, 20), abs=0.5)
    field.blue.move([raider], (30, 20), queued=True)
    field.blue.move([raider], (10, 20))
    field.wait(9)
    assert field.place(raider) == pytest.approx((10, 20), abs=0.5)


def test_nobody_takes_orders_from_the_enemy_or_attacks_what_is_unseen():
    field = Field()
    ours, theirs = field.put(0, TANK, 10, 10), field.put(1, TANK, 35, 35)
    field.wait(1)
    assert field.blue.move([theirs], (5, 5)) == field.blue.attack([ours], theirs) == 0
    assert field.blue.build([ours], SOLAR, (12, 12)) == 0
    assert not field.blue.take_wheel(theirs)
    with pytest.raises(ValueError, match="finite"):
        field.blue.move([ours], (math.nan, 0))


@pytest.mark.parametrize("gap", [1, 3])
def test_two_crowds_pass_each_other_through_a_choke(gap):
    level = plain(wall=np.s_[:, 19:22])
    level.kinds[14 : 14 + gap, 19:22] = 0
    field = Field(level).rich()
    east, west = field.crowd(0, TANK, 48, 5, 22), field.crowd(0, RAIDER, 24, 28, 4)
    field.blue.move(east, (32, 20))
    field.blue.move(west, (10, 30))
    field.wait(70)
    assert (field.units["x"][east] > 22).all()
    assert (field.units["x"][west] < 19).all()
    assert not field.units["order_count"][east + west].any()


@settings(max_examples=25)
@given(st.lists(st.tuples(st.sampled_from(BUILDINGS), places), max_size=40), places)
def test_no_lawful_buildings_stop_a_unit_or_swallow_it(sites, goal):
    field = Field(plain(water=np.s_[10:14, 14:30])).rich()
    field.world.kinds[RAIDER].reach = 0
    for kind, place in sites:
        site, fits = field.blue.site_for(kind, (min(place[0], 30), min(place[1], 30)))
        if fits:
            field.erect(0, kind, *site)
    worker = field.put(0, WORKER, 0.5, 0.5)
    goal = min(goal[0], 33), min(goal[1], 33)
    field.blue.move([worker], goal)
    for _ in range(40):
        field.wait(1)
        x, y = field.place(worker)
        assert not field.match.tiles[int(y), int(x)].blocks & MOVEMENT
    assert math.dist(field.place(worker), np.clip(goal, 0.5, 47.5)) < 3.5


def test_a_building_needs_a_lane_round_it_and_an_extractor_a_metal_spot():
    field = Field(plain(wall=np.s_[20:22, 10:12]))
    field.erect(0, SOLAR, 11, 11)

    def fits(kind, *place):
        return field.blue.site_for(kind, place)[1]

    assert [fits(SOLAR, x, 11) for x in (11, 13, 14)] == [False, False, True]
    assert [fits(SOLAR, x, 21) for x in (13, 14)] == [False, True]
    assert not fits(SOLAR, 1, 20)
    assert not fits(SOLAR, 24, 24)
    assert (fits(EXTRACTOR, 24.9, 24.1), fits(EXTRACTOR, 25.1, 24.1)) == (True, False)


def test_a_hidden_building_blocks_a_site_only_once_the_builder_is_there():
    field = Field()
    field.erect(1, SOLAR, 30, 10)
    worker = field.put(0, WORKER, 10, 10)
    assert field.blue.build([worker], FACTORY, (30, 10)) == 1
    field.wait(10)
    assert (field.told(Happening.SITE_BLOCKED), field.us.planned[FACTORY]) == (1, 0)


@pytest.mark.parametrize(
    ("winner", "loser"), [(RAIDER, TANK), (RAIDER, ARTILLERY), (RIOT, RAIDER), (TANK, RIOT)]
)
def test_for_equal_metal_each_unit_beats_the_one_that_it_counters(winner, loser):
    field = Field().rich()
    ours = field.crowd(0, winner, round(900 / KINDS[winner].metal), 12, 26)
    theirs = field.crowd(1, loser, round(900 / KINDS[loser].metal), 28, 26)
    field.blue.move(ours, (30, 29), fight=True)
    field.orange.move(theirs, (12, 29), fight=True)
    field.wait(60)
    assert field.us.soldiers > field.them.soldiers == 0


def test_artillery_shells_a_heavy_turret_over_a_wall_unharmed():
    field = Field(plain(wall=np.s_[8:13, 24:25])).rich()
    turret, guns = field.erect(1, HEAVY_TURRET, 30, 10), field.crowd(0, ARTILLERY, 3, 12, 9)
    field.blue.move(guns, (30, 10), fight=True)
    field.wait(45)
    assert not field.units["alive"][turret]
    assert (field.units["health"][guns] == KINDS[ARTILLERY].health).all()


def test_a_move_passes_an_enemy_by_and_an_attack_move_stops_for_it():
    def is_left_standing(fight):
        field = Field().rich()
        solar, raider = field.erect(1, SOLAR, 20, 13), field.put(0, RAIDER, 10, 10)
        field.blue.move([raider], (34, 10), fight)
        field.wait(25)
        assert field.place(raider) == pytest.approx((34, 10), abs=1)
        return bool(field.units["alive"][solar])

    assert (is_left_standing(False), is_left_standing(True)) == (True, False)


def test_a_flag_takes_its_head_count_of_the_nearest_and_lets_go_of_the_rest():
    field = Field().rich()
    tanks = [field.put(0, TANK, x, 12) for x in range(8, 18, 2)]
    flag = field.blue.plant_flag(Stance.GUARD, (30, 12), 4, heads=3)
    field.wait(12)
    assert (field.units["x"][tanks] > 25).tolist() == [False, False, True, True, True]
    field.blue.change_flag(flag, Stance.GUARD, (30, 12), 4, heads=1)
    field.wait(1)
    assert (field.units["squad"][tanks] == flag).sum() == 1


def test_an_attack_flag_borrows_guards_and_clears_its_circle():
    field = Field().rich()
    solars = [field.erect(1, SOLAR, 32, y) for y in (6, 16)]
    field.crowd(0, TANK, 4, 10, 10)
    field.blue.plant_flag(Stance.GUARD, (10, 12), 4, heads=4)
    field.wait(2)
    field.blue.plant_flag(Stance.ATTACK, (30, 11), 8, heads=3)
    field.wait(30)
    assert not field.units["alive"][solars].any()
    assert as_array(field.us.squads)["heads"][:2].tolist() == [1, 3]


def test_the_wheel_drives_and_fires_and_letting_go_stops_it():
    field = Field().rich()
    tank, solar = field.put(0, TANK, 10, 10), field.erect(1, SOLAR, 24, 14)
    assert field.blue.take_wheel(tank)
    field.blue.drive((5, 0), (0, 1))
    field.wait(14 / KINDS[TANK].speed)
    field.blue.drive((0, 0), (0, 1), fire=True)
    field.wait(1)
    assert field.place(tank) == pytest.approx((24, 10), abs=0.3)
    assert field.units["health"][solar] == KINDS[SOLAR].health - KINDS[TANK].damage
    field.blue.drive((-1, 0), (0, 1))
    field.blue.take_wheel(None)
    field.wait(2)
    assert field.place(tank)[0] > 23


def test_a_pilot_flies_tanks_that_meet_the_enemy():
    def fight(pilot):
        field = Field(pilot=find_bot(MODES["duel"], pilot)).rich()
        field.blue.hand_tanks_to_pilot(True)
        field.blue.move(field.crowd(0, TANK, 3, 12, 28), (30, 29), fight=True)
        field.put(1, TANK, 26, 29)
        field.wait(15)
        return field.them.soldiers

    assert (fight("idle"), fight("champion"), fight("veteran")) == (1, 0, 0)


def test_workers_follow_a_tree_once_handed_over_but_a_persons_order_comes_first():
    field = Field()
    handed, kept = field.put(0, WORKER, 6, 6), field.put(0, WORKER, 6, 7)
    field.wait(5)
    assert field.us.spent == 0
    field.blue.delegate(True)
    field.blue.move([kept], (6, 40))
    field.wait(10)
    assert field.us.planned[EXTRACTOR] > 0
    assert field.units["by_tree"][[handed, kept, field.us.commander]].tolist() == [1, 0, 0]


def test_a_commander_is_shielded_only_at_home():
    def wound(place):
        field = Field().rich()
        commander = field.them.commander
        field.units["x"][commander], field.units["y"][commander] = place
        field.orange.stop([commander])
        field.put(0, TANK, place[0] - 5, place[1])
        field.wait(1)
        return KINDS[0].health - field.units["health"][commander]

    assert 0 < wound((43, 40)) < wound((24, 30)) / 2


def test_all_falls_with_the_commander_and_the_last_team_wins():
    field = Field()
    tank = field.put(1, TANK, 30, 30)
    field.kill(field.them.commander)
    assert (field.match.outcome, field.units["alive"][tank]) == (Outcome.WIN, False)


@pytest.mark.parametrize(("holder", "outcome"), [(0, "WIN"), (1, "LOSS"), (None, "DRAW")])
def test_at_the_time_limit_extractors_decide(holder, outcome):
    field = Field()
    if holder is not None:
        field.erect(holder, EXTRACTOR, 24.5, 24.5)
    field.wait(10_000)
    assert (field.match.outcome, field.match.ticks) == (Outcome[outcome], field.world.last_tick)


@given(st.lists(places, min_size=1, max_size=60), st.lists(places, min_size=2, max_size=2))
def test_a_formation_gives_each_unit_a_place_of_its_own(units, line):
    for goals in (
        formations.block(np.array(units), line[0]),
        formations.along(np.array(units), np.array(line)),
    ):
        gaps = np.hypot(*(goals[:, None] - goals).T) + np.eye(len(goals))
        assert gaps.min() > 0.9


@pytest.mark.parametrize(
    ("level", "kind", "site", "start", "goal"),
    [
        ("lakes", SOLAR, (44, 17), (42.5, 13.5), (46.5, 25.5)),
        ("highlands", RADAR, (16.5, 21.5), (15.5, 25.5), (19.5, 12.5)),
    ],
)
def test_a_unit_whose_route_pulls_it_back_tries_a_buildings_other_side(
    level, kind, site, start, goal
):
    field = Field(find_level(SKIRMISH, level)).rich()
    field.erect(0, kind, *site)
    tank = field.put(0, TANK, *start)
    field.blue.move([tank], goal)
    field.wait(20)
    assert field.place(tank) == pytest.approx(goal, abs=1)
