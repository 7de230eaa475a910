from dataclasses import replace

import numpy as np
import pytest

from ai.nets.blueprint import Blueprint, Link, Neuron
from ai.nets.network import MAX_NODES
from ai.records import as_array
from game.modes.bot import PERSON, Bot, Member
from game.modes.tanks.builtin_bots import SIMULATED_PLAYER
from game.modes.tanks.chassis import DUELLIST
from game.modes.tanks.events import Happening
from game.modes.tanks.habits import fit_style
from game.modes.tanks.narration import describe_habit
from game.modes.tanks.sensors import SENSORS
from tests.scenes import ARENA, DUEL, EAST, SOUTH, STILL, WEST, duel, happenings, ticks_of

VETERAN = DUEL.bots["veteran"]
BLANK = Bot("blank", members=(Member(Blueprint((), ())),))
ROOM = "...........\n" * 4


def readings(match):
    """What the second tank senses, leaving out what reads 0."""
    match.advance(3)
    cells = as_array(match.world.minds[1].cells).round(2).tolist()
    return {sensor: cell for sensor, cell in zip(SENSORS, cells, strict=False) if cell}


def test_the_veteran_finds_its_way_round_walls_and_water():
    match = duel(
        """
        P.#.....#..
        ..#..#..#..
        ..#..#..#..
        .....#.....
        ~~...#....R
        """,
        second=VETERAN,
    )
    match.advance(400)
    assert match.world.sides[0].losses >= 1


def test_the_veteran_shoots_through_cover_when_there_is_no_way_round():
    match = duel("P...%....R", second=VETERAN)
    match.advance(300)
    assert match.world.sides[0].wounds > 0


def test_the_veteran_aims_ahead_of_a_moving_target():
    match = duel("P.....~R\n" + "......~~\n" * 9, second=VETERAN)
    match.command(SOUTH, EAST)
    match.advance(6)
    target, veteran = match.world.tanks[0], match.world.tanks[1]
    leads = []
    for _ in range(10):
        match.advance(3)
        aimed_at_y = veteran.y + veteran.turret_y / veteran.turret_x * (target.x - veteran.x)
        leads.append(aimed_at_y - target.y)
    assert np.mean(leads) > 0.2


def test_the_veteran_dodges_well_aimed_shots():
    match = duel(ROOM + "P....~....R\n" + ROOM, second=VETERAN)
    you, veteran = match.world.tanks[0], match.world.tanks[1]
    you.health = 1000
    for _ in range(300):
        match.command(STILL, (veteran.x - you.x, veteran.y - you.y), fire=True)
        match.advance()
    shots = match.tallies[0][1]
    assert match.world.sides[1].wounds <= shots / 10 and shots >= 15


def test_a_hurt_veteran_with_a_hot_gun_gets_out_of_sight():
    match = duel(ROOM + "P.......R..\n.......#...\n.......#...\n" + ROOM, second=VETERAN)
    veteran = match.world.tanks[1]
    veteran.health, veteran.heat, veteran.jammed = 1, 1.0, True
    match.advance(3)
    assert veteran.target_in_sight
    match.advance(12)
    assert not veteran.target_in_sight


def test_the_largest_network_fits_in_a_tanks_mind():
    assert len(SENSORS) + MAX_NODES <= len(duel("P.R").world.minds[0].cells)


def test_sensors_read_relative_to_the_turret():
    match = duel(ROOM + "..P...R....\n......#....\n" + ROOM, second=BLANK)
    match.world.tanks[1].turret_x, match.world.tanks[1].turret_y = SOUTH
    seen = readings(match)
    assert seen["target_right"] == seen["route_right"] == seen["wall_front"] == 1.0
    assert seen["enemy_right"] > 0.9
    assert not {"enemy_front", "enemy_left", "on_target", "wall_back", "incoming"} & seen.keys()


def test_a_wall_hides_the_target_and_bends_the_route():
    match = duel("...........\n..P.#R.....\n....#......\n....#......", second=BLANK)
    match.world.tanks[1].turret_x, match.world.tanks[1].turret_y = WEST
    seen = readings(match)
    assert (seen["target_ahead"], seen["route_right"]) == (1.0, 1.0)
    assert not {"on_target", "target_in_sight"} & seen.keys()


def test_incoming_fire_points_the_way_out():
    match = duel(ROOM + "P.........R\n" + ROOM, second=BLANK)
    match.world.tanks[1].turret_x, match.world.tanks[1].turret_y = WEST
    match.command(STILL, (10, 0.3), fire=True)  # a little to the south, which is its left
    match.advance(6)
    seen = readings(match)
    assert seen["on_target"] == 1.0
    assert seen["incoming"] == seen["escape_right"] > 0.3


def test_two_links_make_a_tank_that_turns_and_shoots():
    links = Link("target_right", "turn", 0.6), Link("on_target", "fire", 1.0)
    network = Blueprint((Neuron("turn", 0.0), Neuron("fire", -0.5)), links)
    match = duel("P...R\n.....\n.....\n.....", second=Bot("sentry", members=(Member(network),)))
    assert ticks_of(Happening.DESTROYED, happenings(match, 20 * DUELLIST.reload_ticks))


def studied(player, style_from=None):
    match = ARENA.start(ARENA.generate(1, *ARENA.default_size), player, ARENA.bots["random"], 0)
    match.study_player(None)
    fit_style(style_from or match.world.habits, match.world.style)
    match.advance(900)
    return match.world.habits


@pytest.mark.parametrize(
    ("trick", "habit"), [("circler", "You circle left"), ("camper", "You stand still")]
)
def test_the_simulated_player_picks_up_the_habit_of_the_one_it_was_fitted_to(trick, habit):
    real = studied(ARENA.bots[trick])
    assert describe_habit(real) == describe_habit(studied(SIMULATED_PLAYER, real)) == habit


def test_the_fit_tells_a_good_shot_from_a_poor_one_and_from_none():
    def style_of(player):
        style = ARENA.start(ARENA.generate(1, 35, 19), PERSON, VETERAN, 0).world.style
        fit_style(studied(player), style)
        assert np.isfinite(as_array(style.pulls)).all()
        return style

    good, poor = style_of(VETERAN), style_of(replace(VETERAN, skill=0.2))
    assert good.aim_error < poor.aim_error
    assert style_of(PERSON).firing < 0.1 < good.firing
