"""All that a person can do in a skirmish. It goes through the same commands as the bots use."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from ai.records import as_array, new_slots
from game.modes import formations
from game.modes.skirmish import orders
from game.modes.skirmish.entries import give_orders
from game.modes.skirmish.kinds import BUILDINGS, FACTORY, RECRUITS
from game.modes.skirmish.match import SkirmishMatch
from game.modes.skirmish.sites import is_buildable, snapped
from game.modes.skirmish.world import (
    FIRST_MOVER,
    MAX_SQUADS,
    NONE,
    SLOTS,
    Line,
    Order,
    Stance,
    Task,
)
from game.modes.tanks.commands import tidy_command
from game.sim.vectors import Vector, length

FLAG_RADII = (2.0, 20.0)


class Console:
    """Units are named by their slots. A method that gives orders returns how many were taken."""

    def __init__(self, match: SkirmishMatch, seat: int = 0) -> None:
        self.match, self.seat = match, seat
        self._world, self._player = match.world, match.world.players[seat]

    def move(
        self, slots: Sequence[int], goal: Vector, fight: bool = False, queued: bool = False
    ) -> int:
        """In a block. With `fight`, they stop to fight whatever they meet."""
        return self.line_up(slots, [goal], fight, queued)

    def line_up(
        self,
        slots: Sequence[int],
        line: Sequence[Vector],
        fight: bool = False,
        queued: bool = False,
    ) -> int:
        if not (slots := self._movers(slots)):
            return 0
        units, points = as_array(self._world.units)[slots], _finite(line)
        places = np.column_stack([units["x"], units["y"]])
        if len(line) > 1:
            goals = formations.along(places, points)
        else:
            goals = formations.block(places, line[0])
        return self._order(slots, Task.FIGHT if fight else Task.MOVE, goals, queued)

    def attack(self, slots: Sequence[int], enemy: int, queued: bool = False) -> int:
        """An enemy that is in sight, or a building that is remembered. The unarmed stay out."""
        reaches = as_array(self._world.kinds)["reach"][as_array(self._world.units)["kind"]]
        armed = [slot for slot in self._movers(slots) if reaches[slot] > 0]
        return self._order(armed, Task.ATTACK, self._place_of(enemy), queued, enemy)

    def assist(self, slots: Sequence[int], own: int, queued: bool = False) -> int:
        """Finish or repair one of its own, or help a factory."""
        return self._order(slots, Task.ASSIST, self._place_of(own), queued, own)

    def reclaim(self, slots: Sequence[int], place: Vector, queued: bool = False) -> int:
        return self._order(slots, Task.RECLAIM, place, queued)

    def stop(self, slots: Sequence[int]) -> int:
        return self._order(slots, Task.STOP, (0.0, 0.0), queued=False)

    def site_for(self, kind: int, place: Vector) -> tuple[Vector, bool]:
        """Where a building would stand, and whether it fits there as far as the team knows."""
        if kind not in BUILDINGS:
            raise ValueError(f"kind {kind} is no building")
        x, y = (snapped(at, int(self._world.kinds[kind].width)) for at in _finite(place).tolist())
        return (x, y), bool(is_buildable(self._world, int(self._player.team), kind, x, y))

    def build(self, slots: Sequence[int], kind: int, place: Vector, queued: bool = False) -> int:
        site, fits = self.site_for(kind, place)
        return self._order(slots, Task.BUILD, site, queued, building=kind) if fits else 0

    def recruit(self, factory: int, kind: int) -> bool:
        """Returns whether the queue had room."""
        if kind not in RECRUITS:
            raise ValueError(f"no factory makes kind {kind}")
        return orders.enqueue(self.line_of(factory), kind)

    def cancel(self, factory: int, place: int) -> None:
        """Take one out of the queue. What was spent on the first is lost."""
        if 0 <= place < self.line_of(factory).length:
            orders.dequeue(self.line_of(factory), place)

    def repeat(self, factory: int, on: bool) -> None:
        self.line_of(factory).repeats = on

    def rally(self, factory: int, place: Vector) -> None:
        line = self.line_of(factory)
        line.rally_x, line.rally_y = orders.on_open_ground(self._world, *_finite(place).tolist())

    def line_of(self, factory: int) -> Line:
        unit = self._world.units[factory]
        if not (unit.alive and unit.kind == FACTORY and unit.owner == self.seat):
            raise ValueError(f"slot {factory} holds no factory of player {self.seat}")
        return self._world.lines[factory]

    def plant_flag(self, stance: Stance, place: Vector, radius: float, heads: int) -> int | None:
        """Returns its number, or None if all of the player's flags are in use."""
        if (number := orders.spare_flag(self._player)) == NONE:
            return None
        orders.unfurl(self._player.squads[number], heads)
        self.change_flag(number, stance, place, radius, heads)
        return number

    def change_flag(
        self, number: int, stance: Stance, place: Vector, radius: float, heads: int
    ) -> None:
        """`Stance.FURLED` takes it away."""
        if number not in range(MAX_SQUADS):
            raise ValueError(f"there is no flag {number}")
        x, y, radius = _finite((*place, radius)).tolist()
        squad = self._player.squads[number]
        orders.plant(self._world, squad, stance, x, y, float(np.clip(radius, *FLAG_RADII)))
        squad.wanted = min(max(heads, 0), SLOTS)

    def take_wheel(self, slot: int | None) -> bool:
        """Drive one of its own that has a gun, or with None, let go. Returns whether it drives."""
        world, player = self._world, self._player
        if player.wheel != NONE:
            self.stop([int(player.wheel)])
            world.units[player.wheel].driven, player.wheel = False, NONE
        if slot is None or not self._movers([slot]):
            return False
        if world.kinds[world.units[slot].kind].reach > 0:
            self.stop([slot])
            world.units[slot].driven, player.wheel = True, slot
            self.drive((0.0, 0.0), (0.0, 0.0))
        return bool(player.wheel != NONE)

    def drive(self, move: Vector, aim: Vector, fire: bool = False, dash: bool = False) -> None:
        """The standing command for the wheel. `aim` goes from the unit to what it is aimed at."""
        if (slot := self._player.wheel) != NONE:
            as_array(self._world.commands)[slot] = (*_finite((*move, *aim)), fire, dash, False)
            tidy_command(self._world.commands[slot])
            self._player.wheel_reach = length(*aim)

    def delegate(self, on: bool) -> None:
        """Hand the idle workers to the player's worker tree, or take them back."""
        self._player.delegates = on

    def hand_tanks_to_pilot(self, on: bool) -> bool:
        """Returns whether they are piloted, which needs a match that has a pilot."""
        self._player.piloted = on and self.match.cockpit is not None
        return bool(self._player.piloted)

    def _movers(self, slots: Sequence[int]) -> list[int]:
        units = as_array(self._world.units)
        is_own = (units["alive"] == 1) & (units["owner"] == self.seat)
        return [int(slot) for slot in slots if FIRST_MOVER <= slot < SLOTS and is_own[slot]]

    def _place_of(self, slot: int) -> Vector:
        if slot not in range(SLOTS):
            raise ValueError(f"there is no slot {slot}")
        return self._world.units[slot].x, self._world.units[slot].y

    def _order(
        self,
        slots: Sequence[int],
        task: Task,
        goals: ArrayLike,
        queued: bool,
        target: int = NONE,
        building: int = NONE,
    ) -> int:
        slots = self._movers(slots)
        given = new_slots(Order, len(slots))
        fields = as_array(given)
        fields["task"], fields["target"], fields["building"] = task, target, building
        fields["x"], fields["y"] = _finite(goals).T
        return give_orders(self.match.worlds, self.seat, np.array(slots, np.int64), given, queued)


def _finite(numbers: ArrayLike) -> formations.Points:
    values = np.asarray(numbers, np.float64)
    if not (abs(values) < 1e9).all():
        raise ValueError(f"places and directions must be finite, not {numbers!r}")
    return values
