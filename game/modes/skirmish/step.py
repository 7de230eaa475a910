"""One tick of a skirmish. Play, training, tests and benchmarks all run this."""

from ai.compiled import entry
from ai.records import Grid, Slots
from ai.trees.records import Forest
from game.modes.outcome import Outcome
from game.modes.skirmish.bots.intelligence import find_intruders
from game.modes.skirmish.bots.strategy import choose_phases
from game.modes.skirmish.bots.turns import take_turn
from game.modes.skirmish.census import record_sample, take_census
from game.modes.skirmish.clock import (
    BEAT,
    DECISION_TICKS,
    SAMPLE_TICKS,
    STRATEGY_TICKS,
    SURVEY_TICKS,
)
from game.modes.skirmish.conduct import conduct_buildings, conduct_movers
from game.modes.skirmish.deaths import clear_the_fallen
from game.modes.skirmish.economy import run_economy
from game.modes.skirmish.fog import look_around, take_stock
from game.modes.skirmish.gunnery import fly_shells, man_guns
from game.modes.skirmish.influence import draw_influence
from game.modes.skirmish.movement import move_all
from game.modes.skirmish.recruitment import turn_out
from game.modes.skirmish.referee import referee
from game.modes.skirmish.squads import muster_squads
from game.modes.skirmish.targeting import weigh_targets
from game.modes.skirmish.world import BUILDING_PAGES, FIRST_MOVER, World
from game.sim.ground import Ground
from game.sim.motion import PUSH_TICKS, push_apart
from game.sim.neighbours import PAGE_SIZE, index_bodies
from game.sim.terrain import Tile


@entry
def advance(
    worlds: Slots[World], ground: Ground, tiles: Grid[Tile], forest: Forest, ticks: int
) -> None:
    """Run the one world in `worlds` for this many ticks, or until its match is decided.

    `ground` is the bare terrain, and `tiles` has the buildings on it. All of a tick is written out
    here, because numba compiles a kernel again inside each kernel that calls it.
    """
    world = worlds[0]
    players, span = world.players[: world.player_count], max(world.width, world.height)
    for _ in range(ticks):
        if world.outcome != Outcome.UNDECIDED:
            return
        if world.buildings_changed:
            world.buildings_changed, start = False, world.low_page * PAGE_SIZE
            pages = world.index[world.low_page : BUILDING_PAGES]
            index_bodies(pages, world.units[start:], FIRST_MOVER - start, span)
        if world.tick % PUSH_TICKS == 0:
            pages, movers = world.index[BUILDING_PAGES : world.high_page], world.units[FIRST_MOVER:]
            index_bodies(pages, movers, len(pages) * PAGE_SIZE, span)
            push_apart(pages, movers, len(pages) * PAGE_SIZE)

        if world.tick % BEAT == 0:
            for team in range(world.team_count):
                look_around(world, team)
                take_stock(world, team)
                weigh_targets(world, world.teams[team])
                if world.tick % SURVEY_TICKS == 0:
                    draw_influence(world, team)
            for player in players:
                take_census(world, player)
            for player in players:
                muster_squads(world, player)
                if world.tick % SAMPLE_TICKS == 0:
                    record_sample(world, player)
                if world.tick % STRATEGY_TICKS == 0:
                    choose_phases(player)
                if world.tick % DECISION_TICKS == 0 and player.standing and player.delegates:
                    find_intruders(world, player)
                    take_turn(world, player, forest)
            world.gunners.length = 0
            for turn in range(len(players)):
                # Whoever acts first wins a race for a site, so that goes round.
                player = players[(turn + world.tick // BEAT) % len(players)]
                conduct_movers(world, ground, tiles, player)
                conduct_buildings(world, ground.tiles, player)
                run_economy(world, player)
            for player in players:
                turn_out(world, player)

        man_guns(world)
        fly_shells(world, ground.tiles)
        if world.casualties > 0:
            clear_the_fallen(world, tiles)
        for player in players:
            move_all(world, tiles, player)
            world.mover_ticks += player.movers.length
            world.building_ticks += player.buildings.length
        world.tick += 1
        referee(world)
