"""What the ticker works on. Each class is a plain object in Python, and declares a record too."""

from dataclasses import dataclass
from typing import Annotated, NamedTuple

from ai.records import Flag, Float, Int, Short, Slots, Tiny

MAX_PARAMETERS = 4  # of a compiled leaf

# How a node runs its children. Several types of node can share one way.
LEAF, IN_TURN, REACTIVE, TRANSLATE, COUNT, COOLDOWN, BRANCH, SHUFFLE = range(8)
PARALLEL, REACTIVE_PARALLEL, CONSTANT = range(8, 11)
NEVER = -1  # as `goes_on`


@dataclass(slots=True)
class Step:
    """One node of a flattened tree. The root is step 0, and siblings are neighbours."""

    kind: Tiny
    parent_kind: Tiny
    goes_on: Tiny  # the status after which its parent goes straight on to the next sibling
    on_failure: Tiny  # its answer when its child fails, where that is fixed
    on_success: Tiny
    leaf: Short  # its number among the leaves
    parent: Short
    first: Short  # of its children
    end: Short  # one past the last of them
    arguments: Annotated[Slots[Float], MAX_PARAMETERS]


@dataclass(slots=True)
class Mark:
    """What one unit remembers about one node. A leaf may keep what it likes in the last three."""

    status: Tiny = 0  # its last; while a leaf runs, RUNNING means that it is being resumed
    cursor: Short = 0  # the child that it ran last
    drawn: Short = 0  # under a random selector, the sibling whose turn this place is
    tick: Int = 0  # at which it was last reached or halted; 0 if never
    count: Int = 0
    time: Float = 0.0
    reading: Float = 0.0  # the value that a condition judged, for whoever watches


@dataclass(slots=True)
class Clock:
    """The rest of one unit's state. Setting `ticks` to 0 makes the tree start afresh."""

    ticks: Int = 0
    now: Float = 0.0  # seconds
    luck: Int = 0  # the state of its random numbers; any value seeds it
    preempted: Flag = False


class Forest(NamedTuple):
    """All of a game's trees, for compiled code. Every row of either is equally wide."""

    steps: Slots[Slots[Step]]  # by tree and node
    marks: Slots[Slots[Mark]]  # by agent and node
