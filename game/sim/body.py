"""What every unit is to the engine: a moving circle on a team."""

from typing import TypeVar

from ai.records import Byte, Flag, Float

MAX_TEAMS = 8


class Body:
    """A mode's unit record inherits from this. A body that moves has a radius of 0.3 to 0.5."""

    x: Float
    y: Float
    vx: Float
    vy: Float
    radius: Float
    give: Float  # how readily others push it; 0 fixes it in place
    push_x: Float  # the shove that it is taking
    push_y: Float
    team: Byte
    alive: Flag


AnyBody = TypeVar("AnyBody", bound=Body)
