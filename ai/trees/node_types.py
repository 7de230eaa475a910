"""How a type of node is declared. The parser, the grammar, the panel and the docs all read this."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from ai.trees.status import FAILURE, RUNNING, SUCCESS
from ai.trees.tree import Node


@dataclass(frozen=True)
class Span:
    """The values that a leaf's parameter may take, as in `Annotated[float, Span(0, 1)]`."""

    low: float
    high: float
    usual: float | None = None  # if given, evolution goes no higher than this

    def __post_init__(self) -> None:
        usual = self.high if self.usual is None else self.usual
        if not (-math.inf < self.low <= usual <= self.high and usual < math.inf):
            raise ValueError(
                "a span rises from low to usual to high, and only high may be infinite"
            )


class Parameter(NamedTuple):
    name: str
    default: float
    span: Span
    whole: bool = False


class Role(StrEnum):
    COMPOSITE = "composite"
    DECORATOR = "decorator"
    CONDITION = "condition"
    ACTION = "action"


@dataclass(frozen=True, eq=False)
class NodeType:
    name: str
    meaning: str
    role: Role
    parameters: tuple[Parameter, ...] = ()
    children: range = range(1)  # how many it may have
    # The rest is for leaves.
    answers: frozenset[int] = frozenset({FAILURE, SUCCESS, RUNNING})  # that it can give
    function: Callable[..., Any] | None = None
    halt: Callable[..., Any] | None = None
    order: str = ""  # of the actions that give one kind of order in a tick, the last has its way
    reading: str = ""  # formats the value that it leaves in its mark, as in "{:.1f} tiles"

    def values(self, node: Node) -> dict[str, float]:
        """Every parameter's value in a node of this type."""
        given = dict(node.arguments)
        return {
            name: (int if whole else float)(given.get(name, default))
            for name, default, _, whole in self.parameters
        }


def camel_case(name: str) -> str:
    return re.sub(r"_+(\w)", lambda joint: joint[1].upper(), name.strip("_"))
