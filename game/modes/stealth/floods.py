"""Where an agent could be after each step. It judges levels and runs; no bot can ask it."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from game.modes.stealth.world import REACH
from game.sim.level import Place

Tiles = int  # a set, with a bit for each tile

_SIDE = 2 * REACH + 1


class Floor:
    """A margin round the map keeps a step or a guard's block from wrapping onto another row."""

    def __init__(self, walkable: NDArray[np.bool_]) -> None:
        rows, self._stride = (int(side) + 2 * REACH for side in walkable.shape)
        padded = np.zeros((rows, self._stride), np.bool_)
        padded[REACH:-REACH, REACH:-REACH] = walkable
        self._area = padded.size
        self.open: Tiles = int.from_bytes(np.packbits(padded, None, "little").tobytes(), "little")
        self._block = sum((1 << _SIDE) - 1 << row * self._stride for row in range(_SIDE))

    def tile(self, place: Place) -> Tiles:
        return 1 << (place[1] + REACH) * self._stride + place[0] + REACH

    def watched_from(self, places: Iterable[Place]) -> Tiles:
        watched = 0
        for column, row in places:
            watched |= self._block << row * self._stride + column
        return watched

    def around(self, tiles: Tiles) -> Tiles:
        """These, and those that are one step from them."""
        return tiles | tiles << 1 | tiles >> 1 | tiles << self._stride | tiles >> self._stride

    def ripples(self, source: Place, barred: Tiles = 0) -> Iterator[Tiles]:
        """The tiles that are no steps from a place, then one, and so on."""
        ring, left = self.tile(source), self.open & ~barred
        while ring := ring & left:
            yield ring
            ring, left = self.around(ring), left ^ ring

    def distance(self, start: Place, goal: Place, barred: Tiles = 0) -> int | None:
        end = self.tile(goal)
        return next((at for at, ring in enumerate(self.ripples(start, barred)) if ring & end), None)

    def grid(self, tiles: Tiles) -> NDArray[np.bool_]:
        packed = np.frombuffer(tiles.to_bytes(-(-self._area // 8), "little"), np.uint8)
        padded = np.unpackbits(packed, count=self._area, bitorder="little").view(np.bool_)
        return padded.reshape(-1, self._stride)[REACH:-REACH, REACH:-REACH]

    def fewest_steps(
        self, start: Place, goal: Place, watches: Sequence[Tiles], limit: int
    ) -> int | None:
        """Past guards who watch each of these sets in turn, over and over."""
        reached, end = self.tile(start), self.tile(goal)
        for step in range(limit):
            reached = self.around(reached) & self.open & ~watches[step % len(watches)]
            if reached & end:
                return step + 1
            reached &= ~watches[(step + 1) % len(watches)]
        return None
