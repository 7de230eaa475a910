"""The nodes that every tree can use. `ticker` carries out what each one promises here."""

from ai.trees.node_types import NodeType, Parameter, Role, Span
from ai.trees.status import FAILURE, SUCCESS
from ai.trees.tree import MAX_NODES

COUNTERS = ("parallel", "reactiveParallel")  # whose parameters count their children
ALL = -1  # as such a count

_SUCCESSES = Parameter("success", ALL, Span(ALL, MAX_NODES), whole=True)
_FAILURES = Parameter("failure", ALL, Span(ALL, MAX_NODES), whole=True)
_TIMES = Parameter("times", 2, Span(1, 1_000_000, usual=10), whole=True)
_SECONDS = Parameter("seconds", 1.0, Span(0, 1_000_000, usual=5))


def _composite(name: str, meaning: str, *parameters: Parameter) -> NodeType:
    return NodeType(name, meaning, Role.COMPOSITE, parameters, range(1, MAX_NODES))


def _decorator(name: str, meaning: str, *parameters: Parameter) -> NodeType:
    return NodeType(name, meaning, Role.DECORATOR, parameters, range(1, 2))


_CONTROLS = (
    _composite("sequence", "Runs its children in turn until one fails. Resumes a running child."),
    _composite("selector", "Tries its children in turn until one succeeds. Resumes a running one."),
    _composite("reactiveSequence", "A sequence that starts from its first child on every tick."),
    _composite("reactiveSelector", "A selector that starts from its first child on every tick."),
    _composite("randomSelector", "A selector that tries its children in a random order."),
    _composite(
        "parallel",
        "Ticks every unfinished child. Fails once `failure` of them have, or too few are left; "
        "succeeds once `success` have. -1 means all.",
        _SUCCESSES,
        _FAILURES._replace(default=1),
    ),
    _composite(
        "reactiveParallel",
        "Ticks every child on every tick. Runs until `failure` of them fail, or `success` succeed, "
        "in one tick. -1 means all.",
        _SUCCESSES,
        _FAILURES,
    ),
    NodeType(
        "ifElse",
        "Runs its second child if the first succeeds. Otherwise it runs the third, or fails.",
        Role.COMPOSITE,
        children=range(2, 4),
    ),
    _decorator("inverter", "Swaps success and failure."),
    _decorator("succeeder", "Succeeds when its child ends, either way."),
    _decorator("failer", "Fails when its child ends, either way."),
    _decorator("untilSucceed", "Tries its child once a tick, and succeeds when it does."),
    _decorator("untilFail", "Tries its child once a tick, and succeeds when it fails."),
    _decorator("repeat", "Needs `times` successes in a row from its child, one a tick.", _TIMES),
    _decorator("retry", "Gives its child `times` tries to succeed, one a tick.", _TIMES),
    _decorator("cooldown", "After its child succeeds, fails at once for `seconds`.", _SECONDS),
    NodeType("alwaysSuccess", "Succeeds.", Role.ACTION, answers=frozenset({SUCCESS})),
    NodeType("alwaysFailure", "Fails.", Role.ACTION, answers=frozenset({FAILURE})),
)
CONTROLS = {control.name: control for control in _CONTROLS}
