"""What happened, for whoever draws it. The rules never read these."""

from enum import IntEnum
from typing import Annotated

from ai.compiled import kernel
from ai.records import Float, Int, Short, Slots, Tiny

LOG_SIZE = 1024


class Happening(IntEnum):
    FIRED = 0
    HIT = 1
    BURST = 2  # a shell's end; `amount` is the radius of its blast
    DESTROYED = 3
    FOUNDED = 4
    FINISHED = 5
    RECRUITED = 6
    RANKED_UP = 7
    DASHED = 8
    SITE_BLOCKED = 9  # told of the builder
    AT_CAP = 10  # told of the factory or the builder that must wait


class Piece:
    """Whose it is: a unit, or the unit that fired a shell."""

    slot: Int
    kind: Int
    owner: Int


class Event:
    what: Tiny
    slot: Short  # of the unit that it happened to, or that fired the shell
    kind: Tiny
    owner: Tiny
    x: Float
    y: Float
    amount: Float


class EventLog:
    """A ring that holds the latest events."""

    total: Int
    ring: Annotated[Slots[Event], LOG_SIZE]


@kernel
def note(log: EventLog, what: int, piece: Piece, x: float, y: float, amount: float) -> None:
    event = log.ring[log.total % LOG_SIZE]
    log.total += 1
    event.what, event.slot, event.kind, event.owner = what, piece.slot, piece.kind, piece.owner
    event.x, event.y, event.amount = x, y, amount
