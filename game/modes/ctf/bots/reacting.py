"""Blocks that answer what the team has seen and heard. Most change how a task is done."""

from ai.compiled import kernel
from ai.trees.leaves import Leaves
from game.modes.ctf.atlas import Atlas
from game.modes.ctf.bots.spans import Moments, Share, Tiles
from game.modes.ctf.bots.wishes import amend, can_fight, enemies_alive, nearest_enemy, send
from game.modes.ctf.combat import RANGE
from game.modes.ctf.orders import copy_order
from game.modes.ctf.sight import is_in_cone
from game.modes.ctf.world import NONE, Stance, Team
from game.sim.ticks import TICKS_PER_SECOND
from game.sim.vectors import length, offset_from, unit

REACTING = Leaves()

_SIDESTEP = 5.0


@REACTING.action()
@kernel
def face_threat(team: Team, reach: Tiles = 20.0, memory: Moments = 3.0) -> None:
    """Each looks at the nearest enemy seen within `reach` and `memory`. Chargers attack."""
    for number in range(team.heads):
        member = team.members[number]
        threat = nearest_enemy(team, member, reach, memory) if can_fight(member) else NONE
        if threat != NONE:
            stance, enemy = max(member.wish.stance, Stance.ATTACK.value), team.enemies[threat]
            amend(team, member, stance, enemy.x, enemy.y)


@REACTING.action()
@kernel
def stand_ground(team: Team, reach: Tiles = 22.0, memory: Moments = 1.0) -> None:
    """Each stops to defend against the nearest enemy, if that is on the move toward it."""
    for number in range(team.heads):
        member = team.members[number]
        threat = nearest_enemy(team, member, reach, memory) if can_fight(member) else NONE
        if threat != NONE:
            enemy = team.enemies[threat]
            dx, dy = member.x - enemy.x, member.y - enemy.y
            if enemy.moving and dx * enemy.face_x + dy * enemy.face_y > 0.0:
                amend(team, member, Stance.DEFEND.value, enemy.x, enemy.y)


@REACTING.action()
@kernel
def face_fallen(team: Team, reach: Tiles = 15.0, memory: Moments = 3.0) -> None:
    """Those within `reach` of a team-mate who has just fallen look to where the shot came from."""
    fall = team.fall
    for number in range(team.heads * (team.tick - fall.tick < memory * TICKS_PER_SECOND)):
        member = team.members[number]
        if can_fight(member) and length(fall.x - member.x, fall.y - member.y) < reach:
            stance = max(member.wish.stance, Stance.ATTACK.value)
            amend(team, member, stance, fall.from_x, fall.from_y)


@REACTING.action()
@kernel
def hunt(team: Team, reach: Tiles = 20.0, memory: Moments = 5.0, care: Tiles = 18.0) -> None:
    """Those on the move go after the nearest enemy seen within `reach` and `memory`."""
    for number in range(team.heads):
        member = team.members[number]
        if can_fight(member) and not (member.carrying or member.wish.stance == Stance.DEFEND):
            prey = nearest_enemy(team, member, reach, memory)
            if prey != NONE:
                task = member.wish.task
                send(team, member, member.wish, team.enemies[prey].x, team.enemies[prey].y, care)
                member.wish.task = task


@REACTING.action()
@kernel
def evade(team: Team, margin: Tiles = 5.0, memory: Moments = 5.0) -> None:
    """Those on the move sidestep out of a standing enemy's view, `margin` tiles short of range."""
    for number in range(team.heads):
        member = team.members[number]
        if member.alive and Stance.IDLE < member.wish.stance < Stance.DEFEND:
            threat = nearest_enemy(team, member, RANGE + margin, memory)
            enemy = team.enemies[max(threat, 0)]
            dx, dy = member.x - enemy.x, member.y - enemy.y
            is_watched = not enemy.moving and is_in_cone(enemy.face_x, enemy.face_y, dx, dy)
            if threat != NONE and is_watched and length(dx, dy) > RANGE:
                side = 1.0 if dy * enemy.face_x - dx * enemy.face_y >= 0.0 else -1.0
                away_x, away_y = unit(dx, dy)
                step_x, step_y = offset_from(away_x, away_y, 1.0, side * _SIDESTEP)
                member.wish.x, member.wish.y = member.x + step_x, member.y + step_y
                member.wish.block = team.block


@REACTING.action()
@kernel
def hurry(team: Team, left: Share = 0.2) -> None:
    """With no more than `left` of the enemy alive, attackers charge."""
    for number in range(team.heads * (enemies_alive(team) <= left * team.heads)):
        wish = team.members[number].wish
        if wish.stance == Stance.ATTACK:
            wish.stance, wish.block = Stance.CHARGE, team.block


@REACTING.action()
@kernel
def beware_spawn(atlas: Atlas, team: Team, reach: Tiles = 22.0, time: Moments = 4.0) -> None:
    """For some `time` either side of a wave, those within `reach` of the enemy spawn face it."""
    spawn, ticks = atlas.enemy_spawn, time * TICKS_PER_SECOND
    is_due = team.ticks_to_wave < ticks and enemies_alive(team) < team.heads
    for number in range(team.heads * (is_due or team.ticks_since_wave < ticks)):
        member = team.members[number]
        if can_fight(member) and length(spawn.x - member.x, spawn.y - member.y) < reach:
            amend(team, member, max(member.wish.stance, Stance.ATTACK.value), spawn.x, spawn.y)


@REACTING.action()
@kernel
def follow_tree(team: Team) -> None:
    """Each does what its own behaviour tree says: the subtree called `member`."""
    for number in range(team.heads):
        member = team.members[number]
        if member.idea.stance != Stance.IDLE:
            copy_order(member.idea, member.wish)
            member.wish.task = member.wish.block = team.block
