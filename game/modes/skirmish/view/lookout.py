"""Making frames. This is the one place where fog is applied to the world."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ai.records import as_array, new_slots
from game.modes.skirmish.clock import BEAT
from game.modes.skirmish.events import LOG_SIZE, Happening
from game.modes.skirmish.influence import five_maps
from game.modes.skirmish.kinds import COMMANDER, EXTRACTOR, FACTORY
from game.modes.skirmish.shield import is_shielded
from game.modes.skirmish.view.frame import (
    COLUMNS,
    Account,
    Books,
    Figure,
    Frame,
    Mask,
    Shot,
    Standing,
    Table,
    Viewpoint,
    points_of,
)
from game.modes.skirmish.view.poses import Poses
from game.modes.skirmish.world import NONE, World

_COPIED = ("slot", "serial", "kind", "owner", "rank", "progress", "working_on", "reclaiming")
_OF_GHOSTS = {"health": 1, "progress": 1, "turret": 0, "working_on": NONE, "reclaiming": NONE}


class Lookout:
    def __init__(self, world: World) -> None:
        self._world, self._units = world, as_array(world.units)
        self._players = as_array(world.players)[: world.player_count]
        self._poses = Poses(world)
        self._events_read = int(world.log.total)
        self._last_beat: tuple[int, Viewpoint] | None = None

    def follow(self, viewpoint: Viewpoint) -> Frame:
        """Call it once after each tick."""
        self._poses.follow()
        return self.look(viewpoint)

    def look(self, viewpoint: Viewpoint) -> Frame:
        world, units = self._world, self._units
        number = int(self._players["team"][viewpoint.seat])
        team, tick = world.teams[number], int(world.tick)
        if (beat := ((tick - 1) // BEAT, viewpoint)) != self._last_beat:
            self._last_beat = beat
            self._sight = _unpacked(team.sight)[: world.height, : world.width] | viewpoint.sees_all
            self._influence = five_maps(world, team)
        friends = (units["team"] == number) | viewpoint.sees_all
        present = (units["alive"] == 1) & (friends | _unpacked(team.exposed))
        hidden = ~present & (not viewpoint.sees_all)
        figures = self._figures(present, hidden & _unpacked(team.remembered), viewpoint)
        blips = np.flatnonzero(hidden & _unpacked(team.blips))
        wrecks = as_array(world.wrecks)
        seen = np.flatnonzero((wrecks["metal"] > 0) & self._in_sight(wrecks))
        return Frame(
            tick=tick,
            viewpoint=viewpoint,
            figures=figures,
            blips=self._poses.places[blips],
            shots=self._shots(),
            wrecks=wrecks.take(seen),
            wreck_numbers=seen,
            events=self._events(number),
            sight=self._sight,
            influence=self._influence,
            books=self._books(viewpoint.seat),
            standings=self._standings(figures, number, viewpoint.sees_all),
        )

    def _figures(self, present: Mask, ghosts: Mask, viewpoint: Viewpoint) -> Table:
        seat, sees_all = viewpoint
        units, poses, slots = self._units, self._poses, np.flatnonzero(present | ghosts)
        figures = as_array(new_slots(Figure, len(slots)))
        for name in _COPIED:
            figures[name] = units[name][slots]
        figures["place"], figures["step"] = poses.places[slots], poses.steps[slots]
        figures["hull"], figures["turret"] = poses.hulls[slots], poses.turrets[slots]
        figures["health"] = units["health"][slots] / COLUMNS["health"][figures["kind"]]
        is_enemy = units["team"][slots] != self._players["team"][seat]
        figures["is_hostile"] = is_enemy & (not sees_all)
        self._add_work(figures, figures["owner"] == seat)
        for row in np.flatnonzero(figures["kind"] == COMMANDER).tolist():
            figures["is_shielded"][row] = is_shielded(self._world, self._world.units[slots[row]])
        figures["is_ghost"] = is_ghost = ghosts[slots]
        for name, unknown in _OF_GHOSTS.items():
            figures[name][is_ghost] = unknown
        return figures

    def _add_work(self, figures: Table, is_own: Mask) -> None:
        figures["is_idle"] = is_own & (self._units["order_count"][figures["slot"]] == 0)
        factories = np.flatnonzero(is_own & (figures["kind"] == FACTORY))
        lines = as_array(self._world.lines)[figures["slot"][factories]]
        figures["is_idle"][factories] = (lines["length"] == 0) & (
            figures["progress"][factories] >= 1
        )
        figures["output"][factories] = lines["progress"]

    def _shots(self) -> Table:
        shells = as_array(self._world.shells)[: self._world.shell_count]
        seen = self._in_sight(shells)
        shots = as_array(new_slots(Shot, int(seen.sum())))
        for name in ("kind", "owner", "flight_ticks", "ticks_left"):
            shots[name] = shells[name][seen]
        shots["place"] = points_of(shells)[seen]
        shots["step"] = np.column_stack([shells["vx"], shells["vy"]])[seen]
        return shots

    def _events(self, team: int) -> Table:
        """Those in sight, and whatever befalls the team's own, which a shell's end does not."""
        log = self._world.log
        first, self._events_read = self._events_read, int(log.total)
        events = as_array(log.ring)[np.arange(first, self._events_read)[-LOG_SIZE:] % LOG_SIZE]
        ours = self._players["team"][events["owner"]] == team
        known: Table = events[self._in_sight(events) | ours & (events["what"] != Happening.BURST)]
        return known

    def _in_sight(self, table: Table) -> Mask:
        height, width = self._sight.shape
        rows = table["y"].astype(int).clip(0, height - 1)
        seen: Mask = self._sight[rows, table["x"].astype(int).clip(0, width - 1)]
        return seen

    def _books(self, seat: int) -> Books:
        metal, energy, *rest = (self._players[name][seat].item() for name in Books._fields)
        return Books(Account(*metal), Account(*energy), *rest)

    def _standings(self, figures: Table, team: int, sees_all: bool) -> tuple[Standing, ...]:
        owners = figures["owner"][(figures["kind"] == EXTRACTOR) & (figures["progress"] >= 1.0)]
        held = np.bincount(owners, minlength=len(self._players)).tolist()
        columns = (self._players[name].tolist() for name in ("team", "standing", "army"))
        return tuple(
            Standing(theirs, bool(is_in), count, army if sees_all or theirs == team else None)
            for theirs, is_in, army, count in zip(*columns, held, strict=True)
        )


def _unpacked(words: Any) -> NDArray[np.bool_]:
    """A bool for each bit."""
    return np.unpackbits(as_array(words).view(np.uint8), axis=-1, bitorder="little").view(bool)
