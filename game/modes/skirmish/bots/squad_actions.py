"""Where a squad can be sent. Each of these moves its flag and succeeds at once, or fails."""

from ai.compiled import kernel
from ai.trees.leaves import Leaves
from game.modes.skirmish.bots.intelligence import ANY_SEAT, enemy_start
from game.modes.skirmish.bots.spans import Heads, Ratio, Seconds, Share, Tiles
from game.modes.skirmish.influence import level_at, middle_of
from game.modes.skirmish.kinds import RAIDER
from game.modes.skirmish.members import nearest
from game.modes.skirmish.orders import plant, spare_flag, unfurl
from game.modes.skirmish.world import (
    BUILDING_PAGES,
    MAX_SQUADS,
    NONE,
    SLOTS,
    Player,
    Squad,
    Stance,
    World,
)
from game.sim.neighbours import PAGE_SIZE, first, rest
from game.sim.ticks import TICKS_PER_SECOND
from game.sim.vectors import length

SQUAD_ACTIONS = Leaves()

_WIDE, _NARROW = 6.0, 3.0  # a flag's radius
_ANYWHERE = 1e9
_SECONDS_A_TILE = 2.0  # how much staler a place must be, to be worth scouting from further away


@kernel
def keep_a_reserve(player: Player) -> None:
    """Furl the flags that have lost their squads, and see that one takes in new soldiers."""
    has_reserve = False
    for number in range(MAX_SQUADS):
        squad = player.squads[number]
        if squad.closed and squad.heads == 0:
            squad.stance = Stance.FURLED
        has_reserve |= squad.stance != Stance.FURLED and not squad.closed
    number = spare_flag(player)
    if not has_reserve and number != NONE:
        reserve = player.squads[number]
        unfurl(reserve, SLOTS)
        reserve.stance, reserve.radius = Stance.GUARD, _WIDE
        reserve.x, reserve.y = player.start_x, player.start_y


@kernel
def _send(world: World, player: Player, squad: Squad, x: float, y: float, radius: float) -> bool:
    squad.closed = squad.closed or spare_flag(player) != NONE
    plant(world, squad, Stance.ATTACK.value, x, y, radius)
    return True


@kernel
def _send_to_cell(world: World, player: Player, squad: Squad, cell: int) -> bool:
    x, y = middle_of(world, cell)
    return cell != NONE and _send(world, player, squad, x, y, 2 * _WIDE)


@SQUAD_ACTIONS.action()
@kernel
def muster(world: World, player: Player, squad: Squad, forward: Share = 0.2) -> None:
    """The reserve waits this share of the way `forward` to the enemy. Any other squad joins it."""
    to_x, to_y = enemy_start(world, player, player.start_x, player.start_y, ANY_SEAT)
    x = player.start_x + forward * (to_x - player.start_x)
    y = player.start_y + forward * (to_y - player.start_y)
    plant(world, squad, Stance.FURLED.value if squad.closed else Stance.GUARD.value, x, y, _WIDE)


@SQUAD_ACTIONS.action()
@kernel
def retreat(world: World, player: Player, squad: Squad, distance: Tiles = 12.0) -> None:
    """Falls back this `distance` toward home, without stopping to fight."""
    dx, dy = player.start_x - squad.centre_x, player.start_y - squad.centre_y
    share = min(distance / (length(dx, dy) + 1e-9), 1.0)
    x, y = squad.centre_x + dx * share, squad.centre_y + dy * share
    if not squad.closed:
        plant(world, squad, Stance.GUARD.value, x, y, _NARROW)
    elif squad.stance != Stance.RETREAT or length(squad.x - x, squad.y - y) > distance - _NARROW:
        plant(world, squad, Stance.RETREAT.value, x, y, _NARROW)


@SQUAD_ACTIONS.action()
@kernel
def defend(world: World, player: Player, squad: Squad, ratio: Ratio = 0.0) -> bool:
    """Goes for the enemy units among its side's buildings, if it has `ratio` × their power."""
    goes = player.threat > 0.0 and squad.power >= ratio * player.threat
    if goes:
        plant(world, squad, Stance.ATTACK.value, player.threat_x, player.threat_y, _WIDE)
    return goes


@SQUAD_ACTIONS.action()
@kernel
def attack_tension(world: World, player: Player, squad: Squad) -> bool:
    """Attacks where the tension with the enemy is highest."""
    return _send_to_cell(world, player, squad, world.teams[player.team].hottest)


@SQUAD_ACTIONS.action()
@kernel
def attack_vulnerable(world: World, player: Player, squad: Squad) -> bool:
    """Attacks where the vulnerability is highest: where both sides are strong, and even."""
    return _send_to_cell(world, player, squad, world.teams[player.team].frailest)


@SQUAD_ACTIONS.action()
@kernel
def attack_base(world: World, player: Player, squad: Squad) -> bool:
    """Attacks the nearest enemy building that it knows of, or else a start that it has not seen."""
    team = world.teams[player.team]
    slot = nearest(world, team.remembered, squad.centre_x, squad.centre_y, _ANYWHERE)
    x, y = enemy_start(world, player, squad.centre_x, squad.centre_y, team.unvisited)
    if slot != NONE:
        x, y = world.units[slot].x, world.units[slot].y
    return (slot != NONE or team.unvisited != 0) and _send(world, player, squad, x, y, _WIDE)


@SQUAD_ACTIONS.action()
@kernel
def attack_commander(world: World, player: Player, squad: Squad, seconds: Seconds = 10.0) -> bool:
    """Attacks where an enemy commander was seen within so many `seconds`."""
    team = world.teams[player.team]
    age = (world.tick - team.commander_seen_at) / TICKS_PER_SECOND
    is_fresh = team.commander_seen_at > 0 and age <= seconds
    return is_fresh and _send(world, player, squad, team.commander_x, team.commander_y, _NARROW)


@SQUAD_ACTIONS.action()
@kernel
def raid(world: World, player: Player, squad: Squad, ratio: Ratio = 0.6) -> bool:
    """Attacks the nearest known building whose defence is under `ratio` × the squad's power."""
    team, found, least = world.teams[player.team], NONE, _ANYWHERE
    for page in range(world.low_page, BUILDING_PAGES):
        left = team.remembered[page]
        while left:
            building = world.units[page * PAGE_SIZE + first(left)]
            left = rest(left)
            distance = length(building.x - squad.centre_x, building.y - squad.centre_y)
            defence = level_at(world, team.opponent, building.x, building.y)
            if distance < least and defence < ratio * squad.power:
                found, least = building.slot, distance
    building = world.units[max(found, 0)]
    return found != NONE and _send(world, player, squad, building.x, building.y, _NARROW)


@SQUAD_ACTIONS.action()
@kernel
def scout(world: World, player: Player, squad: Squad, ratio: Ratio = 3.0) -> bool:
    """Goes to a metal spot long unseen, whose defence is under `ratio` × the squad's power."""
    team, found, most = world.teams[player.team], NONE, -_ANYWHERE
    for number in range(world.spot_count):
        spot = world.spots[number]
        age = (world.tick - spot.seen_at[player.team]) / TICKS_PER_SECOND
        worth = age - _SECONDS_A_TILE * length(spot.x - squad.centre_x, spot.y - squad.centre_y)
        defence = level_at(world, team.opponent, spot.x, spot.y)
        if age > 1.0 and worth > most and defence < ratio * squad.power:
            found, most = number, worth
    spot = world.spots[max(found, 0)]
    return found != NONE and _send(world, player, squad, spot.x, spot.y, _NARROW)


@SQUAD_ACTIONS.action()
@kernel
def detach_raiders(world: World, player: Player, squad: Squad, heads: Heads = 3) -> bool:
    """So many `heads` of the reserve's raiders leave it, as a squad of their own."""
    number = spare_flag(player)
    if squad.closed or squad.raiders < heads or number == NONE:
        return False
    party = player.squads[number]
    unfurl(party, heads)
    _send(world, player, party, squad.x, squad.y, _NARROW)
    party.closed, party.centre_x, party.centre_y = True, squad.centre_x, squad.centre_y
    for at in range(player.movers.length):
        unit = world.units[player.movers.slots[at]]
        if unit.squad == number:  # of a squad that gave this flag up a moment ago
            unit.squad = NONE
        is_spare = unit.squad != NONE and not player.squads[unit.squad].closed
        if unit.kind == RAIDER and is_spare and party.heads < heads:
            unit.squad = number
            party.heads += 1
    party.raiders, party.fitness, party.power = heads, 1.0, heads * world.kinds[RAIDER].power
    squad.raiders -= heads
    return True
