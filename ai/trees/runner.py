"""Ticking a tree whose leaves are Python functions. It needs no compiling."""

import inspect
import time
from collections.abc import Callable, Mapping
from functools import partial
from random import Random
from typing import Any

from ai.trees.flatten import flatten
from ai.trees.leaves import Leaves
from ai.trees.node_types import Role
from ai.trees.records import LEAF, Clock, Mark
from ai.trees.status import FAILURE, RUNNING, SUCCESS, Status
from ai.trees.ticker import DONE, ENTER, ROOT, begin_tick, next_halt, resume
from ai.trees.tree import Tree

_STATUSES = tuple(Status)
_ANSWERS = (SUCCESS, RUNNING, FAILURE)


class Runner:
    """One agent's way through a tree. `context` fills the leaves' arguments by name."""

    def __init__(self, tree: Tree, leaves: Leaves, /, *, seed: int = 0, **context: Any) -> None:
        self.program = flatten(tree, leaves)
        self.marks = [Mark() for _ in self.program.steps]
        self._clock = Clock(luck=Random(seed).getrandbits(31))
        self._runs: dict[int, tuple[Callable[[], Any], bool]] = {}  # and whether it is a condition
        self._halts: dict[int, Callable[[], Any]] = {}
        for number, node in enumerate(self.program.nodes):
            if self.program.steps[number].kind == LEAF:
                leaf = leaves[node.name]
                given = {**context, "seed": seed, "mark": self.marks[number], **leaf.values(node)}
                assert leaf.function
                self._runs[number] = _bind(leaf.function, given), leaf.role == Role.CONDITION
                if leaf.halt:
                    self._halts[number] = _bind(leaf.halt, given)

    def tick(self, now: float | None = None) -> Status:
        """`now` is in seconds, for cooldowns. It is the system's clock unless you give your own."""
        if now is not None and not now >= 0:
            raise ValueError(f"now counts seconds from 0, and cannot be {now}")
        steps, marks, clock, runs = self.program.steps, self.marks, self._clock, self._runs
        begin_tick(marks, clock, time.monotonic() if now is None else now)
        node, status = ROOT, ENTER
        while (node := resume(steps, marks, clock, node, status)) != DONE:
            run, is_condition = runs[node]
            answer = run()
            if is_condition:
                status = SUCCESS if answer else FAILURE
            elif answer is None:
                status = SUCCESS
            elif answer in _ANSWERS:
                status = int(answer)
            else:
                name = self.program.nodes[node].name
                raise TypeError(f"{name} returned {answer!r}, not a status, a bool or None")
        self._halt_preempted()
        return _STATUSES[marks[ROOT].status]

    def halt(self) -> None:
        """Halt whatever is running. The next tick starts from the top."""
        self._clock.ticks += 1
        self._clock.preempted = True
        self._halt_preempted()

    def _halt_preempted(self) -> None:
        node = DONE
        while (node := next_halt(self.program.steps, self.marks, self._clock, node)) != DONE:
            if node in self._halts:
                self._halts[node]()


def _bind(function: Callable[..., Any], given: Mapping[str, Any]) -> Callable[[], Any]:
    positional, named = [], {}
    for name, argument in inspect.signature(function).parameters.items():
        if argument.kind in (argument.VAR_POSITIONAL, argument.VAR_KEYWORD):
            continue
        if (value := given.get(name, argument.default)) is argument.empty:
            raise TypeError(f"{function!r} needs {name}: give it to the Runner")
        if argument.kind == argument.KEYWORD_ONLY:
            named[name] = value
        else:
            positional.append(value)
    return partial(function, *positional, **named) if positional or named else function
