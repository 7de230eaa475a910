"""What the screen needs from one tick, as plain copies that are quick to read."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ai.records import Grid, Slots, as_array, as_rows
from game.modes.tanks.chassis import Chassis
from game.modes.tanks.events import LOG_SIZE, Event
from game.modes.tanks.world import Blow, Bouts, Mine, Repair, Shell, Tank, Waves, World
from game.sim.terrain import Tile


@dataclass(frozen=True)
class Frame:
    tick: int
    ticks_left: int  # in an arena round
    tanks: list[Tank]  # by slot, dead ones too; `slot` and `spawned_at` together identify one
    chassis: list[Chassis]  # by `Tank.kind`
    shells: list[Shell]
    mines: tuple[list[Mine], list[Mine]]  # by team
    repairs: list[Repair]
    losses: tuple[int, int]  # by team
    waves: Waves
    bouts: Bouts
    last_blow: Blow
    tiles: NDArray[Any]  # of `Tile`, by row and column; live, because a large map is slow to copy
    events: list[Event]  # since the frame before
    event_total: int


def capture(worlds: Slots[World], tiles: Grid[Tile], before: Frame | None) -> Frame:
    world, fields = worlds[0], as_array(worlds)
    blue, orange = sides = list(world.sides)
    total = int(world.log.total)
    unseen = np.arange(max(before.event_total if before else 0, total - LOG_SIZE), total)
    mines = [as_rows(Mine, as_array(side.mines)[: side.mine_count]) for side in sides]
    return Frame(
        tick=int(world.tick),
        ticks_left=int(world.last_tick - world.tick),
        tanks=as_rows(Tank, as_array(world.tanks)[: world.tank_count]),
        chassis=as_rows(Chassis, world.chassis),
        shells=[
            shell
            for side in sides
            for shell in as_rows(Shell, as_array(side.shells)[: side.shell_count])
        ],
        mines=(mines[0], mines[1]),
        repairs=as_rows(Repair, as_array(world.repairs)[: world.repair_count]),
        losses=(int(blue.losses), int(orange.losses)),
        waves=as_rows(Waves, fields["waves"])[0],
        bouts=as_rows(Bouts, fields["bouts"])[0],
        last_blow=as_rows(Blow, fields["last_blow"])[0],
        tiles=as_array(tiles),
        events=as_rows(Event, as_array(world.log.ring)[unseen % LOG_SIZE]),
        event_total=total,
    )
