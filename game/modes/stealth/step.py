"""Running a game: on each beat the agent decides, and everyone steps."""

from ai.compiled import entry, kernel
from ai.records import Grid, Slots
from ai.trees.dispatch import dispatcher
from ai.trees.leaves import Leaves
from ai.trees.records import Mark, Step
from ai.trees.status import RUNNING
from ai.trees.ticker import DONE, ENTER, ROOT, begin_tick, next_halt, resume
from game.modes.outcome import Outcome
from game.modes.stealth.bots.conditions import CONDITIONS
from game.modes.stealth.bots.moves import MOVES
from game.modes.stealth.bots.pierce import PIERCE
from game.modes.stealth.bots.skirting import SKIRTING
from game.modes.stealth.rules import take_step
from game.modes.stealth.world import STAY, STEP_TICKS, World
from game.sim.dice import roll
from game.sim.terrain import Tile
from game.sim.ticks import TICKS_PER_SECOND

LEAVES = Leaves(PIERCE, CONDITIONS, MOVES, SKIRTING)

_MOST_HESITATION = 0.5  # the share of its steps that a bot of no skill lets go by

_run_leaf = dispatcher(LEAVES, "world", "tiles")


@kernel
def _follow_tree(world: World, tiles: Grid[Tile], steps: Slots[Step], marks: Slots[Mark]) -> None:
    """A tree that comes to its end starts again at once, as Pierce's programs do."""
    clock = world.clock
    for _ in range(2 if clock.ticks > 0 and marks[ROOT].status == RUNNING else 1):
        begin_tick(marks, clock, world.tick / TICKS_PER_SECOND)
        node, status = ROOT, ENTER
        while True:  # numba miscompiles `:=`
            node = resume(steps, marks, clock, node, status)
            if node == DONE:
                break
            status = _run_leaf(steps[node], marks[node], world, tiles)
        while clock.preempted:  # an order lasts one step, so there is none to take back
            node = next_halt(steps, marks, clock, node)
        if world.has_order:
            return


@entry
def advance(
    worlds: Slots[World], tiles: Grid[Tile], steps: Slots[Step], marks: Slots[Mark], ticks: int
) -> None:
    """Run this many ticks, or fewer if the game is decided first."""
    world = worlds[0]
    while ticks > 0 and world.outcome == Outcome.UNDECIDED.value:
        stride = min(ticks, STEP_TICKS - world.tick % STEP_TICKS)
        world.tick += stride
        ticks -= stride
        if world.tick % STEP_TICKS == 0:
            if world.follows_tree and roll(world.dice) >= _MOST_HESITATION * (1.0 - world.skill):
                _follow_tree(world, tiles, steps, marks)
            take_step(world, tiles, world.order if world.has_order else STAY)
            world.has_order = False
