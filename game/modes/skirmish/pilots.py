"""Tanks flown by a duellist: each is shown its fight as a duel, and takes the command it gives.

A skirmish tank has half a duellist's speed, reach and shell speed, so distances are doubled.
"""

from collections.abc import Iterable
from typing import Any, cast

import numpy as np

from ai.compiled import entry, kernel
from ai.records import Slots, as_array, new_grid, new_slots
from ai.trees.records import Forest, Mark
from game.modes.bot import Bot
from game.modes.skirmish.kinds import KINDS, TANK
from game.modes.skirmish.movement import DASH_COOLDOWN
from game.modes.skirmish.world import NONE, SLOTS, Unit, World
from game.modes.tanks.brains import DECISION_TICKS, Brain, Mind
from game.modes.tanks.chassis import DUELLIST, HEAVY
from game.modes.tanks.duel_match import DuelMatch
from game.modes.tanks.pool import crew_of
from game.modes.tanks.step import decide
from game.modes.tanks.world import BLUE, MAX_SHELLS, ORANGE, Tank
from game.modes.tanks.world import World as Stage
from game.sim.ground import Ground
from game.sim.level import Level
from game.sim.neighbours import index_bodies
from game.sim.snapshots import Records
from game.sim.terrain import tile_at

_SCALE = DUELLIST.shell_range / float(KINDS[TANK].reach)
_SIDE = 64
_MIDDLE = _SIDE / 2
_HEALTH = DUELLIST.health
_OPEN_FIELD = Level(
    "Cockpit", "", np.zeros((_SIDE, _SIDE), np.uint8), {"start": ((1, 1),), "rival": ((2, 2),)}
)


class Cockpit:
    def __init__(self, pilot: Bot, seats: Iterable[int], seed: int) -> None:
        self._seats = sum(1 << seat for seat in seats)
        self._duel = duel = DuelMatch(
            _OPEN_FIELD, crew_of(pilot), crew_of(Bot("", script="idle")), seed
        )
        duel.world.tank_count = 2
        duel.world.style.home_x = duel.world.style.home_y = _MIDDLE  # where a mimic always is
        for tank in duel.world.tanks[:2]:
            tank.alive, tank.kind, tank.radius = True, HEAVY, DUELLIST.radius
        duel.world.tanks[1].brain = len(duel.brains) - 1
        self._minds = new_slots(Mind, SLOTS)
        as_array(self._minds)["handedness"] = 1.0
        self._marks = cast(Any, new_grid(Mark, SLOTS, len(duel.forest.marks[0])))

    @property
    def state(self) -> tuple[Records, ...]:
        return self._duel.worlds, self._minds, self._marks

    def fly(self, worlds: Slots[World], tick: int) -> int:
        """Give the piloted tanks their commands, if those are due. Returns how long they stand."""
        if tick % DECISION_TICKS == 1:  # just after a beat has chosen their targets
            duel, forest = self._duel, Forest(self._duel.forest.steps, self._marks)
            fly_tanks(
                worlds, duel.worlds, duel.ground, duel.brains, forest, self._minds, self._seats
            )
        return DECISION_TICKS - (tick - 1) % DECISION_TICKS


@entry
def fly_tanks(
    worlds: Slots[World],
    stages: Slots[Stage],
    ground: Ground,
    brains: Slots[Brain],
    forest: Forest,
    minds: Slots[Mind],
    seats: int,
) -> None:
    """`seats` has a bit for each player whose tanks this pilot flies."""
    world, stage = worlds[0], stages[0]
    stage.tick = world.tick - world.tick % DECISION_TICKS
    for player in world.players[: world.player_count]:
        if not (seats >> player.number) & 1:
            continue
        for at in range(player.movers.length):
            unit = world.units[player.movers.slots[at]]
            if not unit.driven or unit.slot == player.wheel or unit.target == NONE:
                continue
            for tank, actor in ((stage.tanks[0], unit), (stage.tanks[1], world.units[unit.target])):
                _cast(world, tank, actor, unit)
                tank.trail = tile_at(ground.tiles, tank.x, tank.y)
            _show_shells(world, stage, unit)
            index_bodies(stage.index, stage.tanks, 2, _SIDE)
            stage.minds[0] = minds[unit.slot]
            decide(stage, ground, brains, Forest(forest.steps, forest.marks[unit.slot :]))
            minds[unit.slot], world.commands[unit.slot] = stage.minds[0], stage.commands[0]


@kernel
def _cast(world: World, tank: Tank, actor: Unit, pilot: Unit) -> None:
    tank.x = min(max(_MIDDLE + (actor.x - pilot.x) * _SCALE, 1.0), _SIDE - 1.0)
    tank.y = min(max(_MIDDLE + (actor.y - pilot.y) * _SCALE, 1.0), _SIDE - 1.0)
    tank.vx, tank.vy = actor.vx * _SCALE, actor.vy * _SCALE
    tank.turret_x, tank.turret_y = actor.aim_x, actor.aim_y
    tank.health = 1 + int((_HEALTH - 1e-9) * actor.health / world.kinds[actor.kind].health)
    tank.dash_cooldown_ticks = max(actor.dash_at + DASH_COOLDOWN - world.tick, 0)


@kernel
def _show_shells(world: World, stage: Stage, pilot: Unit) -> None:
    """The enemy's that are well within its own sight."""
    side = stage.sides[ORANGE]
    side.shell_count = stage.sides[BLUE].shell_count = 0
    for shell in world.shells[: world.shell_count]:
        dx, dy = shell.x - pilot.x, shell.y - pilot.y
        is_near = max(abs(dx), abs(dy)) < world.kinds[pilot.kind].sight * 0.7
        if is_near and shell.team != pilot.team and side.shell_count < MAX_SHELLS:
            shown = side.shells[side.shell_count]
            side.shell_count += 1
            shown.x, shown.y = _MIDDLE + dx * _SCALE, _MIDDLE + dy * _SCALE
            shown.vx, shown.vy = shell.vx * _SCALE, shell.vy * _SCALE
