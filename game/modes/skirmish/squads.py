"""Flags gather free soldiers, and keep count of those that answer to them."""

from ai.compiled import kernel
from game.modes.skirmish.kinds import RAIDER
from game.modes.skirmish.members import nearest
from game.modes.skirmish.world import MAX_SQUADS, NONE, Player, Squad, Stance, Unit, World

_FAST = 1e9


@kernel
def muster_squads(world: World, player: Player) -> None:
    """Attack flags choose first, and may take soldiers from guard flags."""
    if count_heads(world, player) > 0 or not player.is_bot:
        for stance in (Stance.ATTACK, Stance.GUARD):
            for number in range(MAX_SQUADS):
                squad = player.squads[number]
                if squad.stance == stance and not squad.closed:
                    _fill(world, player, squad, number)
        count_heads(world, player)
    team = world.teams[player.team]
    for number in range(MAX_SQUADS):
        squad = player.squads[number]
        squad.quarry = NONE
        if squad.heads > 0 and squad.stance != Stance.RETREAT:
            squad.quarry = nearest(world, team.exposed, squad.x, squad.y, squad.radius)
            if squad.quarry == NONE and squad.stance == Stance.ATTACK:
                squad.quarry = nearest(world, team.remembered, squad.x, squad.y, squad.radius)


@kernel
def _is_free(player: Player, unit: Unit) -> bool:
    is_idle = unit.order_count == 0 and unit.slot != player.wheel
    return unit.kind >= RAIDER and unit.squad == NONE and is_idle


@kernel
def count_heads(world: World, player: Player) -> int:
    """Sum up each squad, and let go of whoever is one too many. Returns how many are free."""
    for number in range(MAX_SQUADS):
        squad = player.squads[number]
        squad.heads = squad.raiders = 0
        squad.value = squad.power = squad.fitness = squad.centre_x = squad.centre_y = 0.0
        squad.pace = _FAST
    free = 0
    for at in range(player.movers.length):
        unit = world.units[player.movers.slots[at]]
        if unit.squad != NONE:
            squad = player.squads[unit.squad]
            if squad.stance == Stance.FURLED or squad.heads >= squad.wanted:
                unit.squad, unit.post_x, unit.post_y = NONE, unit.x, unit.y
            else:
                _add(world, squad, unit)
        free += _is_free(player, unit)
    for number in range(MAX_SQUADS):
        squad = player.squads[number]
        if squad.heads > 0:
            squad.centre_x /= squad.heads
            squad.centre_y /= squad.heads
            squad.fitness /= squad.heads
    return free


@kernel
def _add(world: World, squad: Squad, unit: Unit) -> None:
    kind = world.kinds[unit.kind]
    fitness = unit.health / kind.health
    squad.heads += 1
    squad.raiders += unit.kind == RAIDER
    squad.value += kind.metal
    squad.power += kind.power * fitness
    squad.fitness += fitness
    squad.centre_x += unit.x
    squad.centre_y += unit.y
    squad.pace = min(squad.pace, kind.speed)


@kernel
def _fill(world: World, player: Player, squad: Squad, number: int) -> None:
    """The nearest first."""
    while squad.heads < squad.wanted:
        found, least = NONE, _FAST
        for at in range(player.movers.length):
            unit = world.units[player.movers.slots[at]]
            guards = unit.squad != NONE and player.squads[unit.squad].stance == Stance.GUARD
            is_spare = guards and squad.stance == Stance.ATTACK and not player.is_bot
            squared = (unit.x - squad.x) ** 2 + (unit.y - squad.y) ** 2
            if squared < least and (is_spare or _is_free(player, unit)):
                found, least = unit.slot, squared
        if found == NONE:
            return
        world.units[found].squad = number
        squad.heads += 1
