"""The one ticker. It is compiled into a game's step, and runs as it stands for Python leaves.

It never calls a leaf. It returns the next one to run, and is resumed with that leaf's status:

    begin_tick(marks, clock, now)
    node, status = ROOT, ENTER
    while (node := resume(steps, marks, clock, node, status)) != DONE:
        status = run(node)
    while (node := next_halt(steps, marks, clock, node)) != DONE:
        halt(node)

A tick reaches each node at most once, so no tree can hang it.
"""

from ai.compiled import inlined, kernel
from ai.records import Slots
from ai.trees.records import (
    BRANCH,
    CONSTANT,
    COOLDOWN,
    COUNT,
    IN_TURN,
    LEAF,
    PARALLEL,
    REACTIVE,
    SHUFFLE,
    TRANSLATE,
    Clock,
    Mark,
    Step,
)
from ai.trees.status import FAILURE, HALTED, RUNNING, SUCCESS

ROOT = 0
DONE = -1
ENTER = 4  # in place of a status: the node is yet to be ticked
MOMENT = 1e-9  # so that rounding does not make a wait one tick longer

# Park and Miller's generator, whose products fit in 64 bits as they do in Python's integers.
_MULTIPLIER, _MODULUS = 48271, 2**31 - 1

Move = tuple[int, int]  # a node, and its status or ENTER


@kernel
def begin_tick(marks: Slots[Mark], clock: Clock, now: float) -> None:
    if clock.ticks == 0:
        for node in range(len(marks)):
            mark = marks[node]
            mark.status, mark.tick, mark.count, mark.time, mark.reading = FAILURE, 0, 0, 0.0, 0.0
    clock.ticks += 1
    clock.now = now


@inlined
def resume(steps: Slots[Step], marks: Slots[Mark], clock: Clock, node: int, status: int) -> int:
    """Take a node's status, and go on to the next leaf that must run, or to `DONE`."""
    while True:
        while status != ENTER:
            step = steps[node]
            marks[node].status = status
            if status == step.goes_on:
                node, status = node + 1, ENTER
            elif step.parent_kind == IN_TURN:
                marks[step.parent].cursor = node
                node = step.parent
            elif node == ROOT:
                return DONE
            else:
                node, status = _hear(steps, marks, clock, node, status)
        while status == ENTER:
            step, mark = steps[node], marks[node]
            mark.tick = clock.ticks
            if step.kind == LEAF:
                return node
            if step.kind == IN_TURN:
                node = mark.cursor if mark.status == RUNNING else step.first
            else:
                node, status = _enter(steps, marks, clock, node)


@kernel
def next_halt(steps: Slots[Step], marks: Slots[Mark], clock: Clock, after: int) -> int:
    """The next action that the tick left running but cut off, or `DONE`. Start after `DONE`."""
    if clock.preempted:
        for node in range(after + 1, len(steps)):
            step, mark = steps[node], marks[node]
            cut_off = mark.tick != clock.ticks or marks[step.parent].status != RUNNING
            if mark.status == RUNNING and cut_off:
                mark.status, mark.tick = HALTED, clock.ticks
                if step.kind == LEAF:
                    return node
        clock.preempted = False
    return DONE


@inlined
def _enter(steps: Slots[Step], marks: Slots[Mark], clock: Clock, node: int) -> Move:
    """A control node is ticked."""
    step, mark = steps[node], marks[node]
    fresh = mark.status != RUNNING
    if fresh:
        mark.cursor, mark.count = step.first, 0
    if step.kind <= COUNT:
        return step.first, ENTER
    if step.kind == COOLDOWN and fresh and clock.now < mark.time - MOMENT:
        return node, FAILURE
    if step.kind == CONSTANT:
        return node, step.on_success
    if step.kind == SHUFFLE and fresh:
        for child in range(step.first, step.end):
            marks[child].drawn = child
        _draw_child(step, mark, marks, clock)
    if step.kind >= PARALLEL:
        return _go_round(step, marks, clock, node, step.first)
    return mark.cursor, ENTER


@inlined
def _hear(steps: Slots[Step], marks: Slots[Mark], clock: Clock, child: int, status: int) -> Move:
    """A control node gets its child's status."""
    node = steps[child].parent
    step, mark = steps[node], marks[node]
    if step.kind >= PARALLEL:
        return _go_round(step, marks, clock, node, child + 1)
    if step.kind == REACTIVE and child < mark.cursor:
        clock.preempted = True
    mark.cursor = child
    if status == RUNNING or step.kind == REACTIVE:
        return node, status
    if step.kind in (TRANSLATE, COUNT):
        answer = step.on_success if status == SUCCESS else step.on_failure
        mark.count += 1
        return node, status if step.kind == COUNT and mark.count >= step.arguments[0] else answer
    if step.kind == COOLDOWN and status == SUCCESS:
        mark.time = clock.now + step.arguments[0]
    elif step.kind == BRANCH and child == step.first and child + 2 - status < step.end:
        return child + 2 - status, ENTER
    elif step.kind == SHUFFLE and status == FAILURE and step.first + mark.count < step.end:
        _draw_child(step, mark, marks, clock)
        return mark.cursor, ENTER
    return node, status


@kernel
def _draw_child(step: Step, mark: Mark, marks: Slots[Mark], clock: Clock) -> None:
    """One step of Fisher and Yates's shuffle."""
    clock.luck = (clock.luck % _MODULUS or 1) * _MULTIPLIER % _MODULUS
    turn = step.first + mark.count
    chosen = marks[turn + clock.luck % (step.end - turn)]
    mark.cursor = chosen.drawn
    chosen.drawn = marks[turn].drawn
    mark.count += 1


@inlined
def _go_round(step: Step, marks: Slots[Mark], clock: Clock, node: int, start: int) -> Move:
    """A parallel enters its next child from `start` on, or after the last one, counts."""
    remembers = step.kind == PARALLEL
    for child in range(start, step.end):
        if not (remembers and marks[node].status == RUNNING and marks[child].status != RUNNING):
            return child, ENTER
    successes = running = 0
    for child in range(step.first, step.end):
        successes += marks[child].status == SUCCESS
        running += marks[child].status == RUNNING
    failed = step.end - step.first - successes - running >= step.arguments[1]
    if failed or (remembers and successes + running < step.arguments[0]):
        status = FAILURE
    else:
        status = SUCCESS if successes >= step.arguments[0] else RUNNING
    if running > 0 and status != RUNNING:
        clock.preempted = True
    return node, status
