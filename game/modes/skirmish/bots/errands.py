"""A worker's action lasts as long as the order that it gave."""

from ai.compiled import kernel
from ai.trees.records import Mark
from ai.trees.status import FAILURE, RUNNING, SUCCESS
from game.modes.skirmish.bots.siting import choose_site
from game.modes.skirmish.census import count_plan
from game.modes.skirmish.orders import give_order
from game.modes.skirmish.world import NONE, Player, Task, Unit, World
from game.sim.ticks import seconds
from game.sim.vectors import length

_SHIFT_TICKS = seconds(6)  # at a factory, which never runs out of work
_THERE_ALREADY = 1.5


@kernel
def begin_errand(world: World, player: Player, unit: Unit, mark: Mark) -> int:
    """Give the order that an action has just drawn up."""
    wish = world.wish
    if wish.task == Task.MOVE and length(wish.x - unit.x, wish.y - unit.y) < _THERE_ALREADY:
        return SUCCESS
    if wish.task == Task.BUILD:
        if not choose_site(world, player, unit):
            return FAILURE
        count_plan(world, player, wish.building, float(wish.x), float(wish.y))
    if not give_order(world, unit, wish, False):
        return FAILURE
    unit.by_tree, mark.count, mark.time = True, unit.ticket, world.tick
    return RUNNING


@kernel
def check_errand(world: World, unit: Unit, mark: Mark) -> int:
    if mark.count != unit.ticket:  # another action has given an order since
        return FAILURE
    if unit.order_count == 0:
        return FAILURE if unit.failed else SUCCESS
    order = world.orders[unit.slot, 0]
    is_on_shift = order.task == Task.ASSIST and order.building == NONE
    if is_on_shift and world.tick > mark.time + _SHIFT_TICKS:
        halt_errand(unit, mark)
        return SUCCESS
    return RUNNING


@kernel
def halt_errand(unit: Unit, mark: Mark) -> None:
    if mark.count == unit.ticket:
        unit.order_count, unit.post_x, unit.post_y = 0, unit.x, unit.y
