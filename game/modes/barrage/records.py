"""What a barrage keeps beside a tank world. That world's dice have no say in who comes when."""

from typing import Annotated

from ai.records import Byte, Flag, Float, Int, Slots
from game.modes.tanks.world import MAX_SHELLS, MAX_TANKS
from game.sim.ticks import seconds

WAVE_TICKS, WAVES = seconds(5), 12
WARNING_TICKS = seconds(1.2)  # for which an enemy's coming is shown
ENEMIES = 60  # in all. Each has a slot of its own, after the player's


class Arrival:
    tick: Int
    kind: Byte
    x: Float
    y: Float
    vx: Float
    vy: Float


class Hazard:
    """A shell or a tank, from where the player is."""

    dx: Float
    dy: Float
    vx: Float
    vy: Float
    distance: Float
    touch: Float  # the distance at which it hurts
    ticks: Float  # until a wall stops it


class Siege:
    arrived: Int
    arrivals: Annotated[Slots[Arrival], ENEMIES]  # in order of time
    # What the player made of the field at its last decision.
    in_sight: Annotated[Slots[Flag], MAX_TANKS]
    hazard_count: Int
    hazards: Annotated[Slots[Hazard], MAX_SHELLS + ENEMIES]
