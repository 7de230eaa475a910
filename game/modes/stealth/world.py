"""The state of one run, and the numbers of the rules."""

from typing import Annotated

from ai.records import Byte, Flag, Float, Grid, Int, Short, Slots
from ai.trees.records import Clock
from game.sim.dice import Dice

STEP_TICKS = 6  # everyone moves on this beat
WALK = 20  # steps that a walker takes out, and then takes back
ROUND = 2 * WALK
REACH = 1  # a guard catches this far in every direction: a block of 3 × 3
SIGHT = 3  # how far along a row or a column an agent makes out a guard
FORESIGHT = 8  # how many of a walker's next steps are shown, to a person or a bot

MAX_SIDE = 64
MAX_GUARDS = 40
MAX_STEPS = 4000

STAY = 4  # after terrain's EAST, SOUTH, WEST and NORTH, which run clockwise
WAYS = 4


class Guard:
    """It is wherever its round has it at the world's step. One that stands has one place."""

    walks: Flag
    columns: Annotated[Slots[Short], ROUND]
    rows: Annotated[Slots[Short], ROUND]


class World:
    tick: Int
    steps: Int
    step_limit: Int
    par: Int  # the fewest steps that reach the goal; 0 if none do
    outcome: Int
    column: Int  # the agent's
    row: Int
    heading: Int  # of its last move
    order: Int  # the way that it is to go at the next step
    has_order: Flag
    follows_tree: Flag
    skill: Float
    goal_column: Int
    goal_row: Int
    guard_count: Int
    dice: Dice
    clock: Clock
    guards: Annotated[Slots[Guard], MAX_GUARDS]
    visits: Annotated[Grid[Short], (MAX_SIDE, MAX_SIDE)]  # the steps that ended on each tile
    trail: Annotated[Slots[Byte], MAX_STEPS]  # the way that each step went
