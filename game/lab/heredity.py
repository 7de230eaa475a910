"""Working out by comparison what a child took from each parent, and what mutation did to it."""

import math
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from enum import StrEnum
from typing import NamedTuple

from ai.nets.blueprint import Blueprint
from ai.trees.tree import MAIN, Node, Tree

Address = tuple[str | int, ...]  # a part's name, and then a child's number at each level


class Fate(StrEnum):
    KEPT = "from the parent"
    CROSSED = "from the mate"
    AVERAGED = "averaged"
    CHANGED = "changed"
    ADDED = "added"
    REMOVED = "removed"

    @property
    def is_mutation(self) -> bool:
        return self in (Fate.CHANGED, Fate.ADDED, Fate.REMOVED)


class Allele(NamedTuple):
    value: float  # a link's weight, or a neuron's bias
    is_on: bool = True


class Gene(NamedTuple):
    name: str
    fate: Fate | None  # None for one that only the mate has
    parent: Allele | None
    mate: Allele | None
    child: Allele | None


class Branches(NamedTuple):
    """For each tree, the fates of those of its nodes that took part in the change."""

    parent: dict[Address, Fate]
    mate: dict[Address, Fate]
    child: dict[Address, Fate]


def trace_genes(child: Blueprint, parent: Blueprint, mate: Blueprint | None) -> list[Gene]:
    """A child takes its structure from the parent, and only its numbers from both."""
    genomes = _alleles_of(parent), _alleles_of(mate) if mate else {}, _alleles_of(child)
    genes = []
    for name in sorted({name for genome in genomes for name in genome}):
        old, other, new = (genome.get(name) for genome in genomes)
        genes.append(Gene(name, _fate_of(old, other, new), old, other, new))
    return genes


def trace_branches(child: Tree, parent: Tree, mate: Tree | None) -> Branches:
    """With a mate it comes from a graft, or if it is a sequence of blocks, from a splice."""
    found = Branches({}, {}, {})
    for part in parent.parts.keys() | child.parts.keys():
        old, new = parent.parts.get(part), child.parts.get(part)
        if not (old and new):
            found.parent.update(_whole(old, (part,), Fate.REMOVED))
            found.child.update(_whole(new, (part,), Fate.ADDED))
        elif old != new and not (mate and _find_graft(old, new, (part,), mate, found)):
            if mate and part == MAIN and all(map(_is_flat, (old, new, mate.root))):
                _trace_splice(old.children, new.children, mate.root.children, found)
            else:
                _compare(old, (part,), new, (part,), found)
    return found


def addresses(node: Node, at: Address) -> Iterator[tuple[Address, Node]]:
    yield at, node
    for number, child in enumerate(node.children):
        yield from addresses(child, (*at, number))


def _alleles_of(network: Blueprint) -> dict[str, Allele]:
    links = {
        f"{link.source} > {link.target}": Allele(link.weight, link.enabled)
        for link in network.links
    }
    return links | {f"bias of {neuron.name}": Allele(neuron.bias) for neuron in network.neurons}


def _fate_of(parent: Allele | None, mate: Allele | None, child: Allele | None) -> Fate | None:
    if not (parent and child):
        return Fate.ADDED if child else Fate.REMOVED if parent else None
    if child == parent:
        return Fate.KEPT
    if mate and child.is_on in (parent.is_on, mate.is_on):
        if child.value in (parent.value, mate.value):
            return Fate.CROSSED
        if math.isclose(child.value, (parent.value + mate.value) / 2, abs_tol=1e-9):
            return Fate.AVERAGED
    return Fate.CHANGED


def _find_graft(old: Node, new: Node, at: Address, mate: Tree, found: Branches) -> bool:
    """The smallest branch of the mate's that accounts for the whole difference."""
    if _head(old) == _head(new) and len(old.children) == len(new.children):
        pairs = enumerate(zip(old.children, new.children, strict=True))
        (number, (before, after)), *others = (each for each in pairs if each[1][0] != each[1][1])
        if not others and _find_graft(before, after, (*at, number), mate, found):
            return True
    for part, root in mate.parts.items():
        if source := _address_of(new, root, (part,)):
            found.parent.update(_whole(old, at, Fate.REMOVED))
            found.mate.update(_whole(new, source, Fate.CROSSED))
            found.child.update(_whole(new, at, Fate.CROSSED))
            return True
    return False


def _is_flat(root: Node) -> bool:
    return root.name == "sequence" and not any(child.children for child in root.children)


def _trace_splice(
    old: Sequence[Node], new: Sequence[Node], mate: Sequence[Node], found: Branches
) -> None:
    """The parent's head and the mate's tail, cut where that leaves the least to a mutation."""
    cuts = (
        (_sources(new[:cut], old), {cut + at: to for at, to in _sources(new[cut:], mate).items()})
        for cut in range(len(new), -1, -1)
    )
    kept, crossed = max(cuts, key=lambda halves: sum(map(len, halves)))
    found.parent.update({(MAIN, at): Fate.REMOVED for at in {*range(len(old))} - {*kept.values()}})
    found.mate.update({(MAIN, at): Fate.CROSSED for at in crossed.values()})
    for at in range(len(new)) - kept.keys():
        found.child[MAIN, at] = Fate.CROSSED if at in crossed else Fate.ADDED


def _sources(blocks: Sequence[Node], origin: Sequence[Node]) -> dict[int, int]:
    runs = SequenceMatcher(None, blocks, origin).get_matching_blocks()
    return {at + step: source + step for at, source, length in runs for step in range(length)}


def _compare(old: Node, here: Address, new: Node, there: Address, found: Branches) -> None:
    if old == new:
        return
    if within := _address_of(old, new, there):  # it was wrapped
        found.child.update(_whole(new, there, Fate.ADDED, but=within))
    elif within := _address_of(new, old, here):  # it gave way to one of its own
        found.parent.update(_whole(old, here, Fate.REMOVED, but=within))
    elif old.name == new.name or old.children == new.children:
        if _head(old) != _head(new):
            found.parent[here] = found.child[there] = Fate.CHANGED
        for before, after in _matched(old.children, new.children):
            if before is not None and after is not None:
                _compare(
                    old.children[before],
                    (*here, before),
                    new.children[after],
                    (*there, after),
                    found,
                )
            elif before is not None:
                found.parent.update(_whole(old.children[before], (*here, before), Fate.REMOVED))
            elif after is not None:
                found.child.update(_whole(new.children[after], (*there, after), Fate.ADDED))
    else:
        found.parent.update(_whole(old, here, Fate.REMOVED))
        found.child.update(_whole(new, there, Fate.ADDED))


def _matched(old: Sequence[Node], new: Sequence[Node]) -> Iterator[tuple[int | None, int | None]]:
    """Children's numbers in pairs. One that has no counterpart is paired with None."""
    if len(old) == len(new):
        yield from zip(range(len(old)), range(len(new)), strict=True)
        return
    for kind, *ends in SequenceMatcher(None, old, new).get_opcodes():
        if kind != "equal":
            yield from ((number, None) for number in range(*ends[:2]))
            yield from ((None, number) for number in range(*ends[2:]))


def _head(node: Node) -> object:
    return node.name, node.arguments


def _address_of(branch: Node, root: Node, at: Address) -> Address | None:
    return next((address for address, node in addresses(root, at) if node == branch), None)


def _whole(
    branch: Node | None, at: Address, fate: Fate, but: Address | None = None
) -> dict[Address, Fate]:
    places = (address for address, _ in addresses(branch, at)) if branch else ()
    return {address: fate for address in places if not but or address[: len(but)] != but}
