"""A camp's field is a level. Each edit gives a new level, or the same one if it cannot be made."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import replace

import numpy as np

from game.errors import UserError
from game.modes.tanks.camp.marshal import FIRST_RECRUIT
from game.sim.level import KIND_NUMBERS, Level, Place

BARRACKS, WALL, TURRET, ROVER, FLAG = "start", "wall", "turret", "rover", "flag"
ENEMIES = (TURRET, ROVER)
MAX_ENEMIES = FIRST_RECRUIT - 1  # the person's slot stays empty
LARGEST = 35, 19  # that fits on the screen whole

_FLOOR = KIND_NUMBERS["floor"]
_SPAWNS = ("rival", "hive")  # what a duel and the arena need besides the start
_CORNER_INSET = 2


def pieces_of(level: Level) -> dict[Place, str]:
    marks = (BARRACKS, *ENEMIES, FLAG)
    return {place: mark for mark in marks for place in level.marks.get(mark, ())}


def enemies_in(level: Level) -> dict[Place, str]:
    return {place: mark for place, mark in pieces_of(level).items() if mark in ENEMIES}


def is_inside(level: Level, place: Place) -> bool:
    return 0 <= place[0] < level.width and 0 <= place[1] < level.height


def is_free(level: Level, place: Place) -> bool:
    is_open = is_inside(level, place) and level.walkable[place[::-1]]
    return bool(is_open) and place not in pieces_of(level)


def wall_at(level: Level, place: Place) -> list[Place]:
    """Every tile of the wall that covers a place."""
    walls = level.kinds == KIND_NUMBERS[WALL]
    places = [(column, row) for row, column in np.argwhere(walls).tolist()]
    return sorted({*places} - {*level.walled_off(place, places, walls)}) if place in places else []


def placed(level: Level, piece: str, place: Place) -> Level:
    """With a wall, an enemy or the flag on a free tile. There is only ever one flag."""
    if not is_free(level, place) or (piece in ENEMIES and len(enemies_in(level)) >= MAX_ENEMIES):
        return level
    if piece == WALL:
        return _paved(level, [place], KIND_NUMBERS[WALL])
    kept = {at: mark for at, mark in pieces_of(level).items() if not mark == piece == FLAG}
    return _with_pieces(level, kept | {place: piece})


def erased(level: Level, place: Place) -> Level:
    """Without whatever is on a tile, unless that is the barracks."""
    pieces = pieces_of(level)
    if pieces.pop(place, BARRACKS) != BARRACKS:
        return _with_pieces(level, pieces)
    if is_inside(level, place) and level.kinds[place[::-1]] != _FLOOR:
        return _paved(level, [place], _FLOOR)
    return level


def moved(level: Level, start: Place, end: Place) -> Level:
    """With the piece or the whole wall at `start` shifted to `end`, if there is room."""
    pieces = pieces_of(level)
    if start in pieces and is_free(level, end):
        pieces[end] = pieces.pop(start)
        return _with_pieces(level, pieces)
    wall = wall_at(level, start)
    cleared = _paved(level, wall, _FLOOR)
    shifted = [(column + end[0] - start[0], row + end[1] - start[1]) for column, row in wall]
    if wall and all(is_free(cleared, place) for place in shifted):
        return _paved(cleared, shifted, KIND_NUMBERS[WALL])
    return level


def for_camp(level: Level) -> Level:
    """A level with only the marks that the camp uses. Raises `UserError` if it does not fit."""
    if level.width > LARGEST[0] or level.height > LARGEST[1]:
        fault = "It must be at most {} × {} tiles.".format(*LARGEST)
    elif len(level.marks.get(BARRACKS, ())) != 1 or len(level.marks.get(FLAG, ())) > 1:
        fault = "It needs one start, and at most one flag."
    elif len(enemies_in(level)) > MAX_ENEMIES:
        fault = f"It may have at most {MAX_ENEMIES} turrets and rovers."
    else:
        return _with_pieces(level, pieces_of(level))
    raise UserError(f"{level.name} cannot be opened in the boot camp. {fault}")


def for_play(level: Level) -> Level:
    """With a rival and a hive, as near as can be to the corner furthest from the barracks."""
    start, pieces = level.marks[BARRACKS][0], pieces_of(level)
    floor = [(column, row) for row, column in np.argwhere(level.kinds == _FLOOR).tolist()]
    room = sorted({*floor} - {*pieces, *level.walled_off(start, floor, level.walkable)})
    if len(room) < len(_SPAWNS):
        raise UserError("Walls shut the barracks in, so no opponent would fit. Open a way out.")
    corner = [
        side - 1 - _CORNER_INSET if along < side / 2 else _CORNER_INSET
        for along, side in zip(start, (level.width, level.height), strict=True)
    ]
    room.sort(key=lambda place: math.dist(place, corner))
    return _with_pieces(level, pieces | dict(zip(room, _SPAWNS, strict=False)))


def _paved(level: Level, places: Iterable[Place], kind: int) -> Level:
    kinds = level.kinds.copy()
    for column, row in places:
        kinds[row, column] = kind
    return replace(level, kinds=kinds)


def _with_pieces(level: Level, pieces: Mapping[Place, str]) -> Level:
    marks = {mark: tuple(at for at in pieces if pieces[at] == mark) for mark in pieces.values()}
    return replace(level, marks=marks)
