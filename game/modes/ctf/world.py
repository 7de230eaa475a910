"""The state of a match of capture the flag. A `Team` holds all that its commander may know."""

from enum import IntEnum
from typing import Annotated

from ai.records import Flag, Float, Int, Slots
from ai.trees.records import Clock
from game.modes.ctf.events import EventLog
from game.sim.body import Body
from game.sim.dice import Dice
from game.sim.neighbours import Page
from game.sim.ticks import seconds

TEAM_SIZES = range(4, 16)
MAX_MEMBERS = TEAM_SIZES[-1]
MAX_WATCHES = 3
NONE = -1
LONG_AGO = -1_000_000  # as a tick

TIME_LIMIT = seconds(300)
GLANCE = 3  # ticks between two rounds of looking, aiming and steering
TURN = 3 * GLANCE  # ticks between a commander's decisions


class Stance(IntEnum):
    IDLE = 0  # it has had no order, and does nothing
    MOVE = 1
    CHARGE = 2
    ATTACK = 3
    DEFEND = 4


class FlagState(IntEnum):
    AT_STAND = 0
    CARRIED = 1
    DROPPED = 2


class Point:
    x: Float
    y: Float


class Order:
    stance: Int
    x: Float  # where to go
    y: Float
    settles: Flag  # on arriving, it defends
    watch_count: Int  # with none, it looks where it is going
    watches: Annotated[Slots[Point], MAX_WATCHES]  # a defender takes them in turn
    # The rest is the commander's own record. The numbers are nodes of its tree.
    task: Int  # the block that chose where to go
    block: Int  # the last that changed anything
    post: Int
    raids: Flag  # it is after the enemy's flag


class Member(Body):
    number: Int
    face_x: Float
    face_y: Float
    want_x: Float  # the velocity that it steers for
    want_y: Float
    order: Order
    arrived: Flag
    by_hand: Flag  # a person has given it orders, so a deputy leaves it alone
    carrying: Flag
    in_spawn: Flag  # since it respawned
    shielded_until: Int
    sees: Int  # a bit for each enemy in view
    target: Int
    aim: Float  # the ticks that it has spent on its target
    lag: Float  # the ticks that it must spend
    ready_at: Int
    # For the commander.
    wish: Order  # what the blocks so far this turn would have it do
    idea: Order  # what its own tree would
    clock: Clock
    leaning: Float  # from 0 to 1, drawn for each life
    whim: Point  # likewise, and again on every arrival


class Sighting:
    """What a team knows of one enemy."""

    alive: Flag
    tick: Int  # at which it was last seen, or gave itself away with a shot
    x: Float
    y: Float
    face_x: Float
    face_y: Float
    moving: Flag


class Banner:
    """A flag. (`Flag` is a type of field.)"""

    state: Int
    x: Float
    y: Float
    carrier: Int
    tick: Int  # at which it was dropped, or its carrier was last seen


class Fall:
    """A team-mate's death."""

    tick: Int
    x: Float
    y: Float
    from_x: Float
    from_y: Float


class Team:
    number: Int
    heads: Int  # living or not
    members: Annotated[Slots[Member], MAX_MEMBERS]
    index: Annotated[Slots[Page], 1]
    dice: Dice
    tick: Int
    ticks_left: Int
    ticks_to_wave: Int
    ticks_since_wave: Int
    score: Int
    conceded: Int
    kills: Int
    enemies: Annotated[Slots[Sighting], MAX_MEMBERS]
    own_flag: Banner  # as last seen or announced
    enemy_flag: Banner
    fall: Fall  # the latest
    is_bot: Flag
    has_member_tree: Flag
    skill: Float
    attention: Float  # the orders that it has in hand
    clock: Clock
    block: Int  # the node being run
    orders_given: Int
    last_order_at: Int
    approach: Float  # the nearest that any has come to scoring, from 0 to 1


class World:
    tick: Int
    last_tick: Int
    wave_ticks: Int
    outcome: Int
    member_ticks: Int
    teams: Annotated[Slots[Team], 2]
    banners: Annotated[Slots[Banner], 2]  # by the team that owns it
    log: EventLog
