"""The kernel that runs whichever compiled leaf a step names."""

import inspect
from collections.abc import Callable
from typing import Any, cast

from ai.compiled import inlined
from ai.trees.leaves import Leaves
from ai.trees.node_types import NodeType
from ai.trees.records import MAX_PARAMETERS
from ai.trees.status import FAILURE, SUCCESS


def dispatcher(leaves: Leaves, *context: str) -> Callable[..., int]:
    """A kernel `(step, mark, *context) -> status` over leaves that are all kernels themselves.

    It is written out as a chain of `if`s, because numba cannot cache a table of functions.
    """
    names: dict[str, Any] = {"__name__": __name__}
    lines = [f"def run_leaf({', '.join(('step', 'mark', *context))}):"]
    for number, leaf in enumerate(leaves.values()):
        names[f"leaf_{number}"] = leaf.function
        call = f"leaf_{number}({', '.join(_arguments_of(leaf, context))})"
        is_certain = leaf.answers == {SUCCESS}
        body = f"{call}; return {SUCCESS}" if is_certain else f"return {call} + 0"
        lines.append(f"    if step.leaf == {number}: {body}")
    lines.append(f"    return {FAILURE}")
    exec(compile("\n".join(lines), __file__, "exec"), names)
    return cast(Callable[..., int], inlined(names["run_leaf"]))


def _arguments_of(leaf: NodeType, context: tuple[str, ...]) -> list[str]:
    if len(leaf.parameters) > MAX_PARAMETERS:
        raise ValueError(f"{leaf.name} has more than {MAX_PARAMETERS} parameters")
    sources = {name: name for name in (*context, "mark")}
    for position, parameter in enumerate(leaf.parameters):
        value = f"step.arguments[{position}]"
        sources[parameter.name] = f"int({value})" if parameter.whole else value
    assert leaf.function
    wanted = inspect.signature(leaf.function).parameters
    if missing := wanted - sources.keys():
        raise ValueError(f"{leaf.name} wants {', '.join(sorted(missing))}, which is not on offer")
    return [sources[name] for name in wanted]
