"""Nothing that fog hides reaches the screen."""

import numpy as np
import pytest

from game.modes.skirmish.clock import SURVEY_TICKS
from game.modes.skirmish.console import Console
from game.modes.skirmish.entries import spawn
from game.modes.skirmish.kinds import EXTRACTOR, FACTORY, RADAR, RAIDER, RIOT, TANK
from game.ui.difficulty.chart import Chart


@pytest.fixture(autouse=True)
def without_the_chart(monkeypatch):
    """The enemy's challenge rating is the one thing that is meant to show through."""
    monkeypatch.setattr(Chart, "draw", lambda *_: None)


def both_ways(general, one, other):
    """The screen a while after each of two changes, from the same start."""
    match, snapshot, pictures = general.match, general.match.snapshot(), []
    general.press("o", "o", "o")
    general.game.field.camera.zoom_by(-9, (640, 360))
    for change in (one, other):
        match.restore(snapshot)
        change()
        general.tick(2 * SURVEY_TICKS)
        pictures.append(general.picture())
    return pictures


def test_hidden_enemies_and_all_that_they_do_leave_the_screen_unchanged(general):
    def stir():
        slots = [spawn(general.match.worlds, 1, RAIDER, 30.0 + x, 30.0) for x in range(5)]
        enemy = Console(general.match, 1)
        enemy.build([general.world.players[1].commander], RADAR, (39.5, 36.5))
        enemy.take_wheel(slots[0])
        enemy.drive((0, 1), (1, 0), fire=True)
        general.kill(slots[1])

    assert np.array_equal(*both_ways(general, general.tick, stir))
    while not general.world.shell_count:
        general.tick()
    assert len(general.game.staff.frame.shots) == 0


def test_an_enemy_in_sight_is_drawn(general):
    def approach():
        spawn(general.match.worlds, 1, RAIDER, 16.0, 10.0)

    assert not np.array_equal(*both_ways(general, lambda: None, approach))


def test_a_remembered_building_looks_the_same_whatever_became_of_it(general):
    Console(general.match, 1).build([general.world.players[1].commander], EXTRACTOR, (33.5, 40.5))
    general.skip(2)
    (scout,) = general.muster(RAIDER, (27, 42))
    general.kill(scout)
    general.skip(1)
    general.wait(1.0, frames=2)
    figures = general.game.staff.frame.figures
    (ghost,) = figures["slot"][figures["is_ghost"] == 1]
    assert np.array_equal(*both_ways(general, general.tick, lambda: general.kill(ghost)))


def test_a_blip_does_not_say_what_it_is(general):
    general.game.staff.console.build([general.commander], RADAR, (12.5, 12.5))
    general.skip(15)
    general.wait(1.0, frames=2)
    frames = []

    def intrude(kind):
        general.muster(kind, (25, 13), seat=1)
        frames.append(general.game.staff.frame)

    both_ways(general, lambda: intrude(TANK), lambda: intrude(RIOT))
    for frame in frames:
        assert frame.blips.tolist() == [[25, 13]] and frame.own.all()


def test_a_watcher_sees_everything_or_what_one_player_does(take_command):
    general = take_command("idle", "idle")
    owners = []
    for _ in range(4):
        owners.append(general.game.timeline.shown.frame.figures["owner"].tolist())
        general.press("w")
    assert owners == [[0, 1], [0], [1], [0, 1]]


def test_a_watcher_can_select_a_factory_but_not_work_it(take_command):
    general = take_command("foreman", "foreman")
    general.skip(20)
    for seat in range(2):
        general.press("w")
        figures = general.game.staff.frame.figures
        (factory,) = figures[figures["kind"] == FACTORY]
        general.left(factory["place"].tolist())
        assert factory["owner"] == seat and "Factory · foreman" in general.reads()
        assert general.game.staff.factories == []
