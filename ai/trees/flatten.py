"""Turning a tree into the steps that the ticker follows."""

from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter
from typing import Any, NamedTuple, cast

from ai.records import Slots, as_array, new_slots
from ai.trees import records
from ai.trees.checking import check_playable
from ai.trees.controls import ALL, CONTROLS, COUNTERS
from ai.trees.leaves import Leaves
from ai.trees.records import LEAF, MAX_PARAMETERS, NEVER, Step
from ai.trees.status import FAILURE, RUNNING, SUCCESS
from ai.trees.tree import MAIN, Node, Tree


class Way(NamedTuple):
    """How the ticker runs one type of control node."""

    kind: int
    goes_on: int = NEVER  # for its children but the last
    on_failure: int = FAILURE
    on_success: int = SUCCESS


WAYS = {
    "sequence": Way(records.IN_TURN, goes_on=SUCCESS),
    "selector": Way(records.IN_TURN, goes_on=FAILURE),
    "reactiveSequence": Way(records.REACTIVE, goes_on=SUCCESS),
    "reactiveSelector": Way(records.REACTIVE, goes_on=FAILURE),
    "randomSelector": Way(records.SHUFFLE),
    "parallel": Way(records.PARALLEL),
    "reactiveParallel": Way(records.REACTIVE_PARALLEL),
    "ifElse": Way(records.BRANCH),
    "inverter": Way(records.TRANSLATE, on_failure=SUCCESS, on_success=FAILURE),
    "succeeder": Way(records.TRANSLATE, on_failure=SUCCESS),
    "failer": Way(records.TRANSLATE, on_success=FAILURE),
    "untilSucceed": Way(records.TRANSLATE, on_failure=RUNNING),
    "untilFail": Way(records.TRANSLATE, on_failure=SUCCESS, on_success=RUNNING),
    "repeat": Way(records.COUNT, on_success=RUNNING),
    "retry": Way(records.COUNT, on_failure=RUNNING),
    "cooldown": Way(records.COOLDOWN),
    "alwaysSuccess": Way(records.CONSTANT),
    "alwaysFailure": Way(records.CONSTANT, on_success=FAILURE),
}
_CALL, _LEAF = Way(records.IN_TURN), Way(LEAF)
_NO_ARGUMENTS = (0.0,) * MAX_PARAMETERS
_numbers_of = attrgetter(*(name for name in Step.__annotations__ if name != "arguments"))


class Address(NamedTuple):
    """Where a node is written: in which of `Tree.parts`, and down which children from its top."""

    part: str
    path: tuple[int, ...] = ()


@dataclass(frozen=True, eq=False)
class Program:
    """A tree level by level. A subtree's steps hang under each of its calls."""

    tree: Tree
    steps: list[Step]
    nodes: list[Node]  # for each step

    @cached_property
    def addresses(self) -> list[Address]:
        addresses = [Address(MAIN)]
        for number, (step, node) in enumerate(zip(self.steps, self.nodes, strict=True)):
            part, path = addresses[number]
            addresses += [Address(part, (*path, at)) for at in range(len(node.children))]
            if step.end > step.first and not node.children:
                addresses.append(Address(node.name))
        return addresses

    def records(self) -> Slots[Step]:
        """The steps for compiled code."""
        packed = new_slots(Step, len(self.steps))
        as_array(packed)[:] = [
            (*_numbers_of(step), (*step.arguments, *_NO_ARGUMENTS)[:MAX_PARAMETERS])
            for step in self.steps
        ]
        return packed


def flatten(tree: Tree, leaves: Leaves) -> Program:
    """Raises a `TreeError` unless the tree can be ticked with these leaves."""
    check_playable(tree, leaves)
    subtrees, nodes = dict(tree.subtrees), [tree.root]
    steps: list[Step] = []
    descents = [(0, LEAF, NEVER)]  # each node's parent, the parent's kind, and `goes_on`
    for number, node in enumerate(nodes):  # which grows meanwhile
        first, name = len(nodes), node.name
        if name in subtrees:
            way, values = _CALL, cast(Any, ())
            nodes.append(subtrees[name])
        else:
            way, values = WAYS.get(name, _LEAF), _values_of(node, leaves)
            nodes += node.children
        (kind, goes_on, on_failure, on_success), end = way, len(nodes)
        if end > first:
            descents += [(number, kind, goes_on)] * (end - first - 1) + [(number, kind, NEVER)]
        parent, parent_kind, goes_on = descents[number]
        leaf = leaves.numbers[name] if way is _LEAF else 0
        ends = on_failure, on_success
        steps.append(Step(kind, parent_kind, goes_on, *ends, leaf, parent, first, end, values))
    return Program(tree, steps, nodes)


def _values_of(node: Node, leaves: Leaves) -> Any:
    node_type = CONTROLS.get(node.name) or leaves[node.name]
    values = node_type.values(node).values() if node_type.parameters else ()
    if node.name in COUNTERS:
        return tuple(len(node.children) if value == ALL else value for value in values)
    return tuple(values)
