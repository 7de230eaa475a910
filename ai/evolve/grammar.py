"""The trees that a search may breed, in DEAP's form: a list of genes, each before its children."""

import math
import random
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

from deap import gp

from ai.evolve.settings import GpSettings
from ai.trees.controls import CONTROLS, COUNTERS
from ai.trees.leaves import Leaves
from ai.trees.node_types import NodeType, Parameter
from ai.trees.tree import Node, Tree

Genome = Any  # a `gp.PrimitiveTree` of `Gene`s
Pair = tuple[str, str]  # a parent's name and its child's

# Table 4.7 of Christensen and Hoff: each is redundant, or would never end.
FORBIDDEN_PAIRS = frozenset(
    {
        ("untilSucceed", "untilSucceed"),
        ("untilSucceed", "untilFail"),
        ("untilSucceed", "failer"),
        ("untilFail", "untilSucceed"),
        ("untilFail", "untilFail"),
        ("untilFail", "succeeder"),
        ("succeeder", "succeeder"),
        ("inverter", "inverter"),
        ("failer", "failer"),
    }
)
_DECIMALS = 2  # so that a champion can be read
_MOST_SPROUTS = 10_000


class Gene(NamedTuple):
    name: str
    arity: int
    arguments: tuple[tuple[str, float], ...] = ()

    @property
    def ret(self) -> type:
        """DEAP's name for a node's type. Any behaviour can stand for any other."""
        return object


class Grammar:
    """Its methods draw from the global `random`, as DEAP does."""

    def __init__(self, leaves: Leaves, settings: GpSettings) -> None:
        breedable = {name for name, control in CONTROLS.items() if control.children[0] > 0}
        strange = (set(settings.controls) - breedable) | (set(settings.unused_leaves) - set(leaves))
        if strange:
            raise ValueError(f"there is no such control node or leaf: {', '.join(sorted(strange))}")
        self.settings = settings
        self._types = {**CONTROLS, **leaves}
        used = [name for name in leaves if name not in settings.unused_leaves]
        if not used:
            raise ValueError("a search needs at least one leaf")
        self._names = {0: used}  # by arity
        self._primitives = gp.PrimitiveSetTyped("behaviour", [], object)
        for name in used:
            self._primitives.addTerminal(name, object, name)
        for copy, name in enumerate(settings.controls):
            most = min(settings.most_children, CONTROLS[name].children[-1])
            for arity in range(min(2, most), most + 1):
                self._names.setdefault(arity, []).append(name)
                unique_name = f"{name}_{copy}_{arity}"
                self._primitives.addPrimitive(None, [object] * arity, object, unique_name)

    def sprout(self, least_depth: int, most_depth: int) -> list[Gene]:
        """A random branch by ramped half-and-half, which may not fit the caps."""
        made = gp.genHalfAndHalf(self._primitives, least_depth - 1, most_depth - 1)
        return [
            self.new_gene(part.name.partition("_")[0] if part.arity else part.name, part.arity)
            for part in made
        ]

    def random_genome(self) -> Genome:
        for _ in range(_MOST_SPROUTS):
            if self.admits(genome := gp.PrimitiveTree(self.sprout(*self.settings.first_depths))):
                return genome
        raise ValueError(
            "no tree of first_depths fits in max_nodes: lower the one or raise the other"
        )

    def new_gene(self, name: str, arity: int) -> Gene:
        drawn = [(tunable.name, _draw(tunable)) for tunable in self.tunables(name)]
        return Gene(name, arity, tuple(drawn))

    def names_with(self, arity: int) -> Sequence[str]:
        return self._names.get(arity, ())

    def type_of(self, gene: Gene) -> NodeType:
        return self._types[gene.name]

    def tunables(self, name: str) -> Sequence[Parameter]:
        """A parallel's counts are left alone, since they depend on its children."""
        return () if name in COUNTERS else self._types[name].parameters

    def fits(self, genome: Genome) -> bool:
        size, deepest = len(genome), self.settings.max_depth
        return size <= self.settings.max_nodes and (size <= deepest or genome.height < deepest)

    def admits(self, genome: Genome, parent: Sequence[Gene] = ()) -> bool:
        """Whether it is valid and within the caps. It may inherit faults, as from a seed."""
        if (faults := self.faults_in(genome)) and not faults <= self.faults_in(parent):
            return False
        counts = (
            value <= gene.arity
            for gene in genome
            if gene.name in COUNTERS
            for _, value in gene.arguments
        )
        return self.fits(genome) and all(counts)

    def faults_in(self, genome: Sequence[Gene]) -> frozenset[Pair]:
        # The forbidden parents are all decorators, whose one child is the next gene.
        return FORBIDDEN_PAIRS.intersection(pairwise([gene.name for gene in genome]))

    def genome_of(self, tree: Tree) -> Genome:
        def gene_of(node: Node) -> Gene:
            values = self._types[node.name].values(node)
            named = {*dict(node.arguments), *(each.name for each in self.tunables(node.name))}
            arguments = ((name, float(value)) for name, value in values.items() if name in named)
            return Gene(node.name, len(node.children), tuple(arguments))

        return gp.PrimitiveTree(map(gene_of, tree.inlined().walk()))


def tree_of(genome: Sequence[Gene]) -> Tree:
    built: list[Node] = []
    for gene in reversed(genome):
        if arity := gene.arity:
            built[-arity:] = [_node_of(gene, *built[: -arity - 1 : -1])]
        else:
            built.append(_node_of(gene))
    root = built.pop()  # what follows the main tree is the named parts of a joint genome
    return Tree(root, tuple([(part.name, part.children[0]) for part in reversed(built)]))


@lru_cache(maxsize=1 << 14)
def _node_of(gene: Gene, *children: Node) -> Node:
    """Relatives get the very same branches, which makes them quick to build, hash and compare."""
    return Node(gene.name, children, gene.arguments)


def bounds_of(parameter: Parameter) -> tuple[float, float]:
    """The values that evolution draws from."""
    span = parameter.span
    return span.low, span.high if span.usual is None else span.usual


def settle(parameter: Parameter, value: float) -> float:
    """The nearest valid value that is short to write."""
    low, high = bounds_of(parameter)
    decimals = _DECIMALS - min(math.floor(math.log10(high - low or 1)), 0)
    rounded = round(value, 0 if parameter.whole else decimals) + 0.0  # which mends a -0.0
    return float(min(max(rounded, parameter.span.low), parameter.span.high))


def nudged(gene: Gene, parameter: Parameter, share: float) -> Gene:
    """With one number moved at random. The deviation is a `share` of its range."""
    values, (low, high) = dict(gene.arguments), bounds_of(parameter)
    old, step = values[parameter.name], max(share * (high - low), parameter.whole)
    values[parameter.name] = settle(parameter, min(random.gauss(old, step), max(high, old)))
    return gene._replace(arguments=tuple(values.items()))


def _draw(parameter: Parameter) -> float:
    """As often as not the default, since the leaf's author chose one that works."""
    if random.random() < 0.5:
        return float(parameter.default)
    return settle(parameter, random.uniform(*bounds_of(parameter)))
