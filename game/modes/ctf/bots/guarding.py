"""Blocks that hold ground, and win a flag back."""

import numpy as np

from ai.compiled import kernel
from ai.trees.leaves import Leaves
from game.modes.ctf.atlas import Atlas, Post, Site, Station
from game.modes.ctf.bots.spans import Facing, Lead, Moments, RingNumber, Share, Tiles
from game.modes.ctf.bots.wishes import enlist, send
from game.modes.ctf.movement import ARRIVED, RUN
from game.modes.ctf.orders import watch
from game.modes.ctf.world import FlagState, Member, Order, Stance, Team
from game.sim.ticks import TICKS_PER_SECOND
from game.sim.vectors import capped, length

GUARDING = Leaves()

_AT_SITE, _OUTWARD, _AT_APPROACH, _AT_OPENINGS, _AT_APPROACH_AND_SITE = range(5)
_AT_POST = 2.0 * ARRIVED  # so that a shove does not send a defender walking
_GOLDEN_TURNS = np.arange(15) * np.pi * (3 - np.sqrt(5))  # any first few are spread evenly
_ROUND_X, _ROUND_Y = np.round(np.cos(_GOLDEN_TURNS), 6), np.round(np.sin(_GOLDEN_TURNS), 6)


@kernel
def take_post(team: Team, member: Member, order: Order, x: float, y: float, care: float) -> None:
    """Go to a point and defend it. The caller adds what to watch."""
    send(team, member, order, x, y, care)
    order.settles, order.watch_count = True, 0
    has_settled = member.order.stance == Stance.DEFEND
    if has_settled and length(x - member.x, y - member.y) < _AT_POST:
        order.stance = Stance.DEFEND


@kernel
def _share_posts(team: Team, chosen: int) -> None:
    """Each keeps the post that it has, and newcomers take the best that are free."""
    taken = kept = 0
    for number in range(team.heads):
        member = team.members[number]
        post = member.order.post
        if chosen >> number & 1 and member.order.task == team.block and not taken >> post & 1:
            member.wish.post, taken, kept = post, taken | 1 << post, kept | 1 << number
    free = 0
    for number in range(team.heads):
        if (chosen ^ kept) >> number & 1:
            while taken >> free & 1:
                free += 1
            team.members[number].wish.post, taken = free, taken | 1 << free


@kernel
def _hold(team: Team, station: Station, share: float, ring: int, facing: int, care: float) -> None:
    chosen, posts = enlist(team, share, station.x, station.y), station.rings[ring]
    _share_posts(team, chosen)
    for number in range(team.heads):
        if chosen >> number & 1:
            member = team.members[number]
            post = posts.posts[member.wish.post % posts.count]
            take_post(team, member, member.wish, post.x, post.y, care)
            _face(member.wish, station, post, facing)


@kernel
def _face(order: Order, station: Station, post: Post, facing: int) -> None:
    if facing == _AT_APPROACH or facing == _AT_APPROACH_AND_SITE:  # noqa: SIM109
        watch(order, post.approach.x, post.approach.y)
    if facing == _AT_SITE or facing == _AT_APPROACH_AND_SITE:  # noqa: SIM109
        watch(order, station.x, station.y)
    if facing == _OUTWARD:
        watch(order, 3.0 * post.x - 2.0 * station.x, 3.0 * post.y - 2.0 * station.y)
    if facing == _AT_OPENINGS:
        watch(order, post.widest.x, post.widest.y)
        if order.post % 2:
            watch(order, post.second.x, post.second.y)


@GUARDING.action()
@kernel
def guard_flag(
    atlas: Atlas, team: Team, share: Share = 0.5, ring: RingNumber = 1, facing: Facing = 0
) -> None:
    """The `share` nearest their own flag's stand take the most sheltered posts that overlook it."""
    _hold(team, atlas.stations[Site.OWN_FLAG.value], share, ring, facing, 0.0)


@GUARDING.action()
@kernel
def ambush(
    atlas: Atlas,
    team: Team,
    share: Share = 0.25,
    ring: RingNumber = 1,
    facing: Facing = 0,
    care: Tiles = 0.0,
) -> None:
    """The `share` nearest take posts round the place where the enemy scores."""
    _hold(team, atlas.stations[Site.ENEMY_HOME.value], share, ring, facing, care)


@GUARDING.action()
@kernel
def besiege(
    atlas: Atlas,
    team: Team,
    share: Share = 0.25,
    ring: RingNumber = 2,
    facing: Facing = 2,
    care: Tiles = 10.0,
) -> None:
    """The `share` nearest take posts on the enemy's way out of their spawn."""
    _hold(team, atlas.stations[Site.ENEMY_GATE.value], share, ring, facing, care)


@GUARDING.action()
@kernel
def hold_middle(
    atlas: Atlas,
    team: Team,
    share: Share = 0.25,
    ring: RingNumber = 1,
    facing: Facing = 2,
    care: Tiles = 0.0,
) -> None:
    """The `share` nearest take posts half way between the flags."""
    _hold(team, atlas.stations[Site.MIDDLE.value], share, ring, facing, care)


@GUARDING.action()
@kernel
def occupy(
    atlas: Atlas, team: Team, share: Share = 0.5, ring: RingNumber = 0, facing: Facing = 2
) -> None:
    """While the enemy's flag is being carried off, the `share` nearest hold its stand."""
    if team.enemy_flag.state == FlagState.CARRIED:
        _hold(team, atlas.stations[Site.ENEMY_FLAG.value], share, ring, facing, 0.0)


@GUARDING.action()
@kernel
def sit_on_lead(
    atlas: Atlas,
    team: Team,
    lead: Lead = 1,
    share: Share = 1.0,
    ring: RingNumber = 1,
    facing: Facing = 0,
) -> None:
    """As `guardFlag`, once the team is ahead by `lead`."""
    if team.score - team.conceded >= lead:
        guard_flag(atlas, team, share, ring, facing)


@GUARDING.action()
@kernel
def ring_flag(atlas: Atlas, team: Team, share: Share = 1.0, radius: Tiles = 3.0) -> None:
    """The `share` nearest their own flag's stand form a ring round it, and face outward."""
    stand = atlas.stations[Site.OWN_FLAG.value]
    chosen, turn = enlist(team, share, stand.x, stand.y), 1.0 - 2.0 * team.number
    _share_posts(team, chosen)
    for number in range(team.heads):
        if chosen >> number & 1:
            member = team.members[number]
            way_x, way_y = turn * _ROUND_X[member.wish.post], turn * _ROUND_Y[member.wish.post]
            x, y = stand.x + way_x * radius, stand.y + way_y * radius
            take_post(team, member, member.wish, x, y, 0.0)
            if member.order.stance == Stance.DEFEND and member.order.task == team.block:
                member.wish.stance = Stance.DEFEND  # its place may be in a wall
            watch(member.wish, x + 10.0 * way_x, y + 10.0 * way_y)


@GUARDING.action()
@kernel
def recover_flag(
    atlas: Atlas, team: Team, share: Share = 0.4, lead: Moments = 2.0, care: Tiles = 0.0
) -> None:
    """The `share` nearest touch their dropped flag, or cut off its thief, `lead` seconds ahead."""
    flag, home = team.own_flag, atlas.stations[Site.ENEMY_HOME.value]
    if flag.state != FlagState.AT_STAND:
        run = RUN * (team.tick - flag.tick + lead * TICKS_PER_SECOND)
        dx, dy = capped(home.x - flag.x, home.y - flag.y, run * (flag.state == FlagState.CARRIED))
        chosen = enlist(team, share, flag.x + dx, flag.y + dy)
        for number in range(team.heads):
            if chosen >> number & 1:
                member = team.members[number]
                send(team, member, member.wish, flag.x + dx, flag.y + dy, care)
