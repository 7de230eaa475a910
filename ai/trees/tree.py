"""A behaviour tree as plain, immutable data."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from operator import is_
from typing import NamedTuple

import msgspec

MAX_DEPTH = 64
MAX_NODES = 2000
MAIN = ""  # stands for the main tree among the names of the subtrees


class Place(NamedTuple):
    """In a file, counting from 1."""

    line: int
    column: int


class TreeError(ValueError):
    """What is wrong with a tree, where, and how to mend it."""

    def __init__(self, complaint: str, place: Place | None = None) -> None:
        where = f"line {place.line}, column {place.column}: " if place else ""
        super().__init__(where + complaint)
        self.place = place


class _KeepsItsHash:
    """In a slot that is no field, so that it is neither compared nor sent to another process."""

    __slots__ = ("_hash",)
    _hash: int


@dataclass(frozen=True, slots=True)
class Node(_KeepsItsHash):
    """A control node, a leaf or a call of a subtree, as its name says.

    A foreign node belongs to another program. Its name and arguments are kept as they were written.
    """

    name: str
    children: tuple["Node", ...] = ()
    arguments: tuple[tuple[str, float | str], ...] = ()  # only those that were given
    label: str = ""
    foreign: bool = False
    comment: str = field(default="", compare=False)
    afterword: str = field(default="", compare=False)  # a comment below its last child
    place: Place | None = field(default=None, compare=False, repr=False)

    def __hash__(self) -> int:
        """Worked out once, since bred trees share most of their branches and are all looked up."""
        if (known := getattr(self, "_hash", None)) is None:
            known = hash((self.name, self.children, self.arguments, self.label, self.foreign))
            object.__setattr__(self, "_hash", known)
        return known

    def with_children(self, children: tuple["Node", ...]) -> "Node":
        """Itself, if they are the very ones that it has."""
        if len(children) == len(self.children) and all(map(is_, children, self.children)):
            return self
        notes = self.comment, self.afterword, self.place
        return Node(self.name, children, self.arguments, self.label, self.foreign, *notes)

    @property
    def depth(self) -> int:
        """In levels: a leaf has one."""
        return 1 + max((child.depth for child in self.children), default=0)

    def walk(self) -> Iterator["Node"]:
        """This node and all below it, each before its children."""
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += reversed(node.children)


@dataclass(frozen=True, slots=True)
class Tree:
    root: Node
    subtrees: tuple[tuple[str, Node], ...] = ()  # a subtree hides a leaf of the same name
    comment: str = field(default="", compare=False)
    afterword: str = field(default="", compare=False)  # a comment that ends the file

    def __reduce__(self) -> tuple[Callable[[bytes], "Tree"], tuple[bytes]]:
        """Every game sends trees to a worker, and pickling one node by node costs half a game."""
        return _unpacked, (msgspec.msgpack.encode(self),)

    @property
    def parts(self) -> dict[str, Node]:
        """The main tree, under `MAIN`, and then each subtree."""
        return {MAIN: self.root, **dict(self.subtrees)}

    @property
    def size(self) -> int:
        """Its nodes as written: a subtree counts once, however often it is called."""
        return sum(1 for _ in self.walk())

    def walk(self) -> Iterator[Node]:
        for part in self.parts.values():
            yield from part.walk()

    def inlined(self) -> Node:
        """The main tree, with a copy of each subtree in place of its call."""
        subtrees = dict(self.subtrees)

        def inline(node: Node) -> Node:
            if node.name in subtrees and not node.foreign:
                return inline(subtrees[node.name])
            return node.with_children(tuple(map(inline, node.children)))

        return inline(self.root) if subtrees else self.root


@lru_cache(maxsize=1024)
def _unpacked(packed: bytes) -> Tree:
    return msgspec.msgpack.decode(packed, type=Tree)
