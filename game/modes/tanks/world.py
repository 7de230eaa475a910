"""The records that make up a tank match."""

from enum import IntEnum
from typing import Annotated

from ai.records import Bits, Byte, Flag, Float, Index, Int, Slots
from game.modes.tanks.brains import Mind
from game.modes.tanks.chassis import Chassis
from game.modes.tanks.commands import Command
from game.modes.tanks.events import EventLog
from game.modes.tanks.habits import Habits, Style
from game.sim.body import Body
from game.sim.dice import Dice
from game.sim.neighbours import PAGE_SIZE, Page
from game.sim.projectiles import Projectile

BLUE, ORANGE = range(2)
PLAYER = 0  # the slot of the tank that a person drives

MAX_TANKS = PAGE_SIZE  # hives included, so that a set of tanks is one word of bits
MAX_SHELLS = 128  # a side; a gun holds fire while they are all in the air
MAX_MINES = 16  # a side
MAX_REPAIRS = 16


class Cause(IntEnum):
    SHELL = 0
    MINE = 1
    RAM = 2
    RING = 3


class Tank(Body):
    slot: Byte
    kind: Byte  # which chassis
    brain: Index
    spawned_at: Int
    health: Int
    wounded_at: Int
    shield_ticks: Int
    turret_x: Float
    turret_y: Float
    reload_ticks: Int
    windup_ticks: Int
    heat: Float
    jammed: Flag
    dash_ticks: Int
    dash_cooldown_ticks: Int
    mines: Int
    mine_ticks: Int  # until it can lay another
    restock_ticks: Int
    trail: Int  # a tile that it stood on a moment ago, to which its pursuers route
    # What it made of the field at its last decision.
    target: Byte
    target_distance: Float
    bearing_x: Float  # the direction of the target
    bearing_y: Float
    target_in_sight: Flag  # and in range
    target_behind_cover: Flag
    threat: Float
    impact: Flag  # a shell is about to hit
    escape_x: Float  # the way out of the threat, and longer the more it presses
    escape_y: Float


class Shell(Projectile):
    ticks_left: Int
    damage: Int
    bounces: Int
    pierces: Flag
    spared: Int  # the tank that it is passing through
    brain: Index
    target: Byte
    closest: Float  # the square of its nearest approach to the target so far
    from_x: Float
    from_y: Float


class Mine:
    x: Float
    y: Float
    armed_at: Int
    brain: Index


class Repair:
    x: Float
    y: Float
    gone_at: Int


class Side:
    kind: Byte  # the chassis that it fields
    next_brain: Index
    start_x: Float
    start_y: Float
    afield: Int  # its living tanks, hives aside
    losses: Int
    wounds: Int  # the damage that its tanks have taken
    shell_count: Int
    shells: Annotated[Slots[Shell], MAX_SHELLS]
    mine_count: Int
    mines: Annotated[Slots[Mine], MAX_MINES]


class Blow:
    """The last damage that the player took."""

    cause: Byte
    brain: Index
    dx: Float  # from where it came to where it landed
    dy: Float
    from_behind: Flag


class Waves:
    """The arena's state."""

    lives: Int
    respawn_ticks: Int
    hives: Int  # they hold the slots after the player's
    hives_lost: Int
    hive_damage: Int
    next_hive: Int
    number: Int
    to_hatch: Int
    progress: Float  # toward the next hatchling
    wait_ticks: Int  # for stragglers, once all have hatched
    lull_ticks: Int
    crowd: Int  # if set, there are no waves: the hives keep this many on the field
    has_boss: Flag
    boss_brain: Index
    stage: Byte


class Bouts:
    """The duel's state."""

    squad: Int
    kills_to_win: Int
    number: Int
    pause_ticks: Int
    ring_x: Float
    ring_y: Float
    ring_radius: Float  # the arena has a ring too, which never shrinks
    full_radius: Float


class World:
    tick: Int
    last_tick: Int
    tank_ticks: Int
    hive_ticks: Int
    decisions: Int
    outcome: Byte
    is_duel: Flag
    is_camp: Flag  # which is never decided, and is marshalled between steps
    dice: Dice
    chassis: Annotated[Slots[Chassis], 4]
    sides: Annotated[Slots[Side], 2]
    tank_count: Int  # of slots ever used
    tanks: Annotated[Slots[Tank], MAX_TANKS]
    commands: Annotated[Slots[Command], MAX_TANKS]
    minds: Annotated[Slots[Mind], MAX_TANKS]
    hives: Bits
    index: Annotated[Slots[Page], 1]
    repair_count: Int
    repairs: Annotated[Slots[Repair], MAX_REPAIRS]
    waves: Waves
    bouts: Bouts
    last_blow: Blow
    observing: Flag  # whether the player's habits are being measured
    habits: Habits
    style: Style
    log: EventLog
