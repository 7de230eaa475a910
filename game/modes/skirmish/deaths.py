"""Clearing the fallen away."""

from ai.compiled import kernel
from ai.records import Grid
from game.modes.skirmish.events import Happening, note
from game.modes.skirmish.members import has
from game.modes.skirmish.sites import occupy
from game.modes.skirmish.world import (
    BUILDING_PAGES,
    FIRST_MOVER,
    MAX_WRECKS,
    NONE,
    Player,
    Unit,
    World,
)
from game.sim.neighbours import NOBODY, PAGE_SIZE, only
from game.sim.terrain import Tile

WRECK_SHARE = 0.4  # of its metal


@kernel
def clear_the_fallen(world: World, tiles: Grid[Tile]) -> None:
    """All that a player owns falls with their commander."""
    world.casualties = 0
    for seat in range(world.player_count):
        player = world.players[seat]
        player.standing = player.standing and world.units[player.commander].health > 0.0
        for roll in (player.movers, player.buildings):
            kept = 0
            for at in range(roll.length):
                unit = world.units[roll.slots[at]]
                if unit.health > 0.0 and player.standing:
                    roll.slots[kept] = unit.slot
                    kept += 1
                else:
                    _destroy(world, tiles, player, unit)
            roll.length = kept
        if not player.standing:  # which everyone is told
            for page in range(BUILDING_PAGES - 1 - seat, -1, -world.player_count):
                for team in range(world.team_count):
                    world.teams[team].remembered[page] = NOBODY


@kernel
def _destroy(world: World, tiles: Grid[Tile], player: Player, unit: Unit) -> None:
    page, bit = unit.slot // PAGE_SIZE, only(unit.slot % PAGE_SIZE)
    unit.alive = False
    world.index[page].living &= ~bit
    for number in range(world.team_count):
        team = world.teams[number]
        if has(team.exposed, unit.slot):
            team.sighted[unit.owner, unit.kind] -= unit.known_to >> number & 1
            unit.known_to &= ~(1 << number)
            team.remembered[page] &= ~bit
        team.exposed[page] &= ~bit
        team.blips[page] &= ~bit
    if unit.slot < FIRST_MOVER:
        occupy(world, tiles, unit, NONE)
    if unit.slot == player.wheel:
        player.wheel = NONE
    metal = world.kinds[unit.kind].metal * unit.progress
    player.lost += metal
    wreck = world.wrecks[world.wreck_total % MAX_WRECKS]
    wreck.x, wreck.y, wreck.kind, wreck.metal = unit.x, unit.y, unit.kind, WRECK_SHARE * metal
    world.wreck_total += 1
    note(world.log, Happening.DESTROYED, unit, unit.x, unit.y, 0.0)
