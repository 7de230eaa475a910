"""What the screen needs of each slot that the rules do not keep: its last step, and its turning."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ai.records import as_array
from game.modes.skirmish.kinds import CARETAKER, EXTRACTOR, RADAR
from game.modes.skirmish.world import NONE, SLOTS, World
from game.sim.neighbours import PAGE_SIZE
from game.sim.ticks import seconds

_HULL_EASE, _TURRET_EASE = 0.25, 0.55  # the share of a turn that is made in a tick
_LEAST_SPEED = 0.015  # tiles a tick; any slower is only jostling
_AIMING_TICKS = seconds(1)
_SPIN = 4.0  # degrees a tick


class Poses:
    def __init__(self, world: World) -> None:
        self._world = world
        self.places, self.steps = np.zeros((2, SLOTS, 2), np.float32)
        self.hulls, self.turrets = np.zeros((2, SLOTS), np.float32)  # degrees
        self._serials = np.zeros(SLOTS, np.int32)
        self.follow()

    def follow(self) -> None:
        world = self._world
        used = slice(world.low_page * PAGE_SIZE, world.high_page * PAGE_SIZE)
        units, hulls, turrets = as_array(world.units)[used], self.hulls[used], self.turrets[used]
        is_new = units["serial"] != self._serials[used]
        places = np.column_stack([units["x"], units["y"]])
        self.steps[used] = (places - self.places[used]) * ~is_new[:, None]
        self.places[used], self._serials[used] = places, units["serial"]

        aims = _bearings(units["aim_x"], units["aim_y"])
        hulls[is_new] = turrets[is_new] = aims[is_new]
        is_moving = abs(units["vx"]) + abs(units["vy"]) > _LEAST_SPEED
        hulls += _turn(hulls, _bearings(units["vx"], units["vy"])) * _HULL_EASE * is_moving
        has_fired = (units["target"] != NONE) & (world.tick < units["ready_at"] + _AIMING_TICKS)
        is_aiming = has_fired | (units["driven"] == 1) | (units["kind"] >= EXTRACTOR)
        goals = np.where(is_aiming, aims, hulls)
        cranes = np.flatnonzero((units["kind"] == CARETAKER) & (units["working_on"] != NONE))
        goals[cranes] = _bearings(*(self.places[units["working_on"][cranes]] - places[cranes]).T)
        spins = (units["kind"] == EXTRACTOR) | (units["kind"] == RADAR)
        turrets += np.where(spins, _SPIN, _turn(turrets, goals) * _TURRET_EASE)


def _bearings(dx: NDArray[Any], dy: NDArray[Any]) -> NDArray[Any]:
    degrees: NDArray[Any] = np.degrees(np.arctan2(dy, dx, dtype=np.float32))
    return degrees


def _turn(start: NDArray[Any], end: NDArray[Any]) -> NDArray[Any]:
    """The shorter way round."""
    turn: NDArray[Any] = end - start - 360 * np.rint((end - start) / 360)
    return turn
