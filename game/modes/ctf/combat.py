"""One shot kills and none misses, so a fight goes to whoever is first to aim."""

import numpy as np

from ai.compiled import kernel
from game.modes.ctf.events import Happening, note
from game.modes.ctf.sight import report
from game.modes.ctf.world import GLANCE, NONE, Member, Stance, Team, World
from game.sim.dice import roll
from game.sim.ticks import seconds

RANGE = 15.0
RELOAD = seconds(0.6)
# The ticks that it takes to aim, by stance. Those who do not fire are slower still to be ready.
LAGS = np.array([seconds(lag) for lag in (1.3, 1.3, 1.0, 0.6, 0.3)], np.float64)

_STEADYING = 0.4  # the lag that it sheds each tick in a steadier stance
_NERVES = 2.0 * GLANCE  # the most ticks that luck takes off an aim, so that like seldom ties like
_TAKEN = 100.0 * RANGE * RANGE  # added to the square of the distance of a team-mate's target


@kernel
def take_aim(team: Team, enemies: Team) -> None:
    """Each keeps its target while it can, and prefers one that no team-mate has."""
    taken = 0
    for number in range(team.heads):
        member = team.members[number]
        member.lag = max(member.lag - _STEADYING * GLANCE, LAGS[member.order.stance])
        if member.target != NONE and _can_hit(team, member, enemies.members[member.target]):
            member.aim += GLANCE
            taken |= 1 << member.target
        else:
            member.target = NONE
    for number in range(team.heads):
        member = team.members[number]
        if member.target == NONE and member.sees:
            least = 2.0 * _TAKEN
            for other in range(enemies.heads):
                enemy = enemies.members[other]
                if _can_hit(team, member, enemy):
                    cost = (enemy.x - member.x) ** 2 + (enemy.y - member.y) ** 2
                    cost += _TAKEN * (taken >> other & 1)
                    if cost < least:
                        member.target, least = other, cost
            if member.target != NONE:
                member.aim = _NERVES * roll(team.dice)
                taken |= 1 << member.target


@kernel
def _can_hit(team: Team, member: Member, enemy: Member) -> bool:
    is_armed = member.order.stance >= Stance.CHARGE and team.tick >= member.ready_at
    if not (is_armed and member.sees >> enemy.number & 1) or member.in_spawn:
        return False
    is_near = (enemy.x - member.x) ** 2 + (enemy.y - member.y) ** 2 < RANGE * RANGE
    return is_near and team.tick >= enemy.shielded_until


@kernel
def fire(world: World, team: Team, enemies: Team) -> int:
    """Returns a bit for each enemy hit. None falls yet, so that neither team shoots first."""
    hit = 0
    for number in range(team.heads):
        member = team.members[number]
        if member.target != NONE and member.aim >= member.lag:
            victim, fall = enemies.members[member.target], enemies.fall
            hit |= 1 << member.target
            member.target, member.ready_at = NONE, team.tick + RELOAD
            shot = note(world.log, Happening.SHOT, team.number, member.x, member.y)
            shot.to_x, shot.to_y = victim.x, victim.y
            fall.tick, fall.x, fall.y = team.tick, victim.x, victim.y
            fall.from_x, fall.from_y = member.x, member.y
            report(enemies, member)
    return hit


@kernel
def bury(team: Team, killers: Team, hit: int) -> None:
    for number in range(team.heads):
        if hit >> number & 1:
            member = team.members[number]
            member.alive, member.target, member.order.stance = False, NONE, Stance.IDLE
            killers.kills += 1
            killers.enemies[number].alive = False
