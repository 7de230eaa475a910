"""A set of leaves, each declared by the function that carries it out."""

import inspect
from collections.abc import Callable, Iterator, Mapping
from typing import Annotated, Any, TypeVar, get_args, get_origin

from ai.trees.controls import CONTROLS
from ai.trees.node_types import NodeType, Parameter, Role, Span, camel_case
from ai.trees.status import FAILURE, RUNNING, SUCCESS

F = TypeVar("F", bound=Callable[..., Any])

_ANSWERS = {None: frozenset({SUCCESS}), bool: frozenset({FAILURE, SUCCESS})}
_ANY_ANSWER = frozenset({FAILURE, SUCCESS, RUNNING})


class Leaves(Mapping[str, NodeType]):
    """Leaves by name, in the order of their declaration.

    A function `low_health` declares the leaf `lowHealth`, and its docstring says what that means.
    Its arguments that are annotated with a `Span` are the leaf's parameters. The others are filled
    by name from whoever ticks the tree, and one called `mark` gets the node's own `Mark`.
    """

    def __init__(self, *others: "Leaves") -> None:
        self._leaves: dict[str, NodeType] = {}
        self.numbers: dict[str, int] = {}  # their places in that order
        self._types = {name.casefold(): control for name, control in CONTROLS.items()}
        for leaf in dict.fromkeys(leaf for other in others for leaf in other.values()):
            self._add(leaf)

    def __getitem__(self, name: str) -> NodeType:
        return self._leaves[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._leaves)

    def __len__(self) -> int:
        return len(self._leaves)

    def find(self, name: str) -> NodeType | None:
        """The leaf or the control node of this name, in any case."""
        return self._types.get(name.casefold())

    def condition(self, *, name: str = "", reading: str = "") -> Callable[[F], F]:
        """Declare a leaf that succeeds if its function returns something true."""
        return self._declarer(Role.CONDITION, name, reading=reading)

    def action(
        self,
        *,
        name: str = "",
        reading: str = "",
        order: str = "",
        halt: Callable[..., Any] | None = None,
    ) -> Callable[[F], F]:
        """Declare a leaf whose function returns a status, a bool, or None for success.

        `halt` is called if it is pre-empted while it runs, with arguments filled in the same way.
        """
        return self._declarer(Role.ACTION, name, reading=reading, order=order, halt=halt)

    def _declarer(self, role: Role, name: str, **details: Any) -> Callable[[F], F]:
        def declare(function: F) -> F:
            hints = _hints_of(function)
            returns = bool if role == Role.CONDITION else hints["return"]
            leaf = NodeType(
                name or camel_case(getattr(function, "__name__", repr(function))),
                " ".join((function.__doc__ or "").split()),
                role,
                tuple(_parameters_of(function, hints)),
                answers=_detail_of(returns, frozenset) or _ANSWERS.get(returns, _ANY_ANSWER),
                function=function,
                **details,
            )
            self._add(leaf)
            return function

        return declare

    def _add(self, leaf: NodeType) -> None:
        if not leaf.name.isidentifier():
            raise ValueError(f"{leaf.name!r} cannot name a leaf: give it a name=")
        if self.find(leaf.name):
            raise ValueError(f"there is already a node called {leaf.name}")
        self.numbers[leaf.name] = len(self._leaves)
        self._leaves[leaf.name] = self._types[leaf.name.casefold()] = leaf


def _hints_of(function: Callable[..., Any]) -> dict[str, Any]:
    """One by one, because an agent's type, which is of no interest here, may be out of reach."""
    signature, scope = (
        inspect.signature(function),
        inspect.unwrap(getattr(function, "func", function)),
    )
    hints = {name: argument.annotation for name, argument in signature.parameters.items()}
    hints["return"] = signature.return_annotation
    for name, hint in hints.items():
        try:
            if isinstance(hint, str):
                hints[name] = eval(hint, getattr(scope, "__globals__", {}))
        except NameError:
            if "Span" in hint:
                raise
    return hints


def _parameters_of(function: Callable[..., Any], hints: Mapping[str, Any]) -> Iterator[Parameter]:
    for name, argument in inspect.signature(function).parameters.items():
        if span := _detail_of(hints.get(name), Span):
            if name.casefold() in ("name", "id"):
                raise ValueError(f"a parameter cannot be called {name}, which XML reserves")
            default = span.low if argument.default is argument.empty else argument.default
            if not span.low <= default <= span.high:
                raise ValueError(f"the default of {name} is outside its span")
            yield Parameter(name, default, span, whole=get_args(hints[name])[0] is int)


def _detail_of(hint: Any, kind: type) -> Any:
    details = get_args(hint)[1:] if get_origin(hint) is Annotated else ()
    return next((detail for detail in details if isinstance(detail, kind)), None)
