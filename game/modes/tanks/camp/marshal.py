"""What the camp does between steps: it sends recruits out, measures them, and calls them back."""

import math

from ai.compiled import entry, kernel
from ai.records import Float, Slots
from game.modes.tanks.brains import Brain
from game.modes.tanks.perception import NO_TANK, enemies_of, nearest
from game.modes.tanks.spawning import spawn, withdraw
from game.modes.tanks.world import MAX_TANKS, ORANGE, Tank, World
from game.sim.dice import scatter
from game.sim.ground import Ground
from game.sim.routes import distance_by_road
from game.sim.terrain import centre_of, tile_at
from game.sim.ticks import seconds
from game.sim.vectors import length, unit

RECRUITS = 50
FIRST_RECRUIT = MAX_TANKS - RECRUITS  # the slots below are the enemies'
BEAT_TICKS = seconds(0.2)  # `marshal` is due this often
SORTIE_TICKS = seconds(10)
NO_FLAG = -1

_SENT_A_BEAT = 3  # they leave in a stream, which keeps them out of each other's way
_SHIELD_TICKS = seconds(2)  # time to get clear, so that a wound is its own fault
_NO_WAY = 20.0  # tiles added to the straight line, where no route exists
_WITHIN_REACH = 3.0


class Sortie:
    """One recruit's trip out from the barracks so far. Distances are by the shortest route."""

    beats: Float
    enemy_distance: Float  # this and the next four are summed over the beats
    flag_distance: Float
    straying: Float  # from the middle of the team
    speed: Float
    threat: Float  # from shells that were on course to meet it
    last_enemy_distance: Float
    last_flag_distance: Float
    reached: Float  # 1 once it has come within reach of an enemy


@entry
def marshal(
    worlds: Slots[World], ground: Ground, brains: Slots[Brain], sorties: Slots[Sortie], flag: int
) -> None:
    """One beat. `flag` is a tile, and the recruits' brains are the last in the pool."""
    world = worlds[0]
    _send_out(world, ground, brains, sorties)
    middle_x, middle_y = _middle_of_team(world)
    for recruit in range(RECRUITS):
        tank, sortie = world.tanks[FIRST_RECRUIT + recruit], sorties[recruit]
        if not tank.alive:
            continue
        sortie.beats += 1.0
        sortie.straying += length(tank.x - middle_x, tank.y - middle_y)
        sortie.speed += length(tank.vx, tank.vy)
        sortie.threat += tank.threat * (tank.shield_ticks == 0)
        if flag != NO_FLAG:
            sortie.last_flag_distance = _distance(ground, tank, flag)
            sortie.flag_distance += sortie.last_flag_distance
        enemy = nearest(world, tank, enemies_of(world, tank))
        if enemy != NO_TANK:
            distance = sortie.last_enemy_distance = _distance(
                ground, tank, world.tanks[enemy].trail
            )
            sortie.enemy_distance += distance
            sortie.reached = 1.0 if distance <= _WITHIN_REACH else sortie.reached
        if world.tick - tank.spawned_at >= SORTIE_TICKS:
            withdraw(world, tank)


@kernel
def _send_out(world: World, ground: Ground, brains: Slots[Brain], sorties: Slots[Sortie]) -> None:
    """A recruit waits until its last sortie has been reported. Each beat, another is first."""
    side, sent = world.sides[ORANGE], 0
    for turn in range(RECRUITS):
        recruit = (world.tick // BEAT_TICKS * _SENT_A_BEAT + turn) % RECRUITS
        tank = world.tanks[FIRST_RECRUIT + recruit]
        if sent < _SENT_A_BEAT and not tank.alive and sorties[recruit].beats == 0.0:
            side.next_brain = len(brains) - RECRUITS + recruit
            spawn(world, ground, brains, tank, side.start_x, side.start_y)
            # Facing any way, so that driving straight on is never the answer.
            tank.turret_x, tank.turret_y = unit(scatter(world.dice), scatter(world.dice))
            tank.shield_ticks = _SHIELD_TICKS
            sent += 1


@kernel
def _middle_of_team(world: World) -> tuple[float, float]:
    x = y = 0.0
    for slot in range(FIRST_RECRUIT, MAX_TANKS):
        tank = world.tanks[slot]
        x, y = x + tank.x * tank.alive, y + tank.y * tank.alive
    afield = max(world.sides[ORANGE].afield, 1)
    return x / afield, y / afield


@kernel
def _distance(ground: Ground, tank: Tank, goal: int) -> float:
    by_road = distance_by_road(ground, tile_at(ground.tiles, tank.x, tank.y), goal)
    x, y = centre_of(ground.tiles, goal)
    return by_road if by_road < math.inf else _NO_WAY + length(x - tank.x, y - tank.y)
