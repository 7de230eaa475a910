"""What blocks do to a team's wishes. Only the last wish of a turn becomes an order."""

import math

from ai.compiled import kernel
from game.modes.ctf.orders import watch
from game.modes.ctf.world import NONE, Member, Order, Stance, Team
from game.sim.ticks import TICKS_PER_SECOND
from game.sim.vectors import length

_LOYALTY = 10.0  # tiles by which those who have a task count as nearer to it


@kernel
def enlist(team: Team, share: float, x: float, y: float) -> int:
    """A bit for each of those nearest to a point, up to a `share` of the team but at least one."""
    wanted, living = max(int(share * team.heads + 0.5), 1), 0
    for number in range(team.heads):
        member = team.members[number]
        if member.alive and not (member.carrying or member.by_hand):
            living |= 1 << number
    if wanted >= team.heads:
        return living
    chosen = 0
    while wanted > 0 and chosen != living:
        best, least = NONE, math.inf
        for number in range(team.heads):
            if (living ^ chosen) >> number & 1:
                member = team.members[number]
                cost = length(member.x - x, member.y - y)
                cost -= _LOYALTY * (member.order.task == team.block)
                if cost < least:
                    best, least = number, cost
        chosen, wanted = chosen | 1 << best, wanted - 1
    return chosen


@kernel
def draft(team: Team, order: Order, stance: int, x: float, y: float) -> None:
    order.stance, order.x, order.y, order.watch_count = stance, x, y, 0
    order.settles = order.raids = False
    order.task = order.block = team.block


@kernel
def send(team: Team, member: Member, order: Order, x: float, y: float, care: float) -> None:
    """Charge toward a point, and within `care` tiles of it, attack."""
    is_near = length(x - member.x, y - member.y) < care
    draft(team, order, Stance.ATTACK.value if is_near else Stance.CHARGE.value, x, y)
    if is_near and length(x - member.x, y - member.y) > 2.0:
        watch(order, x, y)


@kernel
def amend(team: Team, member: Member, stance: int, x: float, y: float) -> None:
    """Keep to its task, but in another stance, and looking at a point."""
    wish = member.wish
    wish.stance, wish.block, wish.watch_count = stance, team.block, 0
    watch(wish, x, y)


@kernel
def can_fight(member: Member) -> bool:
    return member.alive and member.wish.stance >= Stance.CHARGE and not member.in_spawn


@kernel
def nearest_enemy(team: Team, member: Member, reach: float, memory: float) -> int:
    """Of those seen in the last `memory` seconds, within `reach` of where they were."""
    best, least, since = NONE, reach * reach, team.tick - memory * TICKS_PER_SECOND
    for number in range(team.heads):
        enemy = team.enemies[number]
        if enemy.tick >= since and enemy.alive:
            squared = (enemy.x - member.x) ** 2 + (enemy.y - member.y) ** 2
            if squared < least:
                best, least = number, squared
    return best


@kernel
def enemies_alive(team: Team) -> int:
    count = 0
    for number in range(team.heads):
        count += team.enemies[number].alive
    return count
