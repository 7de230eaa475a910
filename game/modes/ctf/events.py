"""What happened, for whoever draws it. Both teams hear of all of it; the rules never read it."""

from enum import IntEnum
from typing import Annotated

from ai.compiled import kernel
from ai.records import Float, Int, Slots, Tiny

LOG_SIZE = 128


class Happening(IntEnum):
    SHOT = 0  # `team` fired, from the first point, and killed the enemy at the second
    TAKEN = 1  # these three are told of the team that owns the flag
    DROPPED = 2
    RETURNED = 3
    SCORED = 4
    RESPAWNED = 5


class Event:
    what: Tiny
    team: Tiny
    x: Float
    y: Float
    to_x: Float
    to_y: Float


class EventLog:
    """A ring that holds the latest events."""

    total: Int
    ring: Annotated[Slots[Event], LOG_SIZE]


@kernel
def note(log: EventLog, what: int, team: int, x: float, y: float) -> Event:
    event = log.ring[log.total % LOG_SIZE]
    log.total += 1
    event.what, event.team, event.x, event.y, event.to_x, event.to_y = what, team, x, y, x, y
    return event
