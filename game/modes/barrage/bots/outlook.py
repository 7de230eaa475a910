"""What a bot makes of the field before it decides. All of it is on a person's screen too."""

import math

from ai.compiled import kernel
from game.modes.barrage.records import ENEMIES, WARNING_TICKS, Hazard, Siege
from game.modes.tanks.perception import NO_TANK, enemies_of, lock_on
from game.modes.tanks.world import ORANGE, Tank, World
from game.sim.ground import Ground
from game.sim.neighbours import first, rest
from game.sim.rays import cast_ray, is_clear
from game.sim.terrain import MOVEMENT, SIGHT, STEP_COLUMNS, STEP_ROWS
from game.sim.ticks import seconds
from game.sim.vectors import length

FURTHEST_HAZARD = 8.0
WAYS = 4  # east, south, west and north, as the terrain numbers them
STILL = WAYS

_HORIZON_TICKS = float(seconds(1))
_LONGEST_STEP = 1.8  # tiles that a move is taken to last


@kernel
def look_round(world: World, ground: Ground, siege: Siege, tank: Tank) -> None:
    """Note the hazards and who is in sight, and keep to the last target while it stays in sight."""
    siege.hazard_count, enemy = 0, world.sides[ORANGE]
    for index in range(enemy.shell_count):
        shell = enemy.shells[index]
        if _note(siege, tank, shell.x, shell.y, shell.vx, shell.vy, shell.radius):
            dx, dy = shell.vx * _HORIZON_TICKS, shell.vy * _HORIZON_TICKS
            clear = cast_ray(ground.tiles, shell.x, shell.y, dx, dy, SIGHT)[0]
            siege.hazards[siege.hazard_count - 1].ticks *= clear
    for slot in range(1, world.tank_count):
        other = world.tanks[slot]
        siege.in_sight[slot] = False
        if other.alive:
            siege.in_sight[slot] = is_clear(ground.tiles, tank.x, tank.y, other.x, other.y, SIGHT)
            _note(siege, tank, other.x, other.y, other.vx, other.vy, other.radius)
    for index in range(siege.arrived, ENEMIES):
        due = siege.arrivals[index]
        wait = due.tick - world.tick
        if wait > WARNING_TICKS:
            break
        x, y, radius = due.x - due.vx * wait, due.y - due.vy * wait, world.chassis[due.kind].radius
        _note(siege, tank, x, y, due.vx, due.vy, radius)
    lock_on(world, ground, tank, int(tank.target) if siege.in_sight[tank.target] else NO_TANK)


@kernel
def _note(
    siege: Siege, tank: Tank, x: float, y: float, vx: float, vy: float, radius: float
) -> bool:
    distance = length(x - tank.x, y - tank.y)
    if distance > FURTHEST_HAZARD:
        return False
    hazard = siege.hazards[siege.hazard_count]
    siege.hazard_count += 1
    hazard.dx, hazard.dy, hazard.vx, hazard.vy = x - tank.x, y - tank.y, vx, vy
    hazard.distance, hazard.touch, hazard.ticks = distance, radius + tank.radius, _HORIZON_TICKS
    return True


@kernel
def in_sight_at(world: World, siege: Siege, tank: Tank, sign: float) -> int:
    """The closest enemy in sight with a `sign` of 1, and the furthest with -1. Or `NO_TANK`."""
    found, least, others = NO_TANK, math.inf, enemies_of(world, tank)
    while others:
        other = world.tanks[first(others)]
        others = rest(others)
        distance = sign * length(other.x - tank.x, other.y - tank.y)
        if siege.in_sight[other.slot] and distance < least:
            found, least = int(other.slot), distance
    return found


@kernel
def room(ground: Ground, tank: Tank, way: int) -> float:
    """How far it can drive one way, up to the length of a move."""
    way_x, way_y, reach = STEP_COLUMNS[way], STEP_ROWS[way], _LONGEST_STEP + tank.radius
    clear, half = 1.0, 0.6 * tank.radius  # it slides round a corner that is further out
    for side in (-half, half):
        x, y = tank.x - way_y * side, tank.y + way_x * side
        clear = min(clear, cast_ray(ground.tiles, x, y, way_x * reach, way_y * reach, MOVEMENT)[0])
    return max(clear * reach - tank.radius, 0.0)


@kernel
def risk(
    world: World, ground: Ground, siege: Siege, tank: Tank, way: int, radius: float, margin: float
) -> float:
    """Of driving one way and then stopping, from the hazards within `radius`. 1 is a graze."""
    chassis, vx, vy, driving = world.chassis[tank.kind], 0.0, 0.0, 0.0
    if way != STILL:
        vx, vy = STEP_COLUMNS[way] * chassis.speed, STEP_ROWS[way] * chassis.speed
        driving = room(ground, tank, way) / chassis.speed
    # Easing into a velocity ends on the same path as taking it at once from further back.
    lag = (1.0 - chassis.grip) / chassis.grip
    x, y, total = (tank.vx - vx) * lag, (tank.vy - vy) * lag, 0.0
    for index in range(siege.hazard_count):
        it = siege.hazards[index]
        if it.distance < radius:
            moving = min(driving, it.ticks)
            miss, ticks = _pass(it.dx - x, it.dy - y, it.vx - vx, it.vy - vy, moving)
            dx, dy = it.dx - x + (it.vx - vx) * moving, it.dy - y + (it.vy - vy) * moving
            later_miss, later = _pass(dx, dy, it.vx, it.vy, it.ticks - moving)
            if later_miss < miss:
                miss, ticks = later_miss, moving + later
            closeness = max((it.touch + margin - miss) / margin, 0.0)
            total += closeness * closeness / (1.0 + (ticks / 12.0) ** 2)
    return total


@kernel
def miss_of(hazard: Hazard) -> float:
    """By how much it would miss a tank that stood still. Less than 0 is a hit."""
    return _pass(hazard.dx, hazard.dy, hazard.vx, hazard.vy, hazard.ticks)[0] - hazard.touch


@kernel
def _pass(dx: float, dy: float, vx: float, vy: float, ticks: float) -> tuple[float, float]:
    """How near something comes within so many ticks, and when."""
    when = min(max(-(dx * vx + dy * vy) / (vx * vx + vy * vy + 1e-12), 0.0), ticks)
    return length(dx + vx * when, dy + vy * when), when
