"""Node visits a second on one 40-node tree, against py_trees and BehaviorTree.CPP, on one core.

python -m benchmarks.trees
"""

import time
from collections.abc import Callable
from statistics import median
from typing import Any

from ai.compiled import entry, kernel
from ai.records import Slots, as_array, new_slots
from ai.trees.dispatch import dispatcher
from ai.trees.flatten import flatten
from ai.trees.leaves import Leaves
from ai.trees.parsing import parse_tree
from ai.trees.records import Clock, Mark, Step
from ai.trees.runner import Runner
from ai.trees.ticker import DONE, ENTER, ROOT, begin_tick, resume
from ai.trees.tree import Node

ROUNDS = 7  # the contenders take turns, so that a slow spell of the machine hits them all
LEAVES = Leaves()


@LEAVES.condition()
@kernel
def yes() -> bool:
    return True


@LEAVES.condition()
@kernel
def no() -> bool:
    return False


# Every tick reaches every node.
TREE = parse_tree(
    """sequence[
        selector[sequence[yes, yes, no], sequence[yes, inverter[yes]], sequence[yes, yes, yes]],
        reactiveSelector[no, sequence[yes, no], no, sequence[yes, selector[no, no, yes], yes]],
        selector[no, sequence[inverter[no], yes, no], reactiveSequence[yes, yes, yes]],
        yes, yes,
    ]""",
    LEAVES,
)
_run_leaf = dispatcher(LEAVES)


@entry
def tick_often(steps: Slots[Step], marks: Slots[Mark], clocks: Slots[Clock], ticks: int) -> None:
    clock = clocks[0]
    for _ in range(ticks):
        begin_tick(marks, clock, 0.0)
        node, status = ROOT, ENTER
        while True:
            node = resume(steps, marks, clock, node, status)
            if node == DONE:
                break
            status = _run_leaf(steps[node], marks[node])


def rate(run: Callable[[], object], ticks_a_run: int, runs: int) -> float:
    start = time.process_time()
    for _ in range(runs):
        run()
    return TREE.size * ticks_a_run * runs / (time.process_time() - start)


def compiled_leaves() -> float:
    steps = flatten(TREE, LEAVES).records()
    marks, clocks = new_slots(Mark, len(steps)), new_slots(Clock, 1)
    tick_often(steps, marks, clocks, 3)
    assert (as_array(marks)["tick"] == 3).all()
    return rate(lambda: tick_often(steps, marks, clocks, 2_000_000), 2_000_000, 1)


def python_leaves() -> float:
    return rate(Runner(TREE, LEAVES).tick, 1, 10_000)


def py_trees_rate() -> float:
    """Through `tick_once`, without the visitors and handlers of its `BehaviourTree`."""
    from py_trees import behaviour, common, composites, decorators

    class Answer(behaviour.Behaviour):  # type: ignore[misc]
        def __init__(self, status: object) -> None:
            super().__init__("leaf")
            self.answer = status

        def update(self) -> object:
            return self.answer

    def build(node: Node) -> Any:
        children = [build(child) for child in node.children]
        if not children:
            return Answer(common.Status.SUCCESS if node.name == "yes" else common.Status.FAILURE)
        if node.name == "inverter":
            return decorators.Inverter(node.name, *children)
        kind = composites.Sequence if node.name.endswith("equence") else composites.Selector
        return kind(node.name, not node.name.startswith("reactive"), children)

    return rate(build(TREE.root).tick_once, 1, 2_000)


def behaviortree_cpp() -> float:
    """With its built-in leaves, inside a `Repeat`, so that its loop stays in C++ as ours does."""
    import behaviortreepy

    from ai.trees.printing import format_tree
    from ai.trees.xml_writing import format_xml

    body = format_tree(TREE).replace("yes", "alwaysSuccess").replace("no", "alwaysFailure")
    xml = format_xml(parse_tree(f"repeat(1000)[{body}]", LEAVES), Leaves())
    tree = behaviortreepy.BehaviorTreeFactory().create_tree_from_text(xml)
    return rate(lambda: tree.tick_while_running(0), 1000, 30)


def main() -> None:
    contenders = {
        "py_trees": py_trees_rate,
        "BehaviorTree.CPP": behaviortree_cpp,
        "Ours, with Python leaves": python_leaves,
        "Ours, with compiled leaves": compiled_leaves,
    }
    runs = [{name: measure() for name, measure in contenders.items()} for _ in range(ROUNDS)]
    rates = {name: median(run[name] for run in runs) for name in contenders}
    print(f"{f'{TREE.size} nodes':28}{'visits/s':>14}{'× py_trees':>12}{'× BT.CPP':>10}")
    for name, visits in rates.items():
        peers = visits / rates["py_trees"], visits / rates["BehaviorTree.CPP"]
        print(f"{name:28}{visits:14,.0f}{peers[0]:12.1f}{peers[1]:10.1f}")


if __name__ == "__main__":
    main()
