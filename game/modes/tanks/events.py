"""What happened, for whoever draws it. The rules never read these."""

from enum import IntEnum
from typing import Annotated

from ai.compiled import kernel
from ai.records import Byte, Float, Int, Slots

LOG_SIZE = 256


class Happening(IntEnum):
    SPAWNED = 0
    BORN = 1  # spawned with a brain that has never been on the field
    WINDING_UP = 2
    FIRED = 3
    OVERHEATED = 4
    DASHED = 5
    SHELL_STOPPED = 6  # by a wall or a shield
    CRUMBLED = 7
    HIT = 8  # (dx, dy) is the way that the blow travelled
    DESTROYED = 9
    MINE_LAID = 10
    BLAST = 11  # dx is its radius
    REPAIRED = 12
    WAVE = 13
    LULL = 14
    BOUT = 15
    BOSS_COMING = 16  # from the hive that fell last


class Event:
    what: Byte
    tank: Byte  # the slot of the tank that it happened to, where there is one
    x: Float
    y: Float
    dx: Float
    dy: Float


class EventLog:
    """A ring that holds the latest events."""

    total: Int
    ring: Annotated[Slots[Event], LOG_SIZE]


@kernel
def note(log: EventLog, what: int, tank: int, x: float, y: float, dx: float, dy: float) -> None:
    event = log.ring[log.total % LOG_SIZE]
    log.total += 1
    event.what, event.tank = what, tank
    event.x, event.y, event.dx, event.dy = x, y, dx, dy
