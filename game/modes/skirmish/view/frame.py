"""One tick of a skirmish as one viewer knows it. What is not in a frame cannot be drawn."""

from typing import Annotated, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ai.records import Flag, Short, Slots, Tiny, as_array, as_rows
from game.modes.skirmish.kinds import KINDS, Kind
from game.modes.skirmish.world import Serial, Single

Table = NDArray[Any]  # of records, read by the column. `take` and `compress` copy rows fastest
Mask = NDArray[np.bool_]
Pair = Annotated[Slots[Single], 2]

STATS = as_rows(Kind, KINDS)
COLUMNS = as_array(KINDS)


class Viewpoint(NamedTuple):
    seat: int  # whose resources and influence are shown
    sees_all: bool = False


class Figure:
    """A unit or a building. Of a ghost, only what and whose it was is known."""

    slot: Short
    serial: Serial
    kind: Tiny
    owner: Tiny
    place: Pair
    step: Pair  # since the tick before
    hull: Single  # degrees
    turret: Single
    health: Single  # the share that is left
    progress: Single
    rank: Tiny
    working_on: Short
    reclaiming: Short
    is_ghost: Flag
    is_hostile: Flag  # nobody is, to one who sees all
    is_shielded: Flag
    # Known only of the viewpoint's own.
    is_idle: Flag
    output: Single  # how far a factory is with its unit


class Shot:
    kind: Tiny
    owner: Tiny
    place: Pair
    step: Pair
    flight_ticks: Short
    ticks_left: Short


class Account(NamedTuple):
    stock: float
    income: float
    demand: float


class Books(NamedTuple):
    """One player's economy."""

    metal: Account
    energy: Account
    storage: float
    upkeep: float
    overdrive: float
    starvation: float


class Standing(NamedTuple):
    """One player's line on the scoreboard."""

    team: int
    is_in: bool
    extractors: int  # an enemy's are those that have been seen
    army: float | None  # in metal, if that is known


class Frame(NamedTuple):
    tick: int
    viewpoint: Viewpoint
    figures: Table  # in the order of their slots
    blips: NDArray[Any]  # a row of x and y for each
    shots: Table
    wrecks: Table
    wreck_numbers: NDArray[np.intp]
    events: Table  # since the frame before
    sight: Mask  # by row and column
    influence: dict[str, NDArray[np.float32]]
    books: Books
    standings: tuple[Standing, ...]

    @property
    def own(self) -> Mask:
        is_own: Mask = self.figures["owner"] == self.viewpoint.seat
        return is_own

    def places(self, blend: float) -> NDArray[Any]:
        """Of the figures, so far from the tick before to this one."""
        places: NDArray[Any] = self.figures["place"] - self.figures["step"] * (1.0 - blend)
        return places

    def row_of(self, slot: int) -> int | None:
        rows = np.flatnonzero(self.figures["slot"] == slot)
        return int(rows[0]) if len(rows) else None


def points_of(table: Table) -> NDArray[Any]:
    return np.column_stack([table["x"], table["y"]])


def place_of(figure: Any) -> tuple[float, float]:
    x, y = figure["place"].tolist()
    return x, y
