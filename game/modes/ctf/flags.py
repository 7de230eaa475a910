"""Taking, dropping, returning and scoring a flag. Each is announced to both teams."""

from ai.compiled import kernel
from game.modes.ctf.atlas import Atlas, Site
from game.modes.ctf.events import Happening, note
from game.modes.ctf.world import NONE, Banner, FlagState, Team, World
from game.sim.ticks import seconds
from game.sim.vectors import length

REACH = 1.2  # within which a flag is picked up, or brought home
RETURN_TICKS = seconds(20)  # that a dropped flag lies


@kernel
def tend_flag(world: World, owners: Team, raiders: Team, atlas: Atlas) -> None:
    """The `atlas` is the raiders'."""
    flag, stand = world.banners[owners.number], atlas.stations[Site.ENEMY_FLAG.value]
    if flag.state == FlagState.CARRIED:
        carrier = raiders.members[flag.carrier]
        flag.x, flag.y = raiders.enemy_flag.x, raiders.enemy_flag.y = carrier.x, carrier.y
        if not carrier.alive:
            carrier.carrying = False
            _announce(world, owners, raiders, Happening.DROPPED, FlagState.DROPPED, NONE)
        elif length(atlas.home.x - flag.x, atlas.home.y - flag.y) < REACH:
            carrier.carrying = False
            raiders.score, owners.conceded = raiders.score + 1, owners.conceded + 1
            note(world.log, Happening.SCORED, raiders.number, flag.x, flag.y)
            plant_flag(world, owners, raiders, stand.x, stand.y)
        return
    taker = _within_reach(raiders, flag)
    if taker != NONE:
        raiders.members[taker].carrying = True
        _announce(world, owners, raiders, Happening.TAKEN, FlagState.CARRIED, taker)
    elif flag.state == FlagState.DROPPED and (
        world.tick >= flag.tick + RETURN_TICKS or _within_reach(owners, flag) != NONE
    ):
        note(world.log, Happening.RETURNED, owners.number, flag.x, flag.y)
        plant_flag(world, owners, raiders, stand.x, stand.y)


@kernel
def plant_flag(world: World, owners: Team, raiders: Team, x: float, y: float) -> None:
    for flag in (world.banners[owners.number], owners.own_flag, raiders.enemy_flag):
        flag.state, flag.x, flag.y, flag.carrier = FlagState.AT_STAND, x, y, NONE


@kernel
def _announce(
    world: World, owners: Team, raiders: Team, what: int, state: int, carrier: int
) -> None:
    x, y = world.banners[owners.number].x, world.banners[owners.number].y
    note(world.log, what, owners.number, x, y)
    for flag in (world.banners[owners.number], owners.own_flag, raiders.enemy_flag):
        flag.state, flag.x, flag.y, flag.carrier, flag.tick = state, x, y, carrier, world.tick


@kernel
def _within_reach(team: Team, flag: Banner) -> int:
    for number in range(team.heads):
        member = team.members[number]
        if member.alive and (member.x - flag.x) ** 2 + (member.y - flag.y) ** 2 < REACH * REACH:
            return number
    return NONE
