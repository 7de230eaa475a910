"""Going where an order says, and looking where it says."""

import math

from ai.compiled import kernel
from ai.records import Grid
from game.modes.ctf.world import GLANCE, NONE, Member, Stance, Team
from game.sim.dice import roll
from game.sim.ground import Ground
from game.sim.landmarks import Signpost, way_toward
from game.sim.motion import PUSH_TICKS, push_apart, slide
from game.sim.neighbours import index_bodies
from game.sim.terrain import Tile
from game.sim.ticks import per_second, seconds
from game.sim.vectors import length, offset_from, relative_to, unit

WALK, RUN = per_second(3.0), per_second(6.0)
RADIUS = 0.4
ARRIVED = 0.7  # tiles from the goal
DWELL = seconds(1.2)  # for which a defender keeps to each of its directions

_SWIVEL = math.radians(40)  # in one glance
_SWIVEL_COS, _SWIVEL_SIN = round(math.cos(_SWIVEL), 9), round(math.sin(_SWIVEL), 9)
_GRIP = 0.5
_AT_REST = 1e-4
_STILL = 0.1  # tiles from the goal


@kernel
def steer(ground: Ground, signs: Grid[Signpost], team: Team, member: Member) -> None:
    """Set its course until the next glance."""
    order = member.order
    member.want_x = member.want_y = 0.0
    if order.stance == Stance.IDLE or order.stance == Stance.DEFEND:
        return
    distance = length(order.x - member.x, order.y - member.y)
    if distance < ARRIVED:
        if not member.arrived:
            member.arrived = True
            draw_whim(team, member)
        if order.settles:
            order.stance = Stance.DEFEND
            return
    if distance > _STILL:
        sign = signs[int(order.y), int(order.x)]
        way_x, way_y = way_toward(ground, sign, member.x, member.y, order.x, order.y)
        walks = order.stance == Stance.ATTACK or member.target != NONE
        stride = min(WALK if walks else RUN, distance / (2 * GLANCE))
        member.want_x, member.want_y = way_x * stride, way_y * stride


@kernel
def draw_whim(team: Team, member: Member) -> None:
    member.whim.x, member.whim.y = roll(team.dice), roll(team.dice)


@kernel
def look(team: Team, member: Member) -> None:
    """Turn toward its target, or else as it was told, or else the way that it is going."""
    order, x, y = member.order, member.want_x, member.want_y
    if member.target != NONE:
        enemy = team.enemies[member.target]
        x, y = enemy.x - member.x, enemy.y - member.y
    elif order.watch_count > 0 and order.stance >= Stance.ATTACK:
        turn = (team.tick // DWELL + member.number) * (order.stance == Stance.DEFEND)
        point = order.watches[turn % order.watch_count]
        x, y = point.x - member.x, point.y - member.y
    if abs(x) + abs(y) > _AT_REST:
        x, y = unit(x, y)
        ahead, right = relative_to(x, y, member.face_x, member.face_y)
        if ahead < _SWIVEL_COS:
            across = _SWIVEL_SIN if right >= 0.0 else -_SWIVEL_SIN
            x, y = offset_from(member.face_x, member.face_y, _SWIVEL_COS, across)
        member.face_x, member.face_y = x, y


@kernel
def move_team(tiles: Grid[Tile], team: Team) -> None:
    """Only team-mates jostle, so no shove tells of an enemy that has not been seen."""
    if team.tick % PUSH_TICKS == 0:
        index_bodies(team.index, team.members, team.heads, max(tiles.shape))
        push_apart(team.index, team.members, team.heads)
    for number in range(team.heads):
        member = team.members[number]
        if member.alive:
            member.vx += (member.want_x - member.vx) * _GRIP
            member.vy += (member.want_y - member.vy) * _GRIP
            if abs(member.vx) + abs(member.vy) + abs(member.push_x) + abs(member.push_y) > _AT_REST:
                slide(tiles, member)
            else:
                member.vx = member.vy = 0.0
