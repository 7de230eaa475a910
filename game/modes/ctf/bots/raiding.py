"""Blocks that go after the enemy's flag, and bring it home."""

from ai.compiled import kernel
from ai.trees.leaves import Leaves
from ai.trees.records import Mark
from game.modes.ctf.atlas import Atlas, Site
from game.modes.ctf.bots.spans import Moments, Offset, Seconds, Share, Switch, Tiles
from game.modes.ctf.bots.wishes import amend, draft, enemies_alive, enlist, send
from game.modes.ctf.world import FlagState, Member, Stance, Team
from game.sim.ticks import TICKS_PER_SECOND
from game.sim.vectors import length, offset_from, unit

RAIDING = Leaves()

_ROUNDED = 3.0  # tiles past which a flank's corner counts as turned
_BAND = 4.0  # the depth of the line on which a muster forms
_ROAMING_GRID = 8.0  # of places to roam to, so that their routes are shared


@kernel
def _raid(atlas: Atlas, team: Team, member: Member, care: float) -> None:
    """While a team-mate has the flag, it goes to where that will come back."""
    flag, stand = team.enemy_flag, atlas.stations[Site.ENEMY_FLAG.value]
    x, y = (stand.x, stand.y) if flag.state == FlagState.CARRIED else (flag.x, flag.y)
    send(team, member, member.wish, x, y, care)
    member.wish.raids = True


@RAIDING.action()
@kernel
def roam(
    atlas: Atlas, team: Team, share: Share = 1.0, care: Tiles = 0.0, flags: Share = 0.0
) -> None:
    """A `share` go to random places, of which some are the `flags` and the places that score."""
    chosen = enlist(team, share, atlas.width / 2, atlas.height / 2)
    for number in range(team.heads):
        member = team.members[number]
        if chosen >> number & 1 or member.carrying:
            x = (member.whim.x * atlas.width // _ROAMING_GRID + 0.5) * _ROAMING_GRID
            y = (member.whim.y * atlas.height // _ROAMING_GRID + 0.5) * _ROAMING_GRID
            if member.whim.x * 1000.0 % 1.0 < flags:
                site = atlas.stations[int(member.whim.y * 4.0) % 3]
                x, y = (site.x, site.y) if member.whim.y < 0.75 else (atlas.home.x, atlas.home.y)
            send(team, member, member.wish, x, y, care)
            if member.arrived and length(x - member.x, y - member.y) < _ROAMING_GRID:
                # It drew the place where it stands. A step away and back earns it a new draw.
                member.wish.x, member.wish.y = atlas.width - x, atlas.height - y


@RAIDING.action()
@kernel
def rush_flag(atlas: Atlas, team: Team, share: Share = 1.0, care: Tiles = 0.0) -> None:
    """The `share` nearest the enemy's flag charge at it, and attack for the last `care` tiles."""
    chosen = enlist(team, share, team.enemy_flag.x, team.enemy_flag.y)
    for number in range(team.heads):
        if chosen >> number & 1:
            _raid(atlas, team, team.members[number], care)


@RAIDING.action()
@kernel
def flank(
    atlas: Atlas, team: Team, width: Offset = 20.0, split: Share = 0.0, rear: Share = 0.0
) -> None:
    """Raiders come at the flag from `width` tiles to its right, or to its `rear`.

    A `split` of them take the other side.
    """
    flag = team.enemy_flag
    way_x, way_y = unit(flag.x - atlas.spawn.x, flag.y - atlas.spawn.y)
    for number in range(team.heads * (flag.state == FlagState.AT_STAND)):
        member = team.members[number]
        if member.alive and member.wish.raids:
            right = -width if member.leaning < split else width
            dx, dy = offset_from(way_x, way_y, (rear - 0.25) * abs(width), right)
            x = min(max(flag.x + dx, 1.0), atlas.width - 1.0)
            y = min(max(flag.y + dy, 1.0), atlas.height - 1.0)
            corner = length(x - flag.x, y - flag.y) + _ROUNDED
            is_far = length(member.x - flag.x, member.y - flag.y) > corner
            if is_far and length(member.x - x, member.y - y) > _ROUNDED:
                member.wish.x, member.wish.y, member.wish.block = x, y, team.block


@RAIDING.action()
@kernel
def muster(
    team: Team, mark: Mark, quorum: Share = 0.6, distance: Tiles = 22.0, patience: Seconds = 40.0
) -> None:
    """Raiders wait at a `distance` from the flag for a `quorum` of the team, and go in together.

    They go anyway when their `patience` runs out, or when few enemies are left.
    """
    flag, near = team.enemy_flag, 0
    for number in range(team.heads):
        member = team.members[number]
        away = length(member.x - flag.x, member.y - flag.y)
        near += member.alive and member.wish.raids and away < distance + _BAND
    now = team.tick / TICKS_PER_SECOND
    if near == 0:
        mark.count, mark.time = 0, now
    is_ready = near >= quorum * team.heads or near > 2 * enemies_alive(team)
    if near > 0 and (is_ready or now > mark.time + patience or flag.state != FlagState.AT_STAND):
        mark.count = 1
    for number in range(team.heads * (mark.count == 0)):
        member = team.members[number]
        away = length(member.x - flag.x, member.y - flag.y)
        if member.alive and member.wish.raids and distance - _BAND < away < distance:
            amend(team, member, Stance.DEFEND.value, flag.x, flag.y)


@RAIDING.action()
@kernel
def carry_home(atlas: Atlas, team: Team, fights: Switch = 0) -> None:
    """Whoever has the flag runs to where it scores, and charges there if it `fights`."""
    if team.enemy_flag.state == FlagState.CARRIED:
        stance = Stance.CHARGE.value if fights else Stance.MOVE.value
        draft(team, team.members[team.enemy_flag.carrier].wish, stance, atlas.home.x, atlas.home.y)


@RAIDING.action()
@kernel
def escort(atlas: Atlas, team: Team, share: Share = 0.25, ahead: Tiles = 6.0) -> None:
    """The `share` nearest the carrier run so many tiles `ahead` of it."""
    flag = team.enemy_flag
    if flag.state == FlagState.CARRIED:
        chosen = enlist(team, share, flag.x, flag.y)
        way_x, way_y = unit(atlas.home.x - flag.x, atlas.home.y - flag.y)
        x, y = flag.x + way_x * ahead, flag.y + way_y * ahead
        for number in range(team.heads):
            if chosen >> number & 1:
                send(team, team.members[number], team.members[number].wish, x, y, 0.0)


@RAIDING.action()
@kernel
def fetch_dropped(atlas: Atlas, team: Team, share: Share = 0.25, care: Tiles = 0.0) -> None:
    """When a carrier has fallen, the `share` nearest go for the flag that it dropped."""
    if team.enemy_flag.state == FlagState.DROPPED:
        rush_flag(atlas, team, share, care)


@RAIDING.action()
@kernel
def press_advantage(
    atlas: Atlas, team: Team, left: Share = 0.3, time: Moments = 8.0, share: Share = 1.0
) -> None:
    """With no more than `left` of the enemy alive, and `time` to their wave, a `share` rush."""
    is_open = team.ticks_to_wave >= time * TICKS_PER_SECOND
    if is_open and enemies_alive(team) <= left * team.heads:
        rush_flag(atlas, team, share, 0.0)


@RAIDING.action()
@kernel
def all_in(atlas: Atlas, team: Team, last: Seconds = 90.0, care: Tiles = 18.0) -> None:
    """In the `last` seconds of a match that it is not winning, everybody raids."""
    if team.ticks_left < last * TICKS_PER_SECOND and team.score <= team.conceded:
        rush_flag(atlas, team, 1.0, care)
