"""A network's inputs, after NERO's. Directions are relative to the turret; values are about ±1."""

from enum import IntEnum

import numpy as np

from ai.compiled import inlined
from ai.records import Slots
from game.modes.tanks.perception import enemies_of
from game.modes.tanks.world import Tank, World
from game.sim.ground import Ground
from game.sim.neighbours import first, near, only, rest
from game.sim.rays import feel
from game.sim.routes import way_to
from game.sim.terrain import ALL_EXITS, NEARBY
from game.sim.vectors import length, relative_to

ENEMY_RADAR_RANGE = 16.0
FRIEND_RADAR_RANGE = 1.8
WALL_RAY_RANGE = float(NEARBY)
_NEAR = 6.0  # the distance at which `target_near` reads 0
_RING_WARNING = 3.0


class Sensor(IntEnum):
    """Bot files name these in lower case. The order is free, except within each group of four."""

    ENEMY_FRONT = 0
    ENEMY_RIGHT = 1
    ENEMY_BACK = 2
    ENEMY_LEFT = 3
    FRIEND_FRONT = 4
    FRIEND_RIGHT = 5
    FRIEND_BACK = 6
    FRIEND_LEFT = 7
    WALL_FRONT = 8
    WALL_RIGHT = 9
    WALL_BACK = 10
    WALL_LEFT = 11
    TARGET_AHEAD = 12
    TARGET_RIGHT = 13
    TARGET_NEAR = 14
    TARGET_LEAVING = 15
    TARGET_CROSSING = 16
    TARGET_IN_SIGHT = 17
    TARGET_AIMING = 18
    ON_TARGET = 19
    ROUTE_AHEAD = 20
    ROUTE_RIGHT = 21
    INCOMING = 22
    ESCAPE_AHEAD = 23
    ESCAPE_RIGHT = 24
    RING_AHEAD = 25
    RING_RIGHT = 26
    OWN_DRIFT = 27
    OWN_HEAT = 28
    OWN_DAMAGE = 29
    TARGET_DAMAGE = 30
    IMPACT = 31


SENSORS = tuple(sensor.name.lower() for sensor in Sensor)
SENSOR_COUNT = len(SENSORS)


@inlined
def sense(world: World, ground: Ground, tank: Tank, cells: Slots[float]) -> None:
    index = world.index[0]
    friends = near(index, tank.x, tank.y, FRIEND_RADAR_RANGE - tank.radius) & index.teams[tank.team]
    friends &= ~only(tank.slot)
    _sweep(world, tank, enemies_of(world, tank), ENEMY_RADAR_RANGE, cells, Sensor.ENEMY_FRONT.value)
    _sweep(world, tank, friends, FRIEND_RADAR_RANGE, cells, Sensor.FRIEND_FRONT.value)
    _feel_walls(ground, tank, cells)
    _study_target(world, ground, tank, cells)
    _check_self(world, tank, cells)


@inlined
def _sweep(
    world: World, tank: Tank, members: np.uint64, reach: float, cells: Slots[float], front: int
) -> None:
    """A radar of four quarters, each of which reads how near its nearest tank is."""
    for quarter in range(4):
        cells[front + quarter] = 0.0
    while members:
        other = world.tanks[first(members)]
        members = rest(members)
        ahead, right = relative_to(other.x - tank.x, other.y - tank.y, tank.turret_x, tank.turret_y)
        cell = front + 2 * (ahead + right < 0.0) + (abs(right) > abs(ahead))
        cells[cell] = max(cells[cell], 1.0 - (ahead * ahead + right * right) * (1.0 / reach**2))


@inlined
def _feel_walls(ground: Ground, tank: Tank, cells: Slots[float]) -> None:
    x, y, dx, dy = tank.x, tank.y, tank.turret_x, tank.turret_y
    for quarter in range(4):
        cells[Sensor.WALL_FRONT.value + quarter] = feel(ground.tiles, x, y, dx, dy)
        dx, dy = -dy, dx


@inlined
def _study_target(world: World, ground: Ground, tank: Tank, cells: Slots[float]) -> None:
    target = world.tanks[tank.target]
    pace = 1.0 / world.chassis[world.sides[target.team].kind].speed
    ahead, right = relative_to(tank.bearing_x, tank.bearing_y, tank.turret_x, tank.turret_y)
    leaving, crossing = relative_to(target.vx, target.vy, tank.bearing_x, tank.bearing_y)
    aiming = -(target.turret_x * tank.bearing_x + target.turret_y * tank.bearing_y)
    lined_up = (ahead > 0.0) & (abs(right) * tank.target_distance < 2.0 * target.radius)
    cells[Sensor.TARGET_AHEAD.value] = ahead
    cells[Sensor.TARGET_RIGHT.value] = right
    cells[Sensor.TARGET_NEAR.value] = max(-1.0, 1.0 - tank.target_distance * (1.0 / _NEAR))
    cells[Sensor.TARGET_LEAVING.value] = leaving * pace
    cells[Sensor.TARGET_CROSSING.value] = crossing * pace
    cells[Sensor.TARGET_IN_SIGHT.value] = tank.target_in_sight
    cells[Sensor.TARGET_AIMING.value] = max(0.0, 5.0 * aiming - 4.0) * tank.target_in_sight
    cells[Sensor.TARGET_DAMAGE.value] = 1.0 - target.health / world.chassis[target.kind].health
    cells[Sensor.ON_TARGET.value] = lined_up & tank.target_in_sight
    if not tank.target_in_sight or ground.tiles[int(tank.y), int(tank.x)].exits != ALL_EXITS:
        way_x, way_y = way_to(ground, tank.x, tank.y, target.trail)
        ahead, right = relative_to(way_x, way_y, tank.turret_x, tank.turret_y)
    cells[Sensor.ROUTE_AHEAD.value], cells[Sensor.ROUTE_RIGHT.value] = ahead, right


@inlined
def _check_self(world: World, tank: Tank, cells: Slots[float]) -> None:
    chassis, bouts = world.chassis[tank.kind], world.bouts
    ahead, right = relative_to(tank.escape_x, tank.escape_y, tank.turret_x, tank.turret_y)
    cells[Sensor.INCOMING.value] = min(tank.threat, 1.0)
    cells[Sensor.IMPACT.value] = tank.impact
    cells[Sensor.ESCAPE_AHEAD.value], cells[Sensor.ESCAPE_RIGHT.value] = ahead, right
    dx, dy = bouts.ring_x - tank.x, bouts.ring_y - tank.y
    distance = length(dx, dy) + 1e-9
    alarm = min(max(1.0 - (bouts.ring_radius - distance) * (1.0 / _RING_WARNING), 0.0), 2.0)
    ahead, right = relative_to(dx, dy, tank.turret_x, tank.turret_y)
    cells[Sensor.RING_AHEAD.value] = ahead * (alarm / distance)
    cells[Sensor.RING_RIGHT.value] = right * (alarm / distance)
    drift = relative_to(tank.vx, tank.vy, tank.turret_x, tank.turret_y)[1]
    cells[Sensor.OWN_DRIFT.value] = drift / chassis.speed
    cells[Sensor.OWN_HEAT.value] = tank.heat
    cells[Sensor.OWN_DAMAGE.value] = 1.0 - tank.health / chassis.health
