"""Shells in flight."""

import math

from ai.compiled import kernel
from ai.records import Slots
from game.modes.tanks.brains import Brain
from game.modes.tanks.chassis import LIGHT
from game.modes.tanks.damage import harm, harm_cover
from game.modes.tanks.events import Happening, note
from game.modes.tanks.world import PLAYER, Cause, Shell, Side, World
from game.sim.ground import Ground
from game.sim.projectiles import MISSED, first_struck
from game.sim.rays import cast_ray
from game.sim.terrain import SIGHT

_WIDE_MISS = 2.5
_SHORT_OF_WALL = 0.999


@kernel
def fly_shells(world: World, ground: Ground, brains: Slots[Brain], side: Side) -> None:
    for index in range(side.shell_count - 1, -1, -1):
        shell = side.shells[index]
        shell.ticks_left -= 1
        clear, column, row = cast_ray(ground.tiles, shell.x, shell.y, shell.vx, shell.vy, SIGHT)
        struck, share = first_struck(world.index, world.tanks, shell, clear, shell.spared)
        if share < 1.0:
            share *= _SHORT_OF_WALL
        shell.x += shell.vx * share
        shell.y += shell.vy * share
        target = world.tanks[shell.target]
        shell.closest = min(shell.closest, (target.x - shell.x) ** 2 + (target.y - shell.y) ** 2)
        if struck != MISSED:
            _strike(world, brains, shell, struck)
        elif clear < 1.0:
            _meet_wall(world, ground, shell, column, row)
        if shell.ticks_left <= 0:
            graze = max(0.0, 1.0 - math.sqrt(shell.closest) / _WIDE_MISS)
            brains[shell.brain].ledger.grazes += graze
            side.shell_count -= 1
            side.shells[index] = side.shells[side.shell_count]


@kernel
def _strike(world: World, brains: Slots[Brain], shell: Shell, struck: int) -> None:
    tank = world.tanks[struck]
    dx, dy = tank.x - shell.from_x, tank.y - shell.from_y
    harm(world, brains, tank, shell.damage, Cause.SHELL, shell.brain, dx, dy)
    shell.closest, shell.spared = 0.0, struck
    if not (shell.pierces and tank.kind == LIGHT):
        shell.ticks_left = 0


@kernel
def _meet_wall(world: World, ground: Ground, shell: Shell, column: int, row: int) -> None:
    note(world.log, Happening.SHELL_STOPPED, PLAYER, shell.x, shell.y, shell.vx, shell.vy)
    harm_cover(world, ground, column, row, shell.damage)
    if shell.bounces == 0:
        shell.ticks_left = 0
    elif abs(column + 0.5 - shell.x) > abs(row + 0.5 - shell.y):
        shell.vx = -shell.vx
    else:
        shell.vy = -shell.vy
    shell.bounces -= 1
