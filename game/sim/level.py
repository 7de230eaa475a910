"""A level: tiles and marked places, before any mode's rules apply."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from game.sim.terrain import MOVEMENT, TILE_KINDS

MAX_SIDE = 1024
KIND_NUMBERS = {name: number for number, name in enumerate(TILE_KINDS)}

Place = tuple[int, int]  # column and row, from the top left


@dataclass(frozen=True, eq=False)
class Level:
    name: str
    about: str
    kinds: NDArray[np.uint8]  # indices into TILE_KINDS, by row and column
    marks: Mapping[str, tuple[Place, ...]]  # such as "start" and "hive"; each stands on floor
    respawn: int | None = None  # seconds between waves, where a mode has them and the level says

    @property
    def width(self) -> int:
        return int(self.kinds.shape[1])

    @property
    def height(self) -> int:
        return int(self.kinds.shape[0])

    @property
    def walkable(self) -> NDArray[np.bool_]:
        return np.array([not kind.blocks & MOVEMENT for kind in TILE_KINDS.values()])[self.kinds]

    def tile_number(self, place: Place) -> int:
        return place[1] * self.width + place[0]

    def walled_off(
        self, start: Place, places: Iterable[Place], passable: NDArray[np.bool_] | None = None
    ) -> list[Place]:
        """The places that are cut off from `start`.

        Unless told what is passable, only walls count: cover can fall, and shells cross water.
        """
        passable = self.kinds != KIND_NUMBERS["wall"] if passable is None else passable
        stride = self.width + 1  # a column of wall parts each row from the next
        open_tiles = bytearray(np.pad(passable, ((0, 1), (0, 1))).tobytes())
        frontier = [start[1] * stride + start[0]]
        while frontier:
            if open_tiles[tile := frontier.pop()]:
                open_tiles[tile] = False
                frontier += tile - 1, tile + 1, tile - stride, tile + stride
        return [(column, row) for column, row in places if open_tiles[row * stride + column]]
