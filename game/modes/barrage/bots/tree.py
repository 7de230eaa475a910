"""A tank driven by a behaviour tree."""

from ai.compiled import kernel
from ai.records import Slots
from ai.trees.dispatch import dispatcher
from ai.trees.leaves import Leaves
from ai.trees.records import Mark, Step
from ai.trees.ticker import DONE, ENTER, ROOT, begin_tick, next_halt, resume
from game.modes.barrage.bots.conditions import CONDITIONS
from game.modes.barrage.bots.gunnery import GUNNERY
from game.modes.barrage.bots.moves import MOVES
from game.modes.barrage.records import Siege
from game.modes.tanks.world import Tank, World
from game.sim.ground import Ground
from game.sim.ticks import TICKS_PER_SECOND

LEAVES = Leaves(CONDITIONS, GUNNERY, MOVES)

_run_leaf = dispatcher(LEAVES, "world", "ground", "siege", "tank")


@kernel
def follow_tree(
    world: World, ground: Ground, siege: Siege, tank: Tank, steps: Slots[Step], marks: Slots[Mark]
) -> None:
    clock = world.minds[tank.slot].clock
    begin_tick(marks, clock, world.tick / TICKS_PER_SECOND)
    node = resume(steps, marks, clock, ROOT, ENTER)
    while node != DONE:
        status = _run_leaf(steps[node], marks[node], world, ground, siege, tank)
        node = resume(steps, marks, clock, node, status)
    while clock.preempted:  # no leaf here has an order to take back
        node = next_halt(steps, marks, clock, node)
