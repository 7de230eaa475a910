import pytest

from game.errors import UserError
from game.modes.registry import MODES
from game.store.levels import find_level, level_names
from game.store.settings import best_score, change_settings, load_settings, record_score
from tests.scenes import ARENA, DUEL


def test_at_least_six_arenas_ship():
    assert len({find_level(ARENA, name).kinds.tobytes() for name in level_names(ARENA)}) >= 6


def test_a_level_is_found_by_name_seed_or_path(tmp_path):
    path = tmp_path / "Jardín.txt"
    path.write_bytes(b"\xef\xbb\xbf[map]\r\nP..R\r\n")
    assert find_level(DUEL, str(path)).name == "Jardín"
    assert find_level(ARENA, " Moat ").name == "Moat"
    assert find_level(DUEL, "RANDOM:7:64x48").kinds.shape == (48, 64)


@pytest.mark.parametrize(
    ("reference", "message"),
    [
        ("mote", r"Did you mean moat\?"),
        ("random:x", "Write random:7"),
        ("random:1:5x5", "11 to 1024"),
        ("random:1:2000x20", "11 to 1024"),
        ("missing.txt", "Cannot read missing.txt"),
    ],
)
def test_a_bad_reference_is_explained(reference, message):
    with pytest.raises(UserError, match=message):
        find_level(ARENA, reference)


@pytest.mark.parametrize(
    ("row", "message"),
    [("...H", "no start spawn"), ("P..R", "no hive spawn"), ("PP.H", "2 start spawns")],
)
def test_a_level_needs_its_modes_spawns(tmp_path, row, message):
    path = tmp_path / "level.txt"
    path.write_text(f"[map]\n{row}")
    with pytest.raises(UserError, match=f"level.txt cannot be played. It has {message}"):
        find_level(ARENA, str(path))


def test_a_hive_may_lie_behind_cover_or_water_but_not_behind_walls(tmp_path):
    path = tmp_path / "level.txt"
    path.write_text("[map]\nH%.P.~H\n###.###")
    assert find_level(ARENA, str(path)).width == 7
    path.write_text("[map]\nH#.P..H\n#......")
    with pytest.raises(UserError, match="Walls cut the spawn at 0,0 off"):
        find_level(ARENA, str(path))


def test_changing_one_setting_keeps_the_others():
    change_settings(volume=0.2)
    change_settings(rehearsal_budget=40)
    assert (load_settings().volume, load_settings().rehearsal_budget) == (0.2, 40)


def test_only_a_better_score_is_kept():
    assert [record_score("arena", score) for score in (500, 400, 600)] == [True, False, True]
    assert (best_score("arena"), best_score("duel")) == (600, 0)


def test_damaged_settings_are_reported_and_never_overwritten(home):
    home.mkdir()
    (home / "settings.json").write_text('{"format": 1, "volume": 11}')
    with pytest.raises(UserError, match=r"settings.json is damaged: .*volume"):
        change_settings(rehearsal_budget=1)
    assert "11" in (home / "settings.json").read_text()


def test_a_shipped_levels_name_says_which_it_is_whatever_the_mode():
    """`levels check` takes a name without a mode."""
    names = [name for mode in MODES.values() for name in level_names(mode)]
    assert len(names) == len(set(names))
