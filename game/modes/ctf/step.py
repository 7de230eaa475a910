"""One tick of capture the flag, and the ways in from Python."""

from ai.compiled import entry, kernel
from ai.records import Grid, Slots
from ai.trees.records import Forest
from game.modes.ctf.atlas import Atlas, Site
from game.modes.ctf.bots.turns import take_turn
from game.modes.ctf.combat import bury, fire, take_aim
from game.modes.ctf.flags import plant_flag, tend_flag
from game.modes.ctf.movement import look, move_team, steer
from game.modes.ctf.orders import bring_onto_ground, give_order, is_new
from game.modes.ctf.sight import look_about
from game.modes.ctf.spawning import keep_shields, send_wave
from game.modes.ctf.world import GLANCE, LONG_AGO, TURN, FlagState, Team, World
from game.modes.outcome import Outcome
from game.sim.ground import Ground
from game.sim.landmarks import Signpost
from game.sim.vectors import length


@entry
def advance(
    worlds: Slots[World],
    ground: Ground,
    signs: Grid[Signpost],
    atlases: Slots[Atlas],
    forest: Forest,
    ticks: int,
) -> None:
    world = worlds[0]
    blue, orange = world.teams[0], world.teams[1]
    for _ in range(min(ticks, world.last_tick - world.tick)):
        if world.tick % GLANCE == 0:
            look_about(ground.tiles, blue, orange)
            for side in range(2):
                take_aim(world.teams[side], world.teams[1 - side])
            blue_hit, orange_hit = fire(world, orange, blue), fire(world, blue, orange)
            if blue_hit | orange_hit:
                bury(blue, orange, blue_hit)
                bury(orange, blue, orange_hit)
            for side in range(2):
                tend_flag(world, world.teams[1 - side], world.teams[side], atlases[side])
            for side in range(2):
                team = world.teams[side]
                if team.is_bot and world.tick % TURN == 0:
                    take_turn(signs, atlases[side], team, forest)
                keep_shields(team, atlases[side])
                for number in range(team.heads):
                    member = team.members[number]
                    if member.alive:
                        steer(ground, signs, team, member)
                        look(team, member)
                        world.member_ticks += GLANCE
                _note_approach(team, atlases[side])
        world.tick += 1
        for side in range(2):
            team = world.teams[side]
            move_team(ground.tiles, team)
            _tell_time(world, team)
            if team.ticks_since_wave == 0:
                send_wave(world, team, world.teams[1 - side], atlases[side])
    if world.tick >= world.last_tick:
        world.outcome = Outcome.WIN if blue.score > orange.score else Outcome.LOSS
        if blue.score == orange.score:
            world.outcome = Outcome.DRAW


@entry
def kick_off(worlds: Slots[World], atlases: Slots[Atlas]) -> None:
    world = worlds[0]
    for side in range(2):
        team, enemies = world.teams[side], world.teams[1 - side]
        stand = atlases[side].stations[Site.OWN_FLAG.value]
        team.fall.tick = LONG_AGO
        _tell_time(world, team)
        plant_flag(world, team, enemies, stand.x, stand.y)
        send_wave(world, team, enemies, atlases[side])


@entry
def give_wishes(worlds: Slots[World], signs: Grid[Signpost], side: int, chosen: int) -> None:
    """A person's orders: to each of the living whose bit is `chosen`, the one in its `wish`."""
    team = worlds[0].teams[side]
    for number in range(team.heads):
        member = team.members[number]
        if member.alive and chosen >> number & 1:
            bring_onto_ground(signs, member.wish)
            give_order(team, member, member.wish, is_new(member, member.wish))
            member.by_hand, team.last_order_at = True, team.tick


@kernel
def _tell_time(world: World, team: Team) -> None:
    team.tick, team.ticks_left = world.tick, world.last_tick - world.tick
    team.ticks_since_wave = world.tick % world.wave_ticks
    team.ticks_to_wave = world.wave_ticks - team.ticks_since_wave


@kernel
def _note_approach(team: Team, atlas: Atlas) -> None:
    """Half is for having the flag, and half for the way home with it."""
    if team.enemy_flag.state == FlagState.CARRIED:
        flag, stand = team.enemy_flag, atlas.stations[Site.ENEMY_FLAG.value]
        left = length(atlas.home.x - flag.x, atlas.home.y - flag.y)
        whole = length(atlas.home.x - stand.x, atlas.home.y - stand.y)
        team.approach = max(team.approach, 0.5, 1.0 - 0.5 * left / whole)
