"""Selecting, ordering and building with the mouse and the keys."""

import pygame

from game.lab.preparing import load_match_code
from game.modes.mode import Options
from game.modes.registry import MODES
from game.modes.skirmish.clock import BEAT
from game.modes.skirmish.kinds import EXTRACTOR, FACTORY, RAIDER, SOLAR, TANK, WORKER
from game.modes.skirmish.view.flags import flags_of
from game.modes.skirmish.world import NONE, Stance, Task


def test_the_prompts_lead_a_new_player_through_the_opening(general):
    general.wait_for("Place your free factory: press Q")
    general.press("q")
    general.left((6.5, 6.5))
    assert "It needs open ground all round" in general.reads()
    general.left((13.5, 11.5))
    general.wait_for("Put extractors on the metal spots: press E")
    with general.shifted():
        general.press("e")
        general.left((15.9, 8.4))  # beside the spot
        general.press("w")
        general.left((8, 14))
        general.left((9, 14))
        assert "Another building is planned there" in general.reads()
    assert general.game.staff.pending is None
    general.skip(30)
    assert [general.player.owned[kind] for kind in (FACTORY, EXTRACTOR, SOLAR)] == [1, 1, 1]
    general.wait_for("Click your factory")


def test_a_factory_queues_cancels_repeats_and_rallies(general):
    general.press("q")
    general.left((13.5, 11.5))
    general.skip(1)
    general.chord("f")
    (factory,) = general.selected
    general.click("Worker")
    with general.shifted():
        general.press("e")
    general.press("x", "z")
    general.click_at(dict(general.look())["Tank"].center, pygame.BUTTON_RIGHT)
    assert general.game.staff.queue_of(factory) == [WORKER, TANK, TANK, TANK]
    general.right((19, 12))
    general.skip(15)
    assert general.game.staff.queue_of(factory) == [TANK, TANK, TANK, WORKER]
    general.press("i", "i")
    (worker,) = general.selected
    assert round(general.world.units[worker].x) == 19


def test_box_shift_and_double_click_select(general):
    tanks = general.muster(TANK, (14, 12), (16, 12), (24, 8))
    (raider,) = general.muster(RAIDER, (15, 14))
    general.muster(WORKER, (15, 10), seat=1)
    general.sweep((13, 9), (17, 15))
    assert general.selected == {*tanks[:2], raider}
    with general.shifted():
        general.left((15, 14))
        general.left((10.5, 10.5))
    assert general.selected == {*tanks[:2], general.commander}
    general.left((24, 8))
    general.left((24, 8))
    assert general.selected == set(tanks)


def test_a_group_does_not_take_in_whoever_gets_a_dead_members_slot(general):
    first, second = general.muster(TANK, (14, 12), (16, 12))
    general.chord("a", "1")
    general.kill(first)
    assert general.muster(RAIDER, (15, 14)) == [first]
    assert general.selected == {second}
    general.chord("c")
    general.press("1")
    assert general.selected == {second}


def test_a_right_click_orders_what_suits_the_thing_under_it(general):
    (doomed,) = general.muster(TANK, (8, 13))
    general.kill(doomed)
    (hurt,) = general.muster(TANK, (7, 9))
    general.muster(WORKER, (16, 13), seat=1)
    general.world.units[hurt].health /= 2
    general.tick()
    with general.shifted():
        for place in ((12, 14), (7, 9), (8, 13), (14.5, 7.5), (16, 13)):
            general.right(place)
        general.press("a")
        general.left((20, 8))
    tasks = [task for task, *_ in general.orders_of(general.commander)]
    assert tasks == [Task.MOVE, Task.ASSIST, Task.RECLAIM, Task.BUILD, Task.ATTACK, Task.FIGHT]
    general.click_at(general.game.hud.minimap.on_chart((30, 40)), pygame.BUTTON_RIGHT)
    assert general.orders_of(general.commander) == [(Task.MOVE, 30, 40)]
    general.press("s")
    assert general.orders_of(general.commander) == []


def test_a_dragged_line_spreads_a_group_along_it(general):
    tanks = general.muster(TANK, (14, 10), (14, 12), (14, 14))
    general.chord("a")
    general.sweep((20, 6), (20, 14), pygame.BUTTON_RIGHT)
    assert [general.orders_of(tank) for tank in tanks] == [
        [(Task.MOVE, 20, y)] for y in (6, 10, 14)
    ]


def test_a_flag_is_planted_changed_dragged_and_removed(general):
    general.muster(TANK, (14, 10), (14, 12), (14, 14))
    general.press("g")
    general.sweep((20, 10), (23, 10))
    general.press("t", *"q" * 8)
    general.skip(1)
    (flag,) = flags_of(general.player).values()
    assert (flag.stance, round(flag.radius)) == (Stance.GUARD, 4)
    assert "2 / 2" in general.reads()
    general.chord("c")
    general.sweep((20.2, 9.7), (24.2, 6.7))
    assert [round(at) for at in flags_of(general.player)[0].place] == [24, 7]
    general.press("x")
    assert flags_of(general.player) == {}


def test_at_the_wheel_the_arenas_keys_drive_and_esc_lets_go(general):
    (slot,) = general.muster(TANK, (14, 12))
    tank = general.world.units[slot]
    general.chord("a")
    general.press("d")
    general.point_at(general.on_stage((14, 6)))
    general.hold("s")
    general.mouse(pygame.MOUSEBUTTONDOWN, general.on_stage((14, 6)))
    general.wait(0.1, frames=10)
    assert (
        tank.y > 13 and round(tank.x) == 14 and tank.aim_y < 0 < tank.ready_at - general.match.ticks
    )
    general.press("escape")
    assert general.player.wheel == NONE and general.app.scenes[-1] is general.play


def test_esc_cancels_before_it_pauses_and_one_stray_key_loses_nothing(general):
    play = general.play
    general.press("w", "escape", "r", "v")
    assert general.game.staff.pending is None and general.app.scenes[-1] is play
    assert "Only networks and blocks evolve" in general.reads()
    general.press("escape", "q")
    assert "Again, to give up this game" in general.reads()
    general.press("q")
    assert play not in general.app.scenes


def test_the_wheel_zooms_at_the_pointer_and_the_view_scrolls(general):
    camera = general.game.field.camera
    general.click_at(general.game.hud.minimap.on_chart((24, 24)))
    assert [round(at) for at in camera.focus] == [24, 24]
    general.point_at((800, 300))
    held, tile = camera.on_field((800, 300)), camera.tile
    pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, x=0, y=2))
    general.wait(0.0)
    assert (
        camera.tile > tile and pygame.Vector2(held).distance_to(camera.on_field((800, 300))) < 0.1
    )
    x, y = camera.focus
    general.hold("down")
    general.point_at((1, 300))
    general.wait(0.1)
    assert camera.focus[0] < x and camera.focus[1] > y


def test_an_attack_out_of_view_is_told_and_space_goes_there(general):
    general.muster(WORKER, (36, 34))
    general.skip(1)
    assert "Your units are under attack" in general.reads()
    general.press("space")
    assert general.game.field.camera.visible_tiles().collidepoint(36, 34)


def test_a_pilot_flies_the_tanks_until_they_are_taken_back(take_command):
    load_match_code("skirmish", Options(pilot=MODES["duel"].bots["veteran"]))
    general = take_command(pilot="veteran")
    (tank,) = general.muster(TANK, (20, 12))
    general.muster(TANK, (24, 12), seat=1)
    general.skip(0.5)
    assert general.world.units[tank].driven
    general.press("j")
    general.skip(0.5)
    assert not general.world.units[tank].driven


def test_the_unit_cap_is_told(general):
    general.press("q")
    general.left((13.5, 11.5))
    general.skip(1)
    general.chord("f")
    general.press("w")
    general.muster(WORKER, *((2 + at % 28, 16 + at // 28 / 2) for at in range(800)))
    general.world.lines[general.game.staff.factories[0]].progress = 1.0
    general.tick(BEAT)
    assert "Unit cap reached" in general.reads()


def test_workers_can_be_handed_to_a_tree(take_command):
    general = take_command(overseer="foreman")
    general.muster(WORKER, (12, 9))
    general.press("u")
    general.skip(40)
    assert general.player.owned[EXTRACTOR] > 0
    general.press("tab")
    assert general.game.panel.tabs.tree.study.draft.name == "foreman"
