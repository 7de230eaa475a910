"""Who sees whom. Low walls hide nothing."""

from ai.compiled import inlined, kernel
from ai.records import Grid
from game.modes.ctf.world import Member, Team
from game.sim.rays import is_clear
from game.sim.terrain import SIGHT, Tile

VIEW_DEGREES = 90
VIEW_TILES = 24.0

_MOVING = 0.02  # tiles a tick


@inlined
def is_in_cone(face_x: float, face_y: float, dx: float, dy: float) -> bool:
    """Within 45° of a direction, the part of a vector along it is the greater one."""
    return dx * face_x + dy * face_y >= abs(dy * face_x - dx * face_y)


@kernel
def look_about(tiles: Grid[Tile], blue: Team, orange: Team) -> None:
    for number in range(blue.heads):
        blue.members[number].sees = orange.members[number].sees = 0
    for ours in range(blue.heads):
        one = blue.members[ours]
        for theirs in range(orange.heads * one.alive):
            other = orange.members[theirs]
            dx, dy = other.x - one.x, other.y - one.y
            if other.alive and dx * dx + dy * dy < VIEW_TILES * VIEW_TILES:
                sees = is_in_cone(one.face_x, one.face_y, dx, dy)
                is_seen = is_in_cone(other.face_x, other.face_y, -dx, -dy)
                if (sees or is_seen) and is_clear(tiles, one.x, one.y, other.x, other.y, SIGHT):
                    if sees:
                        one.sees |= 1 << theirs
                        report(blue, other)
                    if is_seen:
                        other.sees |= 1 << ours
                        report(orange, one)


@kernel
def report(team: Team, enemy: Member) -> None:
    known = team.enemies[enemy.number]
    known.tick, known.x, known.y = team.tick, enemy.x, enemy.y
    known.face_x, known.face_y = enemy.face_x, enemy.face_y
    known.moving = abs(enemy.vx) + abs(enemy.vy) > _MOVING
    if enemy.carrying:
        team.own_flag.x, team.own_flag.y, team.own_flag.tick = enemy.x, enemy.y, team.tick
