"""The fallen come back together, in waves, and are safe until they have left their spawn."""

from ai.compiled import kernel
from game.modes.ctf.atlas import Atlas
from game.modes.ctf.combat import LAGS
from game.modes.ctf.events import Happening, note
from game.modes.ctf.movement import RADIUS, draw_whim
from game.modes.ctf.world import LONG_AGO, NONE, Stance, Team, World
from game.sim.dice import roll
from game.sim.ticks import seconds
from game.sim.vectors import length, unit

SHIELD_TICKS = seconds(1)  # after leaving the spawn


@kernel
def send_wave(world: World, team: Team, enemies: Team, atlas: Atlas) -> None:
    for number in range(team.heads):
        member, start = team.members[number], atlas.starts[number]
        if not member.alive:
            member.number, member.team, member.radius, member.give = (
                number,
                team.number,
                RADIUS,
                1.0,
            )
            member.alive, member.in_spawn, member.by_hand = True, True, False
            member.x, member.y, member.vx, member.vy = start.x, start.y, 0.0, 0.0
            member.want_x = member.want_y = member.push_x = member.push_y = 0.0
            member.face_x, member.face_y = unit(
                atlas.enemy_spawn.x - start.x, atlas.enemy_spawn.y - start.y
            )
            member.target, member.lag, member.sees = NONE, LAGS[Stance.IDLE.value], 0
            member.shielded_until, member.clock.ticks = world.tick + SHIELD_TICKS, 0
            member.order.stance, member.order.watch_count, member.order.raids = (
                Stance.IDLE,
                0,
                False,
            )
            member.order.task = member.order.block = NONE
            member.leaning = roll(team.dice)
            draw_whim(team, member)
            enemies.enemies[number].alive, enemies.enemies[number].tick = True, LONG_AGO
            note(world.log, Happening.RESPAWNED, team.number, start.x, start.y)


@kernel
def keep_shields(team: Team, atlas: Atlas) -> None:
    """Going back does not bring a shield back. Nobody fires from under one in the spawn."""
    for number in range(team.heads):
        member = team.members[number]
        if member.in_spawn:
            away = length(member.x - atlas.spawn.x, member.y - atlas.spawn.y)
            member.in_spawn = away < atlas.spawn_radius and not member.carrying
            member.shielded_until = team.tick + SHIELD_TICKS
