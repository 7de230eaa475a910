"""What a bot works out from its team's knowledge."""

from ai.compiled import kernel
from game.modes.skirmish.kinds import EXTRACTOR, RAIDER, TANK
from game.modes.skirmish.world import BUILDING_PAGES, NONE, Player, World
from game.sim.neighbours import PAGE_SIZE, first, near, only, rest
from game.sim.vectors import Vector

ANY_SEAT = -1  # every bit is set

_INTRUSION = 6.0  # from a building or the commander
_FAR = 1e18


@kernel
def find_intruders(world: World, player: Player) -> None:
    """Weigh the enemy units near its buildings or its commander, and find the nearest to that."""
    team, commander = world.teams[player.team], world.units[player.commander]
    player.threat, least = 0.0, _FAR
    for page in range(BUILDING_PAGES, world.high_page):
        left = team.exposed[page] | team.blips[page]
        while left:
            enemy = world.units[page * PAGE_SIZE + first(left)]
            is_named = bool(team.exposed[page] & only(first(left)))
            left = rest(left)
            to_commander = (enemy.x - commander.x) ** 2 + (enemy.y - commander.y) ** 2
            intrudes = to_commander < _INTRUSION**2
            for own in range(BUILDING_PAGES - 1 - player.number, -1, -world.player_count):
                if own >= world.low_page and near(world.index[own], enemy.x, enemy.y, _INTRUSION):
                    intrudes = True
            if intrudes:
                player.threat += world.kinds[enemy.kind if is_named else TANK].power
                if to_commander < least:
                    player.threat_x, player.threat_y, least = enemy.x, enemy.y, to_commander


@kernel
def known_count(world: World, player: Player, kind: int) -> int:
    """The enemies of one kind that its team has seen, and does not know to have fallen."""
    count = 0
    for seat in range(world.player_count):
        count += world.teams[player.team].sighted[seat, kind] * world.players[seat].standing
    return count


@kernel
def enemy_army(world: World, player: Player) -> float:
    """The known enemy soldiers, in metal."""
    total = 0.0
    for kind in range(RAIDER, EXTRACTOR):
        total += known_count(world, player, kind) * world.kinds[kind].metal
    return total


@kernel
def enemy_start(world: World, player: Player, x: float, y: float, among: int) -> Vector:
    """The nearest to a point, of the standing enemies `among` some seats. The map shows starts."""
    found, least = NONE, _FAR
    for seat in range(world.player_count):
        other = world.players[seat]
        squared = (other.start_x - x) ** 2 + (other.start_y - y) ** 2
        if other.team != player.team and other.standing and among >> seat & 1 and squared < least:
            found, least = seat, squared
    return world.players[max(found, 0)].start_x, world.players[max(found, 0)].start_y


@kernel
def effective_income(player: Player) -> float:
    """Equation 4.1 of Christensen and Hoff."""
    return min(player.metal.income, player.energy.income)
