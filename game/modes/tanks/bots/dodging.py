"""The action that gets a tank out of the way of shells and mines."""

import math

from ai.compiled import kernel
from ai.trees.leaves import Leaves
from game.modes.tanks.bots.steering import is_open
from game.modes.tanks.driving import DASH_TICKS
from game.modes.tanks.guns import SHELL_RADIUS
from game.modes.tanks.mines import TRIGGER_RADIUS
from game.modes.tanks.world import Tank, World
from game.sim.ground import Ground
from game.sim.vectors import length, offset_from, unit

DODGING = Leaves()

_WAYS = 12
_TURN_COS, _TURN_SIN = math.cos(math.tau / _WAYS), math.sin(math.tau / _WAYS)
_HORIZON_TICKS = 24.0
_MINE_HORIZON_TICKS = 6.0
_MARGIN = 0.3
_RESOLVE = 0.08  # the risk that it accepts so as to keep going the way that it meant to


@DODGING.action()
@kernel
def dodge(world: World, ground: Ground, tank: Tank) -> bool:
    """Bends the move so far clear of shells and mines, and dashes if no way is safe. Fails if
    nothing is in the way."""
    command = world.commands[tank.slot]
    least, doomed = _risk(world, tank, command.move_x, command.move_y)
    if least == 0.0:
        return False
    wish_x, wish_y = unit(
        command.move_x + 1e-4 * tank.turret_x, command.move_y + 1e-4 * tank.turret_y
    )
    way_x, way_y = wish_x, wish_y
    for _ in range(_WAYS):
        if is_open(ground, tank, way_x, way_y):
            risk, certain = _risk(world, tank, way_x, way_y)
            risk += _RESOLVE * (1.0 - way_x * wish_x - way_y * wish_y)
            if risk < least:
                least, doomed = risk, certain
                command.move_x, command.move_y = way_x, way_y
        way_x, way_y = offset_from(way_x, way_y, _TURN_COS, _TURN_SIN)
    command.dash = doomed
    return True


@kernel
def _risk(world: World, tank: Tank, way_x: float, way_y: float) -> tuple[float, bool]:
    """The risk of driving one way, and whether a shell would hit within the length of a dash."""
    chassis, enemy = world.chassis[tank.kind], world.sides[1 - tank.team]
    vx, vy = way_x * chassis.speed, way_y * chassis.speed
    # Easing into a velocity ends on the same path as taking it at once from further back.
    lag = (1.0 - chassis.grip) / chassis.grip
    x, y = tank.x + (tank.vx - vx) * lag, tank.y + (tank.vy - vy) * lag
    touch = tank.radius + SHELL_RADIUS
    risk, doomed = 0.0, False
    for index in range(enemy.shell_count):
        shell = enemy.shells[index]
        dx, dy, wx, wy = shell.x - x, shell.y - y, shell.vx - vx, shell.vy - vy
        squared_speed, aside = wx * wx + wy * wy, dx * wy - dy * wx
        if aside * aside > (touch + _MARGIN) ** 2 * squared_speed:
            continue
        ticks = -(dx * wx + dy * wy) / squared_speed
        if 0.0 < ticks < min(_HORIZON_TICKS, shell.ticks_left + 1.0):
            miss = length(dx + wx * ticks, dy + wy * ticks)
            risk += min(max((touch + _MARGIN - miss) / _MARGIN, 0.0), 1.5) / (1.0 + 0.1 * ticks)
            doomed |= miss < touch and ticks < DASH_TICKS
    x, y = x + vx * _MINE_HORIZON_TICKS, y + vy * _MINE_HORIZON_TICKS
    for index in range(enemy.mine_count):
        away = length(enemy.mines[index].x - x, enemy.mines[index].y - y)
        risk += 3.0 * max(0.0, TRIGGER_RADIUS + tank.radius + 2.0 * _MARGIN - away)
    return risk, doomed
