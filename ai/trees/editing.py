"""Changing a tree by address. Each operation returns a new tree, and shares what it left alone.

They raise a `TreeError` for what cannot be done at all. Whether the result is a valid tree is for
`checking` to say. A gap is an address too: that which a node would have if it were put there.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import replace

from ai.trees.flatten import Address
from ai.trees.tree import MAIN, Node, Tree, TreeError


def child_of(address: Address, position: int) -> Address:
    return Address(address.part, (*address.path, position))


def parent_of(address: Address) -> Address:
    if not address.path:
        raise TreeError("A tree has exactly one top node. Wrap it in another, or replace it.")
    return Address(address.part, address.path[:-1])


def beside(address: Address, offset: int) -> Address:
    return child_of(parent_of(address), address.path[-1] + offset)


def is_within(address: Address, branch: Address) -> bool:
    return address.part == branch.part and address.path[: len(branch.path)] == branch.path


def addressed(tree: Tree) -> Iterator[tuple[Address, Node]]:
    """Every node as written, each before its children."""
    waiting = [(Address(name), part) for name, part in reversed(tree.parts.items())]
    while waiting:
        address, node = waiting.pop()
        yield address, node
        waiting += reversed([(child_of(address, at), it) for at, it in enumerate(node.children)])


def node_at(tree: Tree, address: Address) -> Node:
    node = tree.parts[address.part]
    for position in address.path:
        node = node.children[position]
    return node


def replaced(tree: Tree, address: Address, node: Node) -> Tree:
    if address.path:
        return _spliced(tree, address, 1, [node])
    parts = tree.parts | {address.part: node}
    return replace(tree, root=parts.pop(MAIN), subtrees=tuple(parts.items()))


def inserted(tree: Tree, gap: Address, node: Node) -> Tree:
    return _spliced(tree, gap, 0, [node])


def removed(tree: Tree, address: Address) -> Tree:
    return _spliced(tree, address, 1, [])


def unwrapped(tree: Tree, address: Address) -> Tree:
    """Without this node, but with its children in its place."""
    children = node_at(tree, address).children
    if len(children) == 1:
        return replaced(tree, address, children[0])
    return _spliced(tree, address, 1, children)


def moved(tree: Tree, source: Address, gap: Address) -> tuple[Tree, Address]:
    """The gap is as it is before the move. Returns the branch's new address too."""
    if is_within(parent_of(gap), source):
        raise TreeError("A branch cannot be moved into itself.")
    level, path = len(source.path) - 1, list(gap.path)
    if is_within(parent_of(gap), parent_of(source)) and path[level] > source.path[level]:
        path[level] -= 1
    gap = Address(gap.part, tuple(path))
    return inserted(removed(tree, source), gap, node_at(tree, source)), gap


def with_numbers(tree: Tree, address: Address, numbers: Mapping[str, float]) -> Tree:
    node = node_at(tree, address)
    arguments = {**dict(node.arguments), **numbers}
    return replaced(tree, address, replace(node, arguments=tuple(arguments.items())))


def counterparts(old: Tree, new: Tree) -> dict[Address, Address]:
    """Where the nodes of a tree went in a later version. Those that are gone are left out."""
    before, after = dict(addressed(old)), dict(addressed(new))
    found: dict[Address, Address] = {}
    taken: set[Address] = set()

    def pair(olds: list[Address], news: list[Address], key: Callable[[Node], Hashable]) -> None:
        free: defaultdict[Hashable, deque[Address]] = defaultdict(deque)
        for address in (address for address in news if address not in taken):
            free[key(after[address])].append(address)
        for address in (address for address in olds if address not in found):
            if alike := free[key(before[address])]:
                found[address] = alike.popleft()
                taken.add(found[address])

    pair(list(before), list(after), id)  # an edit shares these, wherever it has put them
    for top in map(Address, old.parts.keys() & new.parts.keys()):
        pair([top], [top], lambda _: None)
    for address, node in before.items():
        if node.children and (twin := found.get(address)):
            olds = [child_of(address, at) for at in range(len(node.children))]
            news = [child_of(twin, at) for at in range(len(after[twin].children))]
            pair(olds, news, lambda child: child)
            pair(olds, news, lambda child: child.name)
    return found


def _spliced(tree: Tree, start: Address, count: int, nodes: Sequence[Node]) -> Tree:
    above = parent_of(start)
    parent, at = node_at(tree, above), start.path[-1]
    children = (*parent.children[:at], *nodes, *parent.children[at + count :])
    return replaced(tree, above, replace(parent, children=children))
