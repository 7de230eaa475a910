"""Breeding several trees as one individual, each from leaves of its own.

The genome is the main tree's genes, and then for each other part a gene that names it and its own.
"""

import random
from collections.abc import Iterator, Sequence

import msgspec

from ai.evolve.decisions import DecisionGrammar
from ai.evolve.grammar import Gene, Genome, Grammar
from ai.evolve.settings import GpSettings
from ai.evolve.variation import Operator, crossover, vary
from ai.trees.parts import Parts, split
from ai.trees.tree import MAIN, Tree

_SWAP_SHARE = 0.5  # of crossovers, which take a whole part from the mate


class JointGrammar:
    """The caps hold for each part. With one part, it draws just as that part's `Grammar` does."""

    def __init__(self, parts: Parts, settings: GpSettings) -> None:
        if next(iter(parts), None) != MAIN:
            raise ValueError("the first part must be the main tree")
        if strange := set(settings.unused_leaves).difference(*parts.values()):
            raise ValueError(f"there is no such control node or leaf: {', '.join(sorted(strange))}")
        kind = DecisionGrammar if settings.tests in ("single", "compound") else Grammar
        self._grammars = {
            name: kind(leaves, _without_strangers(settings, set(leaves)))
            for name, leaves in parts.items()
        }

    def random_genome(self) -> list[Gene]:
        return self._joined([grammar.random_genome() for grammar in self._grammars.values()])

    def genome_of(self, tree: Tree) -> list[Gene]:
        """Raises `ValueError` unless it has every part, and each is within the caps."""
        parts = split(tree, self._grammars)
        if missing := self._grammars.keys() - parts.keys():
            raise ValueError(f"a seed lacks the part called {', '.join(sorted(missing))}")
        genomes = [grammar.genome_of(parts[name]) for name, grammar in self._grammars.items()]
        if not all(map(Grammar.fits, self._grammars.values(), genomes)):
            raise ValueError("a seed is larger than max_nodes or deeper than max_depth")
        return self._joined(genomes)

    def vary(self, operator: Operator, parent: Sequence[Gene], mate: Sequence[Gene]) -> list[Gene]:
        """A child that differs from its parent in one part."""
        if len(self._grammars) == 1:
            return list(vary(self._grammars[MAIN], operator, parent, mate))
        ours, theirs = list(_parts_of(parent)), list(_parts_of(mate))
        at = random.randrange(len(ours))
        if operator is crossover and ours[at] != theirs[at] and random.random() < _SWAP_SHARE:
            ours[at] = theirs[at]
        else:
            ours[at] = vary(list(self._grammars.values())[at], operator, ours[at], theirs[at])
        return self._joined(ours)

    def _joined(self, genomes: Sequence[Genome]) -> list[Gene]:
        genes: list[Gene] = []
        for name, genome in zip(self._grammars, genomes, strict=True):
            genes += [Gene(name, 1), *genome] if genes else genome
        return genes


def _without_strangers(settings: GpSettings, leaves: set[str]) -> GpSettings:
    unused = tuple(name for name in settings.unused_leaves if name in leaves)
    return msgspec.structs.replace(settings, unused_leaves=unused)


def _parts_of(genes: Sequence[Gene]) -> Iterator[list[Gene]]:
    start, owed = 0, 1
    for at, gene in enumerate(genes):
        owed += gene.arity - 1
        if owed == 0:
            yield list(genes[start : at + 1])
            start, owed = at + 2, 1
