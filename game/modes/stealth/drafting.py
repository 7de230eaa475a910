"""Changing a level one tile at a time, as the builder does."""

from dataclasses import dataclass, field, replace

import numpy as np

from game.errors import UserError
from game.modes.stealth.site import fault_in
from game.sim.level import KIND_NUMBERS, Level, Place

_ENDS = ("start", "goal")
_MOST_UNDOS = 100


@dataclass
class Drawing:
    """A level and its past, with the preset that is set against it."""

    level: Level
    preset: str | None = None
    earlier: list[Level] = field(default_factory=list)

    def change_to(self, level: Level, is_new_step: bool = True) -> None:
        """The tiles of one stroke are one step to undo."""
        if is_new_step:
            self.earlier = [*self.earlier[-_MOST_UNDOS:], self.level]
        self.level = level

    def clear(self) -> None:
        self.change_to(blank_level())

    def undo(self) -> None:
        if self.earlier:
            self.level = self.earlier.pop()


def blank_level(width: int = 23, height: int = 15) -> Level:
    kinds = np.full((height, width), KIND_NUMBERS["floor"], np.uint8)
    marks = {"start": ((1, height // 2),), "goal": ((width - 2, height // 2),)}
    return Level("Your level", "Laid out in the builder.", kinds, marks)


def placed(level: Level, piece: str, place: Place) -> Level:
    """With a kind of tile or a mark at a place. It is the same level if that changes nothing.

    The start and the goal move, and nothing covers them. A level that could not be played is
    refused.
    """
    column, row = place
    there = next((mark for mark, places in level.marks.items() if place in places), None)
    kind = KIND_NUMBERS.get(piece, KIND_NUMBERS["floor"])
    is_bare = there is None and piece in KIND_NUMBERS and level.kinds[row, column] == kind
    if there in (piece, *_ENDS) or is_bare:
        return level
    kinds = level.kinds.copy()
    kinds[row, column] = kind
    marks = {mark: tuple(at for at in old if at != place) for mark, old in level.marks.items()}
    if piece not in KIND_NUMBERS:
        marks[piece] = (place,) if piece in _ENDS else (*marks.get(piece, ()), place)
    changed = replace(level, kinds=kinds, marks={mark: at for mark, at in marks.items() if at})
    if fault := fault_in(changed):
        raise UserError(fault)
    return changed
