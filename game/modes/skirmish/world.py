"""The records that make up a skirmish.

Buildings take slots downward from `FIRST_MOVER` and what moves takes them upward, so the pages in
use are one range. Each page belongs to one player, whose limits no other player can use up.
"""

from enum import IntEnum
from typing import Annotated

import numpy as np

from ai.nets.network import MAX_NODES, Network
from ai.records import Bits, Flag, Float, Grid, Int, Short, Slots, Tiny
from ai.trees.records import Clock
from game.modes.skirmish.clock import SAMPLE_TICKS, TIME_LIMIT
from game.modes.skirmish.events import EventLog, Piece
from game.modes.skirmish.kinds import KIND_COUNT, Kind
from game.modes.tanks.commands import Command
from game.sim.body import MAX_TEAMS, Body
from game.sim.dice import Dice
from game.sim.landmarks import Signpost
from game.sim.neighbours import PAGE_SIZE, Page
from game.sim.projectiles import Projectile

MAX_PLAYERS = MAX_TEAMS
MAX_SIDE = 192  # on a larger map, the routes of one army no longer fit in their cache
MAX_SPOTS = 256
MAX_CELLS = 32  # along each side of an influence map
BUILDING_PAGES, MOVER_PAGES = 16, 24  # shared out evenly among the players
PAGES = BUILDING_PAGES + MOVER_PAGES
FIRST_MOVER = BUILDING_PAGES * PAGE_SIZE
SLOTS = PAGES * PAGE_SIZE
MAX_ORDERS = 24  # in one unit's queue
MAX_RECRUITS = 40  # in one factory's
MAX_SQUADS = 12  # a player
MAX_SHELLS = 2048  # guns hold fire while they are all in the air
MAX_WRECKS = 256  # a new one replaces the oldest
MAX_RANK = 2
NONE = -1  # as a slot, or any other index

Single = Annotated[float, np.float32]
Serial = Annotated[int, np.int32]
Members = Annotated[Slots[Bits], PAGES]  # a set of units
TileBits = Annotated[Grid[Bits], (MAX_SIDE, MAX_SIDE // 64)]  # by row, and a bit for each column
Cells = Annotated[Grid[Single], (MAX_CELLS, MAX_CELLS)]
ByKind = Annotated[Slots[Int], KIND_COUNT]
ByTeam = Annotated[Slots[Serial], MAX_TEAMS]


class Task(IntEnum):
    STOP = 0
    MOVE = 1
    FIGHT = 2  # move, and stop to fight whatever it meets
    ATTACK = 3
    BUILD = 4
    ASSIST = 5  # finish, repair or speed up one of its owner's own
    RECLAIM = 6  # the wrecks around a place


class Stance(IntEnum):
    FURLED = 0  # the flag is not in use
    GUARD = 1
    ATTACK = 2
    RETREAT = 3


class Order:
    task: Tiny
    building: Int
    target: Short
    serial: Serial  # of the target, whose slot may pass to another unit
    x: Single
    y: Single


class Unit(Piece, Body):
    """Anything that a player owns. A fallen building keeps its slot while an enemy remembers it."""

    want_x: Float  # the velocity that it is steering for
    want_y: Float
    aim_x: Float
    aim_y: Float
    health: Float
    serial: Serial  # its number among its owner's, in order of birth
    ready_at: Serial  # when its gun is next loaded
    wounded_at: Serial
    target: Int
    order_count: Short
    squad: Tiny
    rank: Tiny
    driven: Flag  # by a command, as a tank in the arena is
    by_tree: Flag  # its present order came from the worker tree
    failed: Flag  # its last order came to nothing
    ticket: Serial  # counts its orders, so that an action can tell its own
    progress: Float  # of its construction, from 0 to 1
    labour: Float  # the build power that is on it in this beat
    tended_at: Serial
    working_on: Short  # the slot that its build power went to in this beat
    reclaiming: Short  # or the wreck
    schooling: Short  # beats toward its next rank
    stalled: Short  # beats in which it has hardly moved
    skirted: Short  # the building that it is going round,
    skirting: Short  # and for how many more beats; the sign is the side
    skirted_way: Float  # how far it has tried that side
    known_to: Short  # a bit for each team that has ever seen it
    betrayed_until: ByTeam  # a team that it hits sees it for a while, wherever it is
    dash_at: Serial
    last_x: Float  # at the beat before
    last_y: Float
    post_x: Float  # where it returns to when idle
    post_y: Float


class Shell(Piece, Projectile):
    serial: Serial  # the shooter's
    ticks_left: Int
    flight_ticks: Int
    damage: Float


class Wreck:
    x: Float
    y: Float
    metal: Float  # none once it is gone
    kind: Tiny


class Line:
    """A factory's production."""

    length: Int
    queue: Annotated[Slots[Tiny], MAX_RECRUITS]
    progress: Float  # of the first in the queue
    repeats: Flag
    waiting: Flag  # for room under the cap
    rally_x: Float
    rally_y: Float


class Squad:
    """A flag, and the soldiers that answer to it. A person or a squad tree moves it."""

    stance: Tiny
    x: Float
    y: Float
    radius: Float
    wanted: Int  # it takes in free soldiers up to this head-count
    closed: Flag  # it takes in nobody
    clock: Clock
    # As of this beat.
    heads: Int
    raiders: Int
    value: Float  # in metal
    power: Float
    fitness: Float  # the share of their health that they have left
    pace: Float  # the slowest member's speed
    centre_x: Float
    centre_y: Float
    quarry: Int  # the known enemy within the circle that is nearest to the flag


class Plot(Signpost):
    """One tile, as builders and drivers see it."""

    occupant: Short
    spot: Short  # the metal spot on it
    barred: Flag  # by the terrain
    reserved: Flag  # on or beside a metal spot
    height: Tiny


class Spot:
    x: Float
    y: Float
    taken: Short  # a bit for each team that believes it is
    seen_at: ByTeam
    claimed_at: ByTeam  # when a worker was last on its way to it


class Team:
    """All that a team knows. Bots and the screen learn of enemies through this alone."""

    exposed: Members  # enemies in sight
    remembered: Members  # enemy buildings, as last seen
    blips: Members  # on radar, and otherwise unknown
    sighted: Annotated[Grid[Int], (MAX_PLAYERS, KIND_COUNT)]  # seen, and not seen to fall
    unvisited: Int  # a bit for each enemy player whose start it has not looked at
    commander_seen_at: Int  # an enemy's; 0 if never
    commander_x: Float
    commander_y: Float
    least_reluctance: Float  # to shoot at any of the exposed
    seen_share: Float  # of the map
    outlook_is_stale: Flag
    outlook: TileBits  # what its buildings see
    sight: TileBits
    radar: TileBits
    friendly: Cells
    opponent: Cells
    sighting: Cells  # the opponent's share that is from units in sight or on radar now
    rumour: Cells  # that, and what is left of it where it has lost sight
    peak_tension: Float
    hottest: Int  # this and the next two are cells
    frailest: Int
    safest: Int


class Roll:
    """Slots, in order of birth."""

    length: Int
    slots: Annotated[Slots[Short], SLOTS]


class Purse:
    """One resource. Rates are for a second."""

    stock: Float
    income: Float
    demand: Float  # what would be spent if there were enough


class Sample:
    """One point of the graphs."""

    metal_income: Single
    energy_income: Single
    army: Single  # in metal
    trained_army: Single
    extractors: Single
    workers: Single
    destroyed: Single  # of the enemy's, in metal


class Player:
    number: Int
    team: Int
    standing: Flag
    dice: Dice
    start_x: Float
    start_y: Float
    commander: Int
    births: Int
    had_factory: Flag
    metal: Purse
    energy: Purse
    storage: Float
    upkeep: Float
    overdrive: Float  # what its extractors' yield is multiplied by
    starvation: Float  # the share of the upkeep that went unpaid
    reclaimed: Float  # in this beat
    spent: Float  # metal, in all
    destroyed: Float
    lost: Float
    # The census, taken every beat.
    owned: ByKind  # finished
    planned: ByKind  # those, and all that are being built, ordered or queued
    soldiers: Int
    army: Float  # in metal
    trained_army: Float  # soldiers, each counting one more for each rank
    idle_workers: Int
    ranked_workers: Annotated[Slots[Int], MAX_RANK + 1]
    threat: Float  # the power of the known enemies among its buildings
    threat_x: Float
    threat_y: Float
    # Who is in charge.
    is_bot: Flag
    delegates: Flag  # its workers follow its worker tree
    piloted: Flag  # its tanks are handed to a duellist when they meet the enemy
    wheel: Int  # the unit that the person is driving
    wheel_reach: Float  # how far away they are aiming
    skill: Float
    attention: Float  # the orders that it may still give, with a person's limits
    recruiter: Clock
    phases: Int  # a bit for each that is active
    has_network: Flag
    cells: Annotated[Slots[Float], 8 + MAX_NODES]
    network: Network
    squads: Annotated[Slots[Squad], MAX_SQUADS]
    movers: Roll
    buildings: Roll
    history: Annotated[Slots[Sample], TIME_LIMIT // SAMPLE_TICKS + 1]


class World:
    tick: Int
    last_tick: Int
    outcome: Tiny  # for team 0
    mover_ticks: Int
    building_ticks: Int
    width: Int
    height: Int
    columns: Int  # of the influence maps
    rows: Int
    player_count: Int
    team_count: Int
    low_page: Int  # the pages in use
    high_page: Int
    buildings_changed: Flag  # since they were indexed
    casualties: Int  # that are yet to be cleared away
    kinds: Annotated[Slots[Kind], KIND_COUNT]
    wish: Order  # the order that is being drawn up
    wish_distance: Float  # how far from home a worker will go for it
    gunners: Roll  # those with a target in range
    spot_count: Int
    spots: Annotated[Slots[Spot], MAX_SPOTS]
    wreck_total: Int
    wrecks: Annotated[Slots[Wreck], MAX_WRECKS]
    shell_count: Int
    shells: Annotated[Slots[Shell], MAX_SHELLS]
    players: Annotated[Slots[Player], MAX_PLAYERS]
    teams: Annotated[Slots[Team], MAX_TEAMS]
    index: Annotated[Slots[Page], PAGES]
    units: Annotated[Slots[Unit], SLOTS]
    orders: Annotated[Grid[Order], (SLOTS, MAX_ORDERS)]  # the first is the present one
    commands: Annotated[Slots[Command], SLOTS]
    clocks: Annotated[Slots[Clock], SLOTS]  # of the workers' trees
    lines: Annotated[Slots[Line], FIRST_MOVER]
    plots: Annotated[Grid[Plot], (MAX_SIDE, MAX_SIDE)]
    log: EventLog
