"""Leaves whose answers a test scripts, and random trees of them."""

from itertools import count
from random import Random
from typing import Annotated

from hypothesis import strategies as st

from ai.trees.controls import CONTROLS
from ai.trees.leaves import Leaves
from ai.trees.node_types import Span
from ai.trees.parsing import parse_tree
from ai.trees.runner import Runner
from ai.trees.status import FAILURE, RUNNING, SUCCESS, Progress
from ai.trees.tree import Node, Tree

LEAVES = Leaves()
Tag = Annotated[int, Span(0, 9999)]
STATUSES = {"F": FAILURE, "S": SUCCESS, "R": RUNNING}


class Stage:
    """Logs what runs and what is halted. A leaf's answer depends on its tag and the tick alone."""

    def __init__(self, seed=0, scripts=None):
        self.seed, self.scripts, self.tick = seed, scripts, 0
        self.ran, self.halted = [], []

    def answer(self, tag, choices):
        self.ran.append(tag)
        if self.scripts:
            script = self.scripts[tag]
            return STATUSES[script[min(self.tick, len(script) - 1)]]
        return Random(f"{self.seed} {tag} {self.tick}").choice(choices)

    def play(self, tick_once, ticks):
        """For each tick: the status, the tags that ran, and those that were halted."""
        record = []
        for self.tick in range(ticks):
            self.ran, self.halted = [], []
            record.append((tick_once(), self.ran, sorted(self.halted)))
        return record


def note_halt(stage, tag):
    stage.halted.append(tag)


@LEAVES.action(halt=note_halt)
def act(stage, tag: Tag = 0):
    """May answer anything."""
    return stage.answer(tag, (FAILURE, SUCCESS, RUNNING))


@LEAVES.action(halt=note_halt)
def toil(stage, tag: Tag = 0) -> Progress:
    return stage.answer(tag, (SUCCESS, RUNNING))


@LEAVES.action()
def wave(stage, tag: Tag = 0, height: Annotated[float, Span(-5, 5)] = 1.0) -> None:
    stage.answer(tag, (SUCCESS,))


@LEAVES.condition()
def is_ready(stage, tag: Tag = 0):
    return stage.answer(tag, (FAILURE, SUCCESS))


def tree(text):
    return parse_tree(text, LEAVES)


def played(tree, ticks=12, seed=0, scripts=None):
    stage = Stage(seed, scripts)
    runner = Runner(tree, LEAVES, stage=stage, seed=seed)
    return stage.play(lambda: runner.tick(now=stage.tick), ticks)


@st.composite
def trees(draw, controls=tuple(CONTROLS), leaves=tuple(LEAVES), counts=None):
    """Every leaf has a tag of its own. `counts` draws a parallel's arguments from its arity."""
    tags = count()

    def node(depth):
        is_leaf = depth == 0 or draw(st.integers(0, 9)) > 1 + 2 * depth
        name = draw(st.sampled_from(leaves if is_leaf else controls))
        if is_leaf:
            return Node(name, arguments=(("tag", next(tags)),))
        allowed = CONTROLS[name].children
        arity = draw(st.integers(allowed[0], min(allowed[-1], 4)))
        if "arallel" in name:
            number = st.sampled_from([-1, *range(1, arity + 1)])
            success, failure = draw(st.tuples(number, number) if counts is None else counts)
            arguments = ("success", success), ("failure", failure)
        else:
            parameters = CONTROLS[name].parameters
            arguments = tuple((each.name, draw(st.integers(1, 3))) for each in parameters)
        return Node(name, tuple(node(depth - 1) for _ in range(arity)), arguments)

    return Tree(node(4))
