"""A level: tiles and marked places, before any mode's rules apply."""

from collections.abc import Mapping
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
