"""The pool of brains that tanks share, and the state that each tank keeps for its own."""

from enum import IntEnum
from typing import Annotated

from ai.nets.network import MAX_NODES, Network
from ai.records import Byte, Flag, Float, Int, Slots
from ai.trees.records import Clock
from game.modes.tanks.commands import Command

DECISION_TICKS = 3  # every tank senses and decides ten times a second
REMEMBERED_COMMANDS = 8
MAX_SENSORS = 48


class Pilot(IntEnum):
    PERSON = 0
    NETWORK = 1
    MIMIC = 2
    IDLE = 3
    RANDOM = 4
    TREE = 5


class Ledger:
    """What a brain's tanks have done. Fitness and the species' names both come from it."""

    ticks: Float
    shots: Float
    hits: Float
    grazes: Float  # for each shell: 1 for a hit, falling to 0 for a wide miss
    kills: Float
    wounds: Float
    deaths: Float
    drawn: Float  # shots fired at it, and so not at a hive
    facing: Float  # the cosine of the angle from the turret to the target, summed over ticks
    in_sight: Float  # ticks with the target in sight; each of the rest is summed over those
    distance: Float
    speed: Float  # as a share of its top speed
    orbit: Float  # its speed around the target, likewise; positive is clockwise
    ahead: Float  # positive in the target's path, negative on its tail
    lead: Float  # positive when it aims where the target is going


class Brain:
    pilot: Byte
    skill: Float  # below 1, it has a person's limits
    newborn: Flag  # just bred, until a tank first carries it
    successor: Int  # the next brain on its side's roster, which is a ring
    tree: Int  # its row in the forest
    ledger: Ledger
    network: Network


class Mind:
    """One tank's state for whichever brain it carries."""

    cells: Annotated[Slots[Float], MAX_SENSORS + MAX_NODES]  # a network's sensors and neurons
    clock: Clock  # a tree's; its marks are in the forest
    intents: Annotated[Slots[Command], REMEMBERED_COMMANDS]  # decided, but not yet acted on
    decisions: Int
    wobble: Float  # its current aiming error
    handedness: Float  # the way round that it circles: 1 or -1
    whim_x: Float  # a random direction that it keeps to for a while
    whim_y: Float
    resting: Flag
