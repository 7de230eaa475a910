from dataclasses import replace

import pytest

from game.errors import UserError
from game.modes.registry import MODES
from game.sim.level_text import format_level, parse_level
from game.store.levels import find_levels
from tests.pitch import pitch

CTF = MODES["ctf"]


def test_the_twenty_maps_have_the_waves_and_teams_of_table_i():
    levels = find_levels(CTF, None)
    waves = [45, 45, 20, 2, 20, 30, 30, 5, 45, 45, 10, 5, 30, 30, 5, 5, 30, 30, 30, 30]
    heads = [5, 15, 8, 14, 8, 6, 10, 7, 11, 9, 7, 9, 12, 13, 10, 12, 8, 5, 10, 12]
    assert [level.respawn for level in levels] == waves
    assert [len(level.marks["rival"]) for level in levels] == heads
    assert sum(level.walkable.all() for level in levels) == 1


def test_a_generated_level_survives_being_written_down():
    level = CTF.generate(1, *CTF.default_size)
    again = parse_level(format_level(level), "a file", "")
    assert (again.marks, again.respawn) == (level.marks, level.respawn)
    assert (again.kinds == level.kinds).all()


@pytest.mark.parametrize(
    ("marks", "complaint"),
    [
        ({"blue flag": ()}, "no blue flag. Mark one with 1"),
        ({"orange home": ((3, 3), (4, 4))}, "2 orange homes"),
        ({"start": ((0, 0),)}, "1 and 4 members"),
        ({"start": ((0, 0), (1, 0), (2, 0), (40, 0))}, "scattered"),
    ],
)
def test_a_level_is_told_what_it_lacks(marks, complaint):
    level = pitch()
    assert complaint in CTF.fault_in(replace(level, marks={**level.marks, **marks}))


def test_a_low_wall_can_cut_a_flag_off():
    (level := pitch()).kinds[:, 30] = pitch("=").kinds[5, 30]
    assert "cut off" in CTF.fault_in(level)


@pytest.mark.parametrize("value", ["0", "301", "soon", "2.5", "9" * 5000])
def test_a_respawn_time_that_makes_no_sense_is_refused(value):
    with pytest.raises(UserError, match=r"line 1: .*whole seconds"):
        parse_level(f"respawn = {value}\n[map]\n.", "a file", "")
