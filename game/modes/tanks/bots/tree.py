"""A tank driven by a behaviour tree."""

from ai.compiled import kernel
from ai.records import Slots
from ai.trees.dispatch import dispatcher
from ai.trees.leaves import Leaves
from ai.trees.records import Mark, Step
from ai.trees.ticker import DONE, ENTER, ROOT, begin_tick, next_halt, resume
from game.modes.tanks.bots.conditions import CONDITIONS
from game.modes.tanks.bots.dodging import DODGING
from game.modes.tanks.bots.gunnery import GUNNERY
from game.modes.tanks.bots.manoeuvres import MANOEUVRES
from game.modes.tanks.world import Tank, World
from game.sim.ground import Ground
from game.sim.ticks import TICKS_PER_SECOND

LEAVES = Leaves(CONDITIONS, GUNNERY, MANOEUVRES, DODGING)

_run_leaf = dispatcher(LEAVES, "world", "ground", "tank")


@kernel
def follow_tree(
    world: World, ground: Ground, tank: Tank, steps: Slots[Step], marks: Slots[Mark]
) -> None:
    clock = world.minds[tank.slot].clock
    begin_tick(marks, clock, world.tick / TICKS_PER_SECOND)
    node, status = ROOT, ENTER
    while True:  # numba miscompiles `:=`
        node = resume(steps, marks, clock, node, status)
        if node == DONE:
            break
        status = _run_leaf(steps[node], marks[node], world, ground, tank)
    # Each decision starts from a cleared command, so a halted action has no order to take back.
    while clock.preempted:
        node = next_halt(steps, marks, clock, node)
