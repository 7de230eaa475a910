"""What every tank makes of the field before it decides. All of it is on a person's screen too."""

import math

import numpy as np

from ai.compiled import kernel
from game.modes.tanks.brains import DECISION_TICKS, Ledger
from game.modes.tanks.guns import SHELL_RADIUS
from game.modes.tanks.world import Tank, World
from game.sim.ground import Ground
from game.sim.neighbours import first, rest
from game.sim.rays import cast_ray
from game.sim.terrain import SIGHT
from game.sim.ticks import seconds
from game.sim.vectors import length, relative_to

NO_TANK = -1
_SHELL_HORIZON_TICKS = seconds(1)
_IMPACT_TICKS = seconds(0.2)
_SHELL_BERTH = 1.4
_MINE_BERTH = 2.4


@kernel
def enemies_of(world: World, tank: Tank) -> np.uint64:
    return world.index[0].teams[1 - tank.team]


@kernel
def nearest(world: World, tank: Tank, members: np.uint64) -> int:
    """The slot of the nearest of a set of tanks, or `NO_TANK`."""
    found, least = NO_TANK, math.inf
    while members:
        other = world.tanks[first(members)]
        members = rest(members)
        squared = (other.x - tank.x) ** 2 + (other.y - tank.y) ** 2
        if squared < least:
            found, least = int(other.slot), squared
    return found


@kernel
def lock_on(world: World, ground: Ground, tank: Tank, slot: int) -> None:
    """Take a target. With `NO_TANK`, it goes on looking at where the last one fell."""
    if slot != NO_TANK:
        tank.target = slot
    target = world.tanks[tank.target]
    dx, dy = target.x - tank.x, target.y - tank.y
    distance = tank.target_distance = length(dx, dy) + 1e-9
    tank.bearing_x, tank.bearing_y = dx / distance, dy / distance
    tank.target_in_sight = tank.target_behind_cover = False
    if slot != NO_TANK and distance < world.chassis[tank.kind].shell_range:
        clear, column, row = cast_ray(ground.tiles, tank.x, tank.y, dx, dy, SIGHT)
        tank.target_in_sight = clear == 1.0
        tank.target_behind_cover = clear < 1.0 and ground.tiles[row, column].strength > 0


@kernel
def notice_threats(world: World, tank: Tank) -> None:
    """Sum up the enemy's shells that are on course to meet it, and its mines that are close."""
    enemy = world.sides[1 - tank.team]
    pace = 1.0 / world.chassis[enemy.kind].shell_speed
    threat = escape_x = escape_y = 0.0
    impact, touch = False, tank.radius + SHELL_RADIUS
    for index in range(enemy.shell_count):
        shell = enemy.shells[index]
        way_x, way_y = (shell.vx - tank.vx) * pace, (shell.vy - tank.vy) * pace
        ahead, right = relative_to(tank.x - shell.x, tank.y - shell.y, way_x, way_y)
        soon = max(0.0, 1.0 - ahead * pace * (1.0 / _SHELL_HORIZON_TICKS)) * (ahead > 0.0)
        danger = soon * max(0.0, 1.0 - abs(right) * (1.0 / _SHELL_BERTH))
        threat += danger
        impact |= (soon > 1.0 - _IMPACT_TICKS / _SHELL_HORIZON_TICKS) & (abs(right) < touch)
        escape_x -= way_y * math.copysign(danger, right)
        escape_y += way_x * math.copysign(danger, right)
    for index in range(enemy.mine_count):
        dx, dy = tank.x - enemy.mines[index].x, tank.y - enemy.mines[index].y
        if dx * dx + dy * dy < _MINE_BERTH**2:
            distance = length(dx, dy) + 1e-9
            danger = 1.0 - distance / _MINE_BERTH
            escape_x += 2.0 * danger * dx / distance
            escape_y += 2.0 * danger * dy / distance
    tank.threat, tank.escape_x, tank.escape_y = threat, escape_x, escape_y
    tank.impact = impact


@kernel
def record_conduct(world: World, tank: Tank, ledger: Ledger) -> None:
    """Add one decision's worth of how a tank stands toward its target."""
    target = world.tanks[tank.target]
    facing, aside = relative_to(tank.turret_x, tank.turret_y, tank.bearing_x, tank.bearing_y)
    leaving, crossing = relative_to(target.vx, target.vy, tank.bearing_x, tank.bearing_y)
    engaged = DECISION_TICKS * tank.target_in_sight
    own_pace = engaged / world.chassis[tank.kind].speed
    target_pace = engaged / world.chassis[world.sides[target.team].kind].speed
    ledger.ticks += DECISION_TICKS
    ledger.facing += DECISION_TICKS * facing
    ledger.in_sight += engaged
    ledger.distance += engaged * tank.target_distance
    ledger.speed += own_pace * length(tank.vx, tank.vy)
    ledger.orbit -= own_pace * relative_to(tank.vx, tank.vy, tank.bearing_x, tank.bearing_y)[1]
    ledger.ahead -= target_pace * leaving
    ledger.lead += target_pace * crossing * aside * (facing > 0.0)
