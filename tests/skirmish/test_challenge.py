from statistics import fmean

import pytest

from ai.nets.blueprint import Blueprint
from ai.nets.rtneat import RtNeat
from ai.records import raw_bytes
from game.modes.outcome import Outcome
from game.modes.skirmish.kinds import LIGHT_TURRET, RAIDER, SOLAR, TANK, WORKER
from game.modes.skirmish.likeness import likeness_of, skill_of
from game.modes.skirmish.match import SkirmishMatch
from game.modes.skirmish.paper_matching import LIVE, gaps_in, match_live
from game.modes.skirmish.seats import Seat, heeding_phases
from game.modes.skirmish.terms import PAPER_WEIGHTS
from game.modes.skirmish.world import Stance
from game.sim.ticks import seconds
from game.store.bots import find_bot
from game.store.levels import find_level
from tests.battlefield import SKIRMISH, Field

LEVEL = SKIRMISH.generate(1, 32, 32)


def rating(field):
    field.wait(0.4)
    return SKIRMISH.challenge.read(field.match).ratings(PAPER_WEIGHTS)


def after(minutes, first, second="turtle"):
    match = SKIRMISH.start(LEVEL, find_bot(SKIRMISH, first), find_bot(SKIRMISH, second), 0)
    match.advance(seconds(60 * minutes))
    return match


def test_equation_1():
    field = Field()
    field.erect(0, SOLAR, 10, 10), field.erect(0, LIGHT_TURRET, 14.5, 10.5)
    soldiers, _ = field.crowd(0, TANK, 3, 6, 12), field.crowd(0, WORKER, 2, 9, 5)
    field.units["rank"][soldiers[0]] = 2
    field.blue.plant_flag(Stance.ATTACK, (20, 20), 4, 2)
    field.blue.plant_flag(Stance.ATTACK, (20, 10), 4, 0)  # nobody answers it
    assert rating(field) == pytest.approx((5 / 15 + 2 / 30 + 2 / 3 + 1 / 0.5 + 1 / 0.5, 0))


@pytest.mark.parametrize("fights", [False, True])
def test_soldiers_sent_to_fight_without_a_flag_count_as_one(fights):
    field = Field()
    field.blue.move(field.crowd(0, RAIDER, 6, 6, 12), (30, 30), fight=fights)
    assert rating(field)[0] == pytest.approx(6 / 15 + fights / 0.5)


def test_a_person_is_idle_only_with_nothing_under_way():
    field = Field()
    assert SKIRMISH.challenge.read(field.match).is_idle
    field.blue.build([field.us.commander], SOLAR, (10, 10))
    assert not SKIRMISH.challenge.read(field.match).is_idle


def test_the_likeness_follows_what_the_player_built():
    rusher, turtle = (after(1.4, "rusher").world, after(5, "turtle").world)
    rushing, digging = (likeness_of(world, world.players[0]) for world in (rusher, turtle))
    assert (rushing.raider, rushing.tank, digging.raider) == (1, 0, 0)
    assert digging.light_turret < 10 < rushing.light_turret


def test_the_likeness_keeps_the_players_pace():
    slow, quick = (after(3, name).world for name in ("veteran@0.05", "veteran@0.9"))
    assert skill_of(slow, slow.players[0]) + 0.4 < skill_of(quick, quick.players[0])


def test_going_back_to_a_snapshot_leaves_nothing_of_a_larger_game():
    match = SKIRMISH.start(SKIRMISH.generate(1, 96, 96), *[SKIRMISH.bots["boomer"]] * 2, 0)
    match.advance(10)
    snapshot, units, slots = (
        match.snapshot(),
        raw_bytes(match.world.units).copy(),
        match.slots_in_use,
    )
    match.advance(seconds(500))
    assert match.slots_in_use != slots
    ending = match.checksum()
    match.restore(snapshot)
    assert (raw_bytes(match.world.units) == units).all()
    match.advance(seconds(500))
    assert match.checksum() == ending


def test_standing_orders_let_a_network_hold_back_a_bot_that_reads_no_phase():
    rusher, marshal = (SKIRMISH.bots[name] for name in ("rusher", "marshal"))
    assert heeding_phases(marshal.tree) is marshal.tree
    peace = Blueprint((), ())  # with no neuron, no phase is ever active
    match = SKIRMISH.start(
        LEVEL, SKIRMISH.bots["idle"], SKIRMISH.network_school.graft(rusher, peace), 0
    )
    match.advance(seconds(400))
    assert match.outcome == Outcome.UNDECIDED != after(400 / 60, "idle", "rusher").outcome


def test_seven_allies_evolve_beside_one_and_nobody_is_harmed():
    seats = [Seat(SKIRMISH.bots["marshal"], 0)] * 8
    match = SkirmishMatch(find_level(SKIRMISH, "octagon"), seats, 0)
    match.world.last_tick = seconds(120)
    search = RtNeat(SKIRMISH.sensors, SKIRMISH.outputs, LIVE, 0)
    gaps = list(match_live(match, search))
    assert (len(gaps), gaps[-1]) == (10, fmean(gaps_in(match)))
    assert search.births >= 5
    for player, network in zip(match.world.players[1:8], search.networks, strict=True):
        assert player.lost == 0
        assert (player.network.weights == network.weights).all()
    assert match.outcome == Outcome.DRAW
