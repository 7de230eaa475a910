"""A bot's turn: its recruitment tree for each factory, then each squad's tree and each worker's."""

from ai.compiled import kernel
from ai.records import Slots
from ai.trees.dispatch import dispatcher
from ai.trees.records import Clock, Forest, Mark, Step
from ai.trees.status import RUNNING
from ai.trees.ticker import DONE, ENTER, ROOT, begin_tick, next_halt, resume
from game.modes.skirmish.bots.errands import begin_errand, check_errand, halt_errand
from game.modes.skirmish.bots.forest import RECRUITER, staff_row, tree_row, worker_row
from game.modes.skirmish.bots.parts import LEAVES, RECRUITMENT_TREE, SQUAD_TREE, WORKER_TREE
from game.modes.skirmish.bots.recruiting import is_nearly_idle
from game.modes.skirmish.bots.siting import choose_site
from game.modes.skirmish.bots.squad_actions import keep_a_reserve
from game.modes.skirmish.clock import DECISION_TICKS
from game.modes.skirmish.kinds import COMMANDER, FACTORY, WORKER
from game.modes.skirmish.orders import give_order
from game.modes.skirmish.world import MAX_SQUADS, Player, Squad, Stance, Task, Unit, World
from game.sim.dice import roll
from game.sim.ticks import TICKS_PER_SECOND, seconds

# A person's limits. Each rises in a straight line from a skill of 0 to one of 1.
_ALERTNESS = (0.1, 1.0)  # the chance that a tree gets its turn
_ORDERS_A_MINUTE = (8.0, 80.0)
_LAST_STRETCH = 0.05  # of skill, over which the orders rise tenfold more, so that 1 is no leap
_MOST_ORDERS_AT_ONCE = 4.0
_TURNS_A_MINUTE = seconds(60) / DECISION_TICKS
_NEW_PLACE = 3.0  # a flag that moves this far has been given a new order

_run_leaf = dispatcher(LEAVES, "world", "player", "unit", "squad")


@kernel
def take_turn(world: World, player: Player, forest: Forest) -> None:
    """A person who has handed their workers over keeps the commander, factories and flags."""
    number, commander = player.number, world.units[player.commander]
    gain = _ORDERS_A_MINUTE[0] + player.skill * (_ORDERS_A_MINUTE[1] - _ORDERS_A_MINUTE[0])
    gain /= min(max((1.0 - player.skill) / _LAST_STRETCH, 0.1), 1.0)
    player.attention = min(player.attention + gain / _TURNS_A_MINUTE, _MOST_ORDERS_AT_ONCE)
    if player.is_bot:
        if not player.had_factory and commander.order_count == 0:
            world.wish.task, world.wish.building = Task.BUILD, FACTORY
            if choose_site(world, player, commander):
                give_order(world, commander, world.wish, False)
        steps = forest.steps[tree_row(number, RECRUITMENT_TREE)]
        for at in range(player.buildings.length):
            unit = world.units[player.buildings.slots[at]]
            is_open = unit.kind == FACTORY and unit.progress >= 1.0
            if is_open and is_nearly_idle(world, unit) and _attends(player):
                marks = forest.marks[staff_row(number, RECRUITER)]
                _follow(world, player, unit, player.squads[0], steps, marks, player.recruiter)
                player.attention -= not is_nearly_idle(world, unit)
        steps = forest.steps[tree_row(number, SQUAD_TREE)]
        for at in range(MAX_SQUADS):
            squad = player.squads[at]
            if squad.stance != Stance.FURLED and squad.heads > 0 and _attends(player):
                x, y, marks = squad.x, squad.y, forest.marks[staff_row(number, at)]
                _follow(world, player, commander, squad, steps, marks, squad.clock)
                player.attention -= abs(squad.x - x) + abs(squad.y - y) > _NEW_PLACE
        keep_a_reserve(player)
    steps = forest.steps[tree_row(number, WORKER_TREE)]
    for at in range(player.movers.length):
        unit = world.units[player.movers.slots[at]]
        if unit.kind == WORKER or (unit.kind == COMMANDER and player.is_bot):
            clock, ticket = world.clocks[unit.slot], unit.ticket
            if unit.order_count > 0 and not unit.by_tree:
                clock.ticks = 0
            elif _attends(player):
                marks = forest.marks[worker_row(unit.slot)]
                _follow(world, player, unit, player.squads[0], steps, marks, clock)
                player.attention -= unit.ticket != ticket


@kernel
def _attends(player: Player) -> bool:
    if player.skill >= 1.0:
        return True
    chance = _ALERTNESS[0] + player.skill * (_ALERTNESS[1] - _ALERTNESS[0])
    return player.attention >= 1.0 and roll(player.dice) < chance


@kernel
def _follow(
    world: World,
    player: Player,
    unit: Unit,
    squad: Squad,
    steps: Slots[Step],
    marks: Slots[Mark],
    clock: Clock,
) -> None:
    """Tick one tree. Only a worker's actions take time, and so only they are resumed or halted."""
    begin_tick(marks, clock, world.tick / TICKS_PER_SECOND)
    node, status = ROOT, ENTER
    while True:  # numba miscompiles `:=`
        node = resume(steps, marks, clock, node, status)
        if node == DONE:
            break
        mark = marks[node]
        if mark.status == RUNNING:
            status = check_errand(world, unit, mark)
        else:
            status = _run_leaf(steps[node], mark, world, player, unit, squad)
            if status == RUNNING:
                status = begin_errand(world, player, unit, mark)
    while clock.preempted:
        node = next_halt(steps, marks, clock, node)
        if node != DONE:
            halt_errand(unit, marks[node])
