import numpy as np
import pytest

from ai.records import as_array
from game.modes.tanks.chassis import DUELLIST
from game.modes.tanks.events import Happening
from game.modes.tanks.world import Cause
from tests.scenes import EAST, NORTH, STILL, WEST, duel, happenings, ticks_of

FULL = DUELLIST.health


def one_shot(match):
    match.command(STILL, EAST, fire=True)
    match.advance()
    match.command(STILL, EAST)
    match.advance(30)
    return match.world.tanks[1].health


@pytest.mark.parametrize(
    ("picture", "health"),
    [
        ("P......R", FULL - 1),
        ("P..~~..R", FULL - 1),
        ("P..#...R", FULL),
        ("P#R", FULL),
        ("P...............R", FULL),
    ],
)
def test_a_shell_crosses_water_but_no_wall_and_has_a_range(picture, health):
    assert one_shot(duel(picture)) == health


def test_cover_crumbles_and_then_lets_shells_and_tanks_through():
    match = duel("P..%...R")
    assert [one_shot(match) for _ in range(5)] == [FULL] * 4 + [FULL - 1]
    match.command(EAST, EAST)
    match.advance(30)
    assert match.world.tanks[0].x > 4


def test_a_gun_held_down_jams_and_recovers():
    match = duel("P..#...R")
    match.command(STILL, EAST, fire=True)
    seen = happenings(match, 200)
    jam, shots = ticks_of(Happening.OVERHEATED, seen)[0], ticks_of(Happening.FIRED, seen)
    gaps = np.diff(shots)
    assert set(gaps[: shots.index(jam)]) == {DUELLIST.reload_ticks}
    assert gaps[shots.index(jam)] > 5 * DUELLIST.reload_ticks


def test_a_turret_takes_time_to_turn_about():
    match = duel("P......R")
    match.command(STILL, WEST)
    match.advance(2)
    assert match.world.tanks[0].turret_x > 0
    match.advance(7)
    assert (match.world.tanks[0].turret_x, match.world.tanks[0].turret_y) == WEST


def test_a_long_or_diagonal_move_is_no_faster():
    match = duel("P" + "." * 19 + ("\n" + "." * 20) * 18 + "\n" + "." * 19 + "R")
    match.command((50, 50), EAST)
    match.advance(40)
    tank = match.world.tanks[0]
    assert np.hypot(tank.vx, tank.vy) == pytest.approx(DUELLIST.speed, rel=1e-3)


def test_a_command_must_be_finite():
    with pytest.raises(ValueError, match="finite"):
        duel("P.R").command((float("nan"), 0), EAST)


@pytest.mark.parametrize(("dash", "health"), [(True, FULL), (False, FULL - 1)])
def test_a_dash_goes_through_a_shell_unharmed(dash, health):
    match = duel("P....R")
    as_array(match.world.commands)["fire"][1] = True
    match.advance(3)
    as_array(match.world.commands)["fire"][1] = False
    match.command(EAST, EAST, dash=dash)
    match.advance(15)
    assert match.world.tanks[0].health == health


def test_a_dash_needs_time_to_recharge():
    match = duel("P....R")
    match.command(NORTH, EAST, dash=True)
    dashes = ticks_of(Happening.DASHED, happenings(match, 200))
    assert set(np.diff(dashes)) == {DUELLIST.dash_cooldown_ticks}


def test_a_mine_hurts_the_enemy_who_drives_over_it_and_spares_its_owner():
    match = duel("P......R")
    as_array(match.world.commands)["mine"][1] = True
    match.advance()
    as_array(match.world.commands)["mine"][1] = False
    match.command(EAST, EAST)
    match.advance(60)
    assert as_array(match.world.tanks)["health"][:2].tolist() == [
        FULL - DUELLIST.blast_damage,
        FULL,
    ]
    assert match.frame().last_blow.cause == Cause.MINE
    assert match.frame().mines == ([], [])


def test_a_mine_that_nobody_trips_is_gone_within_half_a_minute():
    match = duel("P......R")
    match.command(STILL, EAST, mine=True)
    match.advance()
    match.command(STILL, EAST)
    match.advance(600)
    assert len(match.frame().mines[0]) == 1
    match.advance(300)
    assert not match.frame().mines[0]
