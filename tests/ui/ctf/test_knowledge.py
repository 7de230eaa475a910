"""A person is shown what their team knows, and no more."""

import numpy as np
import pytest

from game.modes.ctf.cones import outline_of


def test_nothing_on_the_screen_tells_where_a_hidden_enemy_is(captain):
    captain.put(captain.ours[0], 24, 6)
    captain.put(captain.theirs[0], 36, 6)
    captain.put(captain.theirs[1], 10.5, 28.5)
    captain.glance()
    assert "They have your flag" in captain.reads() and "last seen" in captain.reads()
    captain.press("p")
    pictures = []
    for lurker, carrier in (((36, 6), (40, 30)), ((34, 5), (50, 2)), ((27, 6), (50, 2))):
        captain.put(captain.theirs[0], *lurker)
        captain.put(captain.theirs[1], *carrier)
        captain.glance()
        frame = captain.game.frame._replace(tick=0, ticks_left=0, ticks_to_wave=0)
        captain.game.timeline.moments[-1] = captain.game.recorder.present._replace(known=frame)
        pictures.append(captain.picture()[:, : round(captain.game.timeline.bar.top)])
    behind_the_wall, elsewhere_behind_it, in_view = pictures
    assert np.array_equal(behind_the_wall, elsewhere_behind_it)
    assert not np.array_equal(behind_the_wall, in_view)


def test_an_enemy_is_seen_over_a_low_wall_and_then_remembered_for_a_while(captain):
    captain.put(captain.ours[0], 24, 17)
    captain.put(captain.theirs[0], 36, 17)
    captain.glance()
    assert captain.game.frame.team(1)[0].plan is None, "its orders are its own"
    captain.put(captain.theirs[0], 60, 2)
    captain.tick(9)
    (ghost,) = captain.game.frame.ghosts
    assert ghost.place == (36, 17) and not captain.game.frame.team(1)
    captain.match.advance(30 * 15)
    captain.tick()
    assert not captain.game.frame.ghosts


def test_a_watcher_sees_both_teams_and_commands_neither(lead):
    watcher = lead("idle")
    watcher.press("e", "f", "d")
    assert len(watcher.game.frame.figures) == 8 and not watcher.world.teams[0].orders_given


def test_only_a_high_wall_cuts_a_cone(captain):
    tiles = captain.match.land.ground.tiles
    assert outline_of(tiles, (27, 6.5), 0, 15)[:, 0].max() == pytest.approx(30)
    eye, *rim = outline_of(tiles, (27, 20), 0, 10)
    assert np.hypot(*(rim - eye).T) == pytest.approx(10)
    assert np.degrees(np.arctan2(*(rim - eye).T[::-1]))[[0, -1]] == pytest.approx([-45, 45])
