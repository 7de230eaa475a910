"""Editing a camp's field."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.errors import UserError
from game.modes.tanks.camp import layout
from game.modes.tanks.camp.layout import FLAG, MAX_ENEMIES, ROVER, TURRET, WALL
from game.sim.level_text import format_level, parse_level
from tests.scenes import ARENA, DUEL


def field(rows):
    return parse_level("[map]\n" + rows.replace(" ", "\n"), "test", "Test")


def rows_of(level):
    return " ".join(format_level(level).partition("[map]")[2].split())


def test_a_wall_is_dragged_whole_and_only_where_it_fits():
    level = field("P##..! ..#... #.....")
    assert rows_of(layout.moved(level, (1, 0), (3, 1))) == "P....! ...##. #...#."
    assert layout.moved(level, (1, 0), (4, 0)) is level  # onto the turret
    assert layout.moved(level, (1, 0), (1, 2)) is level  # off the edge


def test_the_one_flag_moves_and_the_barracks_cannot_be_removed():
    level = layout.placed(field("P*."), FLAG, (2, 0))
    assert rows_of(level) == "P.*"
    assert rows_of(layout.erased(layout.erased(level, (0, 0)), (2, 0))) == "P.."


def test_enemies_stop_at_the_limit():
    level = field("P" + "." * 20)
    for column in range(1, 21):
        level = layout.placed(level, ROVER, (column, 0))
    assert len(layout.enemies_in(level)) == MAX_ENEMIES


@pytest.mark.parametrize(
    ("rows", "fault"),
    [("P" + "." * 40, "at most 35"), ("...", "one start"), ("P" + "!" * 14, "turrets and rovers")],
)
def test_a_level_that_does_not_fit_is_refused(rows, fault):
    with pytest.raises(UserError, match=fault):
        layout.for_camp(field(rows))


def test_a_barracks_that_is_walled_in_makes_no_level():
    with pytest.raises(UserError, match="Open a way out"):
        layout.for_play(field("P.#... ###..."))


PLACES = st.tuples(st.integers(-1, 7), st.integers(-1, 5))
EDITS = st.one_of(
    st.tuples(st.just(layout.placed), st.sampled_from([WALL, TURRET, ROVER, FLAG]), PLACES),
    st.tuples(st.just(layout.erased), PLACES),
    st.tuples(st.just(layout.moved), PLACES, PLACES),
)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.lists(EDITS, max_size=8))
def test_any_field_saves_as_a_level_that_plays_and_reopens_unchanged(edits):
    level = field("....... .P..#.. ....#.! ..&.... ......*")
    for edit, *arguments in edits:
        level = edit(level, *arguments)
    saved = parse_level(format_level(layout.for_play(level)), "saved", "Saved")
    assert (DUEL.fault_in(saved), ARENA.fault_in(saved)) == (None, None)
    assert rows_of(layout.for_camp(saved)) == rows_of(level)
