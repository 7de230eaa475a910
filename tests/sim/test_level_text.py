import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.errors import UserError
from game.sim.level_text import format_level, parse_level
from tests.scenes import ARENA

TEXT = """; A comment.
format = 1
name = Tom's yard;2  ; and another

[legend]
W = wall

[map]
WW.H
P%~.  ; the bottom row
"""


def read(text):
    level = parse_level(text, "yard.txt", "yard")
    return level.kinds.tolist(), level.marks


def test_a_level_has_settings_a_legend_and_comments():
    assert parse_level(TEXT, "yard.txt", "yard").name == "Tom's yard;2"
    assert read(TEXT) == ([[1, 1, 0, 0], [0, 3, 2, 0]], {"start": ((0, 1),), "hive": ((3, 0),)})


@pytest.mark.parametrize(
    "text",
    [
        TEXT.replace("\n", "\r\n"),
        TEXT.replace("\n", "\r"),
        TEXT.replace("\n", " \t\n\n  "),
        TEXT.replace(" = ", "="),
        TEXT.replace("[map]", "[ map ]"),
        TEXT.replace("WW.H", "wW.h"),
        TEXT.upper(),
        TEXT.lower(),
        TEXT.strip(),
    ],
)
def test_the_way_it_was_typed_makes_no_difference(text):
    assert read(text) == read(TEXT)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("WW.H", "WW.H.", "line 10: This row has 4 tiles and the first has 5"),
        ("WW.H", "WW H", "line 9: Tile 3 is a space"),
        ("WW.H", "WX.H", "line 9: Tile 2 is 'X', which is not in the legend"),
        ("WW.H", "." * 1025, "line 9: The map is too large"),
        ("WW.H", "....\n" * 1025, "line 1033: The map is too large"),
        ("= wall", "= wal", "line 6: .* Did you mean wall"),
        ("W = wall", "W = wall\nW = water", "line 7: W is already 'wall'"),
        ("name", "nmae", "line 3: .* Did you mean name"),
        ("format = 1", "format = 2", "line 2: .* Update the game"),
        ("[map]", "", r"line 9: .* \[map\]"),
        (TEXT, "", "has no map"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_is_named_with_its_line(old, new, message):
    with pytest.raises(UserError, match=f"^yard.txt,? {message}"):
        read(TEXT.replace(old, new))


@given(st.integers(0, len(TEXT)), st.integers(0, 9), st.text(max_size=6))
def test_any_damage_gives_a_level_or_a_message(start, length, noise):
    with contextlib.suppress(UserError):
        kinds, marks = read(TEXT[:start] + noise + TEXT[start + length :])
        assert all(kinds[row][column] == 0 for places in marks.values() for column, row in places)


@given(st.integers(0, 10**6))
def test_a_written_level_reads_back_the_same(seed):
    level = ARENA.generate(seed, 21, 15)
    kinds, marks = read(format_level(level))
    assert kinds == level.kinds.tolist()
    assert {mark: set(places) for mark, places in marks.items()} == {
        mark: set(places) for mark, places in level.marks.items()
    }
