from typing import Annotated

import pytest

from ai.compiled import entry
from ai.records import (
    Byte,
    Flag,
    Float,
    Grid,
    Int,
    Slots,
    as_array,
    as_rows,
    dtype_of,
    new_grid,
    new_slots,
    raw_bytes,
)


class Shell:
    live: Flag
    x: Float


class Tank:
    team: Byte
    shells: Annotated[Slots[Shell], 3]
    seen: Annotated[Grid[Int], (2, 4)]


@entry
def fire(tanks):
    tanks[1].shells[2].x = tanks[1].team + 0.5
    tanks[1].seen[1, 3] = 7


def test_compiled_code_and_python_share_nested_records():
    tanks = new_slots(Tank, 2)
    tanks[1].team = 4
    fire(tanks)
    assert as_array(tanks)["shells"]["x"].tolist() == [[0, 0, 0], [0, 0, 4.5]]
    assert tanks[1].seen.tolist() == [[0, 0, 0, 0], [0, 0, 0, 7]]


@pytest.mark.parametrize("name", ["size", "shape", "data", "flags", "item"])
def test_a_field_that_numpy_would_hide_is_refused(name):
    with pytest.raises(TypeError, match=f"Crate.{name}"):
        dtype_of(type("Crate", (), {"__annotations__": {name: Int}}))


def test_nested_records_are_aligned():
    assert dtype_of(Tank).fields["shells"][1] % 8 == 0


def test_raw_bytes_copy_a_grid():
    original, copy = new_grid(Shell, 2, 3), new_grid(Shell, 2, 3)
    original[1, 2].x = 9.0
    raw_bytes(copy)[:] = raw_bytes(original)
    assert as_array(copy)["x"].tolist() == [[0, 0, 0], [0, 0, 9]]


def test_rows_are_copies():
    shells = new_slots(Shell, 2)
    shells[1].x = 3.0
    rows = as_rows(Shell, shells)
    shells[1].x = 4.0
    assert [row.x for row in rows] == [0.0, 3.0]
