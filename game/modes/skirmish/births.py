"""Bringing a unit or a building into the world."""

from ai.compiled import kernel
from game.modes.skirmish.kinds import COMMANDER, EXTRACTOR
from game.modes.skirmish.members import enrol
from game.modes.skirmish.world import BUILDING_PAGES, MOVER_PAGES, NONE, Player, World
from game.sim.dice import roll
from game.sim.neighbours import PAGE_SIZE, first, only

_LONG_AGO = -10_000
_COMMANDER_GIVE = 0.2
SITE_HEALTH = 0.1  # the share that a building has when it is founded


@kernel
def cap_on(world: World, pages: int) -> int:
    """The most that one player may have, of `MOVER_PAGES` or of `BUILDING_PAGES`."""
    return pages // world.player_count * PAGE_SIZE


@kernel
def _free_slot(world: World, player: Player, moves: bool) -> int:
    """The player's first. A fallen building that is still remembered is given up last."""
    spare = NONE
    for turn in range((MOVER_PAGES if moves else BUILDING_PAGES) // world.player_count):
        away = player.number + turn * world.player_count
        page = BUILDING_PAGES + away if moves else BUILDING_PAGES - 1 - away
        free = ~world.index[page].living
        if free:
            spare = page * PAGE_SIZE + first(free)
        for team in range(world.team_count):
            free &= ~world.teams[team].remembered[page]
        if free:
            return page * PAGE_SIZE + first(free)
    return spare


@kernel
def bring_forth(world: World, player: Player, kind: int, x: float, y: float) -> int:
    """Returns the newcomer's slot, or `NONE` at the cap. A building starts as a bare site."""
    moves, numbers = kind < EXTRACTOR, world.kinds[kind]
    slot = _free_slot(world, player, moves)
    if slot == NONE:
        return NONE
    page, bit = slot // PAGE_SIZE, only(slot % PAGE_SIZE)
    world.low_page, world.high_page = min(world.low_page, page), max(world.high_page, page + 1)
    world.index[page].living |= bit
    for team in range(world.team_count):
        world.teams[team].remembered[page] &= ~bit
        world.units[slot].betrayed_until[team] = 0
    enrol(player.movers if moves else player.buildings, slot)
    player.births += 1

    unit = world.units[slot]
    unit.slot, unit.serial, unit.kind, unit.alive = slot, player.births, kind, True
    unit.owner, unit.team = player.number, player.team
    unit.x = unit.post_x = unit.last_x = x
    unit.y = unit.post_y = unit.last_y = y
    unit.radius, unit.give = numbers.radius, _COMMANDER_GIVE if kind == COMMANDER else 1.0
    unit.vx = unit.vy = unit.want_x = unit.want_y = unit.push_x = unit.push_y = unit.labour = 0.0
    unit.aim_x, unit.aim_y = 1.0 if 2.0 * x < world.width else -1.0, 0.0
    unit.progress, unit.health = 1.0 * moves, numbers.health * (1.0 if moves else SITE_HEALTH)
    unit.target = unit.squad = unit.working_on = unit.reclaiming = unit.skirted = NONE
    unit.order_count = unit.rank = unit.schooling = unit.stalled = unit.skirting = 0
    unit.known_to = 0
    unit.driven = unit.by_tree = unit.failed = False
    unit.wounded_at = unit.dash_at = _LONG_AGO
    unit.ready_at = unit.tended_at = world.tick
    world.clocks[slot].ticks, world.clocks[slot].luck = 0, int(roll(player.dice) * 2**31)
    return slot
