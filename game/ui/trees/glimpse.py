"""What one unit's tree looked like after one decision."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ai.trees.flatten import Program
from ai.trees.status import FAILURE

NEVER = 1 << 30  # as an age


class Glimpse(NamedTuple):
    """The arrays have an entry for each of the program's steps."""

    program: Program
    decision: int  # counting from 1; 0 if the unit has made none with this program
    statuses: NDArray[np.int8]  # the latest of each
    ages: NDArray[np.int32]  # decisions since each was last reached or halted
    readings: NDArray[np.float32]


def glimpse_of(program: Program, marks: NDArray[Any], decision: int) -> Glimpse:
    """A copy of a unit's marks, which may be more than the program has steps."""
    marks = marks[: len(program.steps)]
    ticks = marks["tick"]
    ages = np.where(ticks, decision - ticks, NEVER).astype(np.int32)
    return Glimpse(
        program, decision, marks["status"].copy(), ages, marks["reading"].astype(np.float32)
    )


def blank_glimpse(program: Program) -> Glimpse:
    count = len(program.steps)
    statuses, ages = np.full(count, FAILURE, np.int8), np.full(count, NEVER, np.int32)
    return Glimpse(program, 0, statuses, ages, np.zeros(count, np.float32))
