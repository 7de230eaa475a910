"""What a node answers when it is ticked."""

from enum import IntEnum
from typing import Annotated

# Plain numbers, because Python reads an enum's members slowly. A bool is a status as it is.
FAILURE, SUCCESS, RUNNING, HALTED = range(4)

# The return type of an action that takes time and cannot fail, which pruning makes use of.
Progress = Annotated[int, frozenset({RUNNING, SUCCESS})]


class Status(IntEnum):
    FAILURE = FAILURE
    SUCCESS = SUCCESS
    RUNNING = RUNNING
    HALTED = HALTED  # never an answer: it was running, and was pre-empted
