"""Orders given with the mouse, and one member driven by hand."""

import math

import pygame
import pytest

from game.modes.ctf.world import Stance


def ways_of(member):
    watches = member.order.watches[: member.order.watch_count]
    return [round(math.degrees(math.atan2(it.y - member.y, it.x - member.x)), -1) for it in watches]


def test_selecting_and_the_four_orders(captain):
    assert captain.selected == {0, 1, 2, 3} and "Idle: 4" in captain.reads()
    for number, member in enumerate(captain.ours[:4]):
        captain.put(member, 12, 6 + 4 * number)
    captain.tick()
    captain.sweep((14, 12), (10, 4))
    assert captain.selected == {0, 1}
    with captain.shifted():
        captain.left((12, 10))
    captain.right((20, 6))
    for digit, key in ("2q", "3a"):
        captain.press(digit, key)
        captain.right((20, 12))
    captain.press("i")
    assert captain.selected == {3}
    captain.point_at(captain.on_stage((12, 26)))
    captain.press("s")
    assert captain.stances == [Stance.CHARGE, Stance.MOVE, Stance.ATTACK, Stance.DEFEND]
    assert ways_of(captain.ours[3]) == [90]
    captain.click("Everybody")
    captain.click("Move")
    assert captain.stances == [Stance.MOVE] * 3 + [Stance.DEFEND], "those on their way change gait"
    captain.assert_legible()


def test_a_drag_posts_a_spread_group_and_shift_adds_ways_to_watch(captain):
    captain.sweep((14, 10), (14, 4), pygame.BUTTON_RIGHT)
    captain.run_until(lambda: captain.stances == [Stance.DEFEND] * 4)
    one, *others = captain.ours[:4]
    assert all(1 < math.dist((one.x, one.y), (it.x, it.y)) < 5 for it in others)
    assert [ways_of(member) for member in captain.ours[:4]] == [[-90]] * 4
    captain.press("1")
    with captain.shifted():
        for dx, dy in ((9, 0), (0, 9), (-9, 0)):
            captain.right((one.x + dx, one.y + dy))
    assert [abs(way) for way in ways_of(one)] == [0, 90, 180], "the oldest gave way"


def test_one_rough_click_takes_the_flag_and_brings_it_home(captain):
    captain.put(captain.ours[0], 38, 28)
    captain.press("1")
    captain.right((46, 26.5))
    captain.run_until(lambda: captain.ours[0].carrying)
    assert "You have their flag" in captain.reads()
    captain.press("e")
    captain.right((10, 4))
    captain.run_until(lambda: captain.world.teams[0].score)
    assert {"Blue scores", "Idle: 1"} <= dict(captain.look()).keys()


def test_the_fallen_come_back_selected_and_wait_for_orders(captain):
    captain.put(captain.ours[1], 20, 15, facing=-1)
    captain.put(captain.theirs[2], 26, 15, facing=-1, stance=Stance.DEFEND)
    captain.press("2")
    captain.run_until(lambda: not captain.ours[1].alive)
    assert "3 2 shot" in captain.reads() and not captain.selected
    captain.press("f")
    assert "Select somebody first" in captain.reads()
    captain.run_until(lambda: captain.ours[1].alive)
    assert 1 in captain.selected


def test_the_wheel_gives_the_same_orders_and_a_deputy_has_the_rest(captain):
    driven = captain.ours[0]
    captain.put(driven, 22, 6)
    captain.press("1", "d")
    captain.point_at(captain.on_stage((22, 20)))
    captain.tick(12)
    assert captain.stances[0] == Stance.DEFEND and driven.face_y == pytest.approx(1, abs=0.05)
    assert Stance.IDLE not in captain.stances
    with captain.holding("d"):
        captain.tick(30)
        assert captain.stances[0] == Stance.ATTACK and driven.x == pytest.approx(25, abs=0.4)
        with captain.shifted():
            captain.tick(15)
            assert captain.stances[0] == Stance.CHARGE and driven.x == pytest.approx(28, abs=0.6)
            captain.tick(45)
    assert (driven.x, driven.y) == pytest.approx((29.4, 6), abs=0.4), "it stops at a wall"
    captain.assert_legible()

    captain.put(captain.theirs[0], 26, 6, stance=Stance.DEFEND)
    captain.run_until(lambda: not driven.alive)
    captain.tick()
    heir = captain.game.wheel.figure.number
    assert heir != 0 and captain.ours[heir].by_hand
    captain.press("e")
    assert captain.game.wheel.figure.number != heir and not captain.ours[heir].by_hand
    captain.press("escape")
    assert not captain.world.teams[0].is_bot and not captain.game.aims
