"""Turning a tree into the steps that the ticker follows."""

from dataclasses import dataclass
from typing import Any, NamedTuple, cast

from ai.records import Slots, as_array, new_slots
from ai.trees import records
from ai.trees.checking import check_playable
from ai.trees.controls import ALL, CONTROLS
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
    addresses: list[Address]

    def records(self) -> Slots[Step]:
        """The steps for compiled code."""
        packed = new_slots(Step, len(self.steps))
        fields = as_array(packed)
        for name in Step.__annotations__:
            column = [getattr(step, name) for step in self.steps]
            if name == "arguments":
                column = [(*given, *[0.0] * (MAX_PARAMETERS - len(given))) for given in column]
            fields[name] = column
        return packed


def flatten(tree: Tree, leaves: Leaves) -> Program:
    """Raises a `TreeError` unless the tree can be ticked with these leaves."""
    check_playable(tree, leaves)
    subtrees, numbers = dict(tree.subtrees), {name: at for at, name in enumerate(leaves)}
    steps: list[Step] = []
    nodes, addresses = [tree.root], [Address(MAIN)]
    descents = [(0, LEAF, NEVER)]  # each node's parent, the parent's kind, and `goes_on`
    for number, node in enumerate(nodes):  # which grows meanwhile
        first, (part, path) = len(nodes), addresses[number]
        if node.name in subtrees:
            way, values = _CALL, []
            nodes.append(subtrees[node.name])
            addresses.append(Address(node.name))
        else:
            way, values = WAYS.get(node.name, _LEAF), _values_of(node, leaves)
            nodes += node.children
            addresses += [Address(part, (*path, at)) for at in range(len(node.children))]
        end = len(nodes)
        descents += [
            (number, way.kind, way.goes_on if child + 1 < end else NEVER)
            for child in range(first, end)
        ]
        parent, parent_kind, goes_on = descents[number]
        leaf = numbers[node.name] if way is _LEAF else 0
        ends = way.on_failure, way.on_success
        arguments = cast(Any, tuple(values))
        steps.append(
            Step(way.kind, parent_kind, goes_on, *ends, leaf, parent, first, end, arguments)
        )
    return Program(tree, steps, nodes, addresses)


def _values_of(node: Node, leaves: Leaves) -> list[float]:
    if node.name not in CONTROLS:
        return list(leaves[node.name].values(node).values())
    values = CONTROLS[node.name].values(node).values()
    return [len(node.children) if value == ALL else value for value in values]
