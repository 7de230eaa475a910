import math
from collections import Counter
from functools import partial
from typing import Annotated

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from py_trees import behaviour, common, composites, decorators

from ai.compiled import entry, kernel
from ai.records import as_array, new_slots
from ai.trees.dispatch import dispatcher
from ai.trees.flatten import flatten
from ai.trees.leaves import Leaves
from ai.trees.node_types import Span
from ai.trees.parsing import parse_tree
from ai.trees.records import Clock, Mark
from ai.trees.runner import Runner
from ai.trees.status import FAILURE, RUNNING, SUCCESS, Status
from ai.trees.ticker import DONE, ENTER, ROOT, begin_tick, next_halt, resume
from tests.trees import LEAVES, Stage, played, tree, trees

SEEDS = st.integers(0, 1000)


def story(text, *scripts, ticks):
    """Each tick as its status, the tags that ran, and after a ! those that were halted."""
    record = played(tree(text), ticks, scripts=scripts)
    return " ".join(
        status.name[0] + "".join(map(str, ran)) + "".join(f"!{tag}" for tag in halted)
        for status, ran, halted in record
    )


@pytest.mark.parametrize(
    ("text", "scripts", "expected"),
    [
        ("sequence[act(0), act(1), act(2)]", ("S", "RRS", "F"), "R01 R1 F12 F012"),
        ("selector[act(0), act(1), act(2)]", ("FS", "RF", "S"), "R01 S12 S0"),
        ("reactiveSequence[act(0), act(1)]", ("SSF", "R"), "R01 R01 F0!1 F0"),
        ("reactiveSelector[act(0), act(1)]", ("FRF", "R"), "R01 R0!1 R01"),
        ("parallel(2)[act(0), act(1), act(2)]", ("S", "RS", "R"), "R012 S12!2"),
        ("parallel(2, 3)[act(0), act(1), act(2)]", ("F", "RF", "R"), "R012 F12!2"),
        ("parallel(1, 1)[act(0), act(1)]", ("S", "F"), "F01"),
        ("reactiveParallel[act(0), act(1)]", ("FSSF", "RRSF"), "R01 R01 S01 F01"),
        ("ifElse[act(0), act(1), act(2)]", ("RSF", "RRS", "F"), "R0 R01 S1 F02"),
        ("ifElse[act(0), act(1)]", ("FS", "S"), "F0 S01"),
        ("untilSucceed[act(0)]", ("FRS",), "R0 R0 S0"),
        ("untilFail[act(0)]", ("SRF",), "R0 R0 S0"),
        ("repeat(2)[act(0)]", ("SRSSF",), "R0 R0 S0 R0 F0"),
        ("retry(2)[act(0)]", ("FRFFS",), "R0 R0 F0 R0 S0"),
        ("cooldown(3)[act(0)]", ("FRS",), "F0 R0 S0 F F S0"),
        ("sequence[both, both]\nboth = selector[act(0), act(1)]", ("F", "RS"), "R01 S101"),
        ("untilFail[untilFail[alwaysFailure]]", (), "R R"),
    ],
)
def test_each_node_keeps_its_contract(text, scripts, expected):
    assert story(text, *scripts, ticks=len(expected.split())) == expected


def test_a_random_selector_tries_each_child_once_in_any_order_and_resumes():
    failing = played(tree("randomSelector[act(0), act(1), act(2)]"), 600, scripts="FFF")
    orders = Counter(tuple(ran) for _, ran, _ in failing)
    assert all(sorted(order) == [0, 1, 2] for order in orders)
    assert len(orders) == 6 and min(orders.values()) > 70
    running = played(tree("randomSelector[act(0), act(1), act(2)]"), 20, scripts="RRR")
    assert len({tuple(ran) for _, ran, _ in running}) == 1


@settings(max_examples=200)
@given(trees(), SEEDS)
def test_an_action_is_halted_once_when_it_is_cut_off_and_at_no_other_time(tree, seed):
    stage = Stage(seed)
    runner = Runner(tree, LEAVES, stage=stage)
    program, running = runner.program, set()
    for stage.tick in range(12):
        stage.ran, stage.halted = [], []
        status = runner.tick(now=stage.tick)
        assert len(stage.ran) == len(set(stage.ran))
        assert running <= {*stage.ran, *stage.halted}  # none is abandoned
        oracle = Stage(seed)
        oracle.tick = stage.tick
        for node in program.nodes:
            if node.name in ("act", "toil") and (tag := node.arguments[0][1]) in stage.ran:
                runs = LEAVES[node.name].function(oracle, tag) == RUNNING
                running = running | {tag} if runs else running - {tag}
        assert len(stage.halted) == len(running.intersection(stage.halted))
        running -= {*stage.halted}
        assert status == RUNNING or not running
    stage.halted = []
    runner.halt()
    runner.halt()
    assert sorted(stage.halted) == sorted(running)


def test_a_halt_comes_after_the_replacement_has_run():
    stage = Stage(scripts=("FR", "R"))
    stage.halted = stage.ran
    runner = Runner(tree("reactiveSelector[act(0), act(1)]"), LEAVES, stage=stage)
    runner.tick()
    stage.ran.clear()
    stage.tick = 1
    runner.tick()
    assert stage.ran == [0, 1]


THEIR_STATUSES = {
    FAILURE: common.Status.FAILURE,
    SUCCESS: common.Status.SUCCESS,
    RUNNING: common.Status.RUNNING,
}


class TheirLeaf(behaviour.Behaviour):
    def __init__(self, node, stage):
        super().__init__(node.name)
        self.stage, self.tag = stage, node.arguments[0][1]

    def update(self):
        return THEIR_STATUSES[LEAVES[self.name].function(self.stage, self.tag)]

    def terminate(self, new_status):
        if (self.status, new_status) == (common.Status.RUNNING, common.Status.INVALID):
            self.stage.halted.append(self.tag)


def their_parallel(children, success, failure):
    policies = common.ParallelPolicy
    policy = policies.SuccessOnOne() if success == 1 else policies.SuccessOnAll(synchronise=True)
    return composites.Parallel("", policy, children)


def their_reactive_parallel(children, success, failure):
    policies = common.ParallelPolicy
    policy = policies.SuccessOnOne() if success == 1 else policies.SuccessOnAll(synchronise=False)
    return composites.Parallel("", policy, children)


THEIR_NODES = {
    "sequence": lambda children: composites.Sequence("", True, children),
    "selector": lambda children: composites.Selector("", True, children),
    "reactiveSequence": lambda children: composites.Sequence("", False, children),
    "reactiveSelector": lambda children: composites.Selector("", False, children),
    "parallel": their_parallel,
    "reactiveParallel": their_reactive_parallel,
    "inverter": lambda children: decorators.Inverter("", *children),
    "succeeder": lambda children: decorators.FailureIsSuccess("", *children),
    "failer": lambda children: decorators.SuccessIsFailure("", *children),
    "untilSucceed": lambda children: decorators.Condition("", *children, common.Status.SUCCESS),
    "untilFail": lambda children: decorators.Condition("", *children, common.Status.FAILURE),
    "repeat": lambda children, times: decorators.Repeat("", *children, times),
    "retry": lambda children, times: decorators.Retry("", *children, times),
}


@settings(max_examples=300)
@given(trees(tuple(THEIR_NODES), ("act", "isReady"), st.sampled_from([(1, 1), (-1, 1)])), SEEDS)
def test_py_trees_gives_the_same_statuses_and_runs_and_halts_the_same_leaves(tree, seed):
    stage = Stage(seed)

    def theirs(node):
        if not node.children:
            return TheirLeaf(node, stage)
        return THEIR_NODES[node.name](list(map(theirs, node.children)), **dict(node.arguments))

    root = theirs(tree.root)
    expected = stage.play(lambda: root.tick_once() or Status[root.status.name], 12)
    assert played(tree, 12, seed) == expected


COMPILED = Leaves()


@COMPILED.action()
@kernel
def act(clock, mark, tag: Annotated[int, Span(0, 9999)] = 0) -> int:
    mark.count += 1
    return (clock.ticks * 7 + tag * 5 + mark.count) // 2 % 3


run_leaf = dispatcher(COMPILED, "clock")


@entry
def tick_compiled(steps, marks, clocks, now):
    clock = clocks[0]
    begin_tick(marks, clock, now)
    node, status = ROOT, ENTER
    while True:
        node = resume(steps, marks, clock, node, status)
        if node == DONE:
            break
        status = run_leaf(steps[node], marks[node], clock)
    while clock.preempted:
        node = next_halt(steps, marks, clock, node)


@given(trees(leaves=("act",)))
def test_the_ticker_does_the_same_compiled_as_in_python(tree):
    steps, clock = flatten(tree, COMPILED).records(), Clock()
    marks, clocks = new_slots(Mark, len(steps)), new_slots(Clock, 1)
    runner = Runner(tree, COMPILED, clock=clock)
    clocks[0].luck = runner._clock.luck
    for clock.ticks in range(1, 13):
        runner.tick(now=clock.ticks / 3)
        tick_compiled(steps, marks, clocks, clock.ticks / 3)
        in_python = [(mark.status, mark.tick) for mark in runner.marks]
        assert as_array(marks)[["status", "tick"]].tolist() == in_python


def test_the_deepest_and_the_widest_trees_tick():
    deep = tree("inverter[" * 63 + "act(0)" + "]" * 63)
    wide = tree("randomSelector[" + "act(0)," * 1999 + "]")
    assert played(deep, 1, scripts="F") == [(SUCCESS, [0], [])]
    assert played(wide, 1, scripts="F") == [(FAILURE, [0] * 1999, [])]


def test_mistakes_in_python_leaves_are_named():
    leaves = Leaves()
    leaves.action(name="shout")(lambda words: words)
    shout = parse_tree("shout", leaves)
    with pytest.raises(TypeError, match="shout returned 'done'"):
        Runner(shout, leaves, words="done").tick()
    with pytest.raises(TypeError, match="words"):
        Runner(shout, leaves)
    with pytest.raises(ValueError, match="already a node called Sequence"):
        leaves.action(name="Sequence")(lambda: None)


def test_any_callable_can_be_a_leaf_whatever_its_other_annotations():
    def is_far(rover: "Unknown", /, *, limit: "Annotated[float, Span(0, 9)]" = 1) -> "bool":  # noqa: F821
        return rover > limit

    leaves = Leaves()
    leaves.condition()(is_far)
    leaves.action(name="agree")(partial(lambda answer, seed: answer and seed == 3, True))
    both = parse_tree("sequence[isFar(limit=4), agree]", leaves)
    assert [Runner(both, leaves, seed=3, rover=at).tick() for at in (4, 5)] == [FAILURE, SUCCESS]


@pytest.mark.parametrize("ends", [(1, 0), (0, math.inf), (0, 1, 2), (math.nan, 1)])
def test_a_span_that_evolution_could_not_draw_from_is_refused(ends):
    with pytest.raises(ValueError, match="span"):
        Span(*ends)
