"""The leaves of a member's own behaviour tree, which the block `followTree` obeys."""

from ai.compiled import kernel
from ai.trees.leaves import Leaves
from game.modes.ctf.atlas import Atlas, Site
from game.modes.ctf.bots.guarding import take_post
from game.modes.ctf.bots.spans import Moments, RingNumber, Share, Tiles
from game.modes.ctf.bots.wishes import draft, nearest_enemy, send
from game.modes.ctf.orders import watch
from game.modes.ctf.world import NONE, FlagState, Member, Stance, Team

MEMBERS = Leaves()


@MEMBERS.condition()
@kernel
def has_flag(member: Member) -> bool:
    """It is carrying the enemy's flag."""
    return member.carrying


@MEMBERS.condition()
@kernel
def flag_is_free(team: Team) -> bool:
    """No team-mate is carrying the enemy's flag."""
    return team.enemy_flag.state != FlagState.CARRIED


@MEMBERS.condition()
@kernel
def flag_is_safe(team: Team) -> bool:
    """Its own flag is on its stand."""
    return team.own_flag.state == FlagState.AT_STAND


@MEMBERS.condition()
@kernel
def among_first(team: Team, member: Member, share: Share = 0.5) -> bool:
    """By its number, it is among the first `share` of the team."""
    return member.number < share * team.heads


@MEMBERS.action()
@kernel
def run_home(atlas: Atlas, team: Team, member: Member) -> None:
    """Move to where its team scores."""
    draft(team, member.idea, Stance.MOVE.value, atlas.home.x, atlas.home.y)


@MEMBERS.action()
@kernel
def take_flag(team: Team, member: Member, care: Tiles = 0.0) -> None:
    """Charge at the enemy's flag, and attack for the last `care` tiles."""
    send(team, member, member.idea, team.enemy_flag.x, team.enemy_flag.y, care)
    member.idea.raids = True


@MEMBERS.action()
@kernel
def chase_flag(team: Team, member: Member, care: Tiles = 0.0) -> None:
    """Charge to where its own flag was last seen, and attack for the last `care` tiles."""
    send(team, member, member.idea, team.own_flag.x, team.own_flag.y, care)


@MEMBERS.action()
@kernel
def attack_enemy(team: Team, member: Member, reach: Tiles = 20.0, memory: Moments = 2.0) -> bool:
    """Attack the nearest enemy seen within `reach` and `memory`. Fails if there is none."""
    prey = nearest_enemy(team, member, reach, memory)
    if prey != NONE:
        send(team, member, member.idea, team.enemies[prey].x, team.enemies[prey].y, reach)
    return prey != NONE


@MEMBERS.action()
@kernel
def stand_watch(atlas: Atlas, team: Team, member: Member, ring: RingNumber = 1) -> None:
    """Defend a post that overlooks its own flag's stand."""
    stand = atlas.stations[Site.OWN_FLAG.value]
    post = stand.rings[ring].posts[member.number % stand.rings[ring].count]
    take_post(team, member, member.idea, post.x, post.y, 0.0)
    watch(member.idea, stand.x, stand.y)
