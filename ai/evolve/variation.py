"""The genetic operators. Each changes the copy that it is given, and may break the caps."""

import random
from collections.abc import Callable

from deap import gp

from ai.evolve.grammar import Genome, Grammar, nudged

Operator = Callable[[Grammar, Genome, Genome], None]  # the second genome is a mate

_BRANCH_DEPTHS = (1, 3)
_WRAP_SHARE = 0.4  # of insertions


def crossover(grammar: Grammar, genome: Genome, mate: Genome) -> None:
    gp.cxOnePointLeafBiased(genome, gp.PrimitiveTree(mate), grammar.settings.leaf_share)


def point_mutation(grammar: Grammar, genome: Genome, _: Genome) -> None:
    """One node becomes another that has as many children."""
    at = random.randrange(len(genome))
    if names := grammar.names_with(arity := genome[at].arity):
        genome[at] = grammar.new_gene(random.choice(names), arity)


def subtree_mutation(grammar: Grammar, genome: Genome, _: Genome) -> None:
    gp.mutUniform(genome, lambda **_: grammar.sprout(*_BRANCH_DEPTHS), None)


def parameter_mutation(grammar: Grammar, genome: Genome, _: Genome) -> None:
    """A nudge to one of the numbers, and as likely as not to another, and so on."""
    tunables = [
        (at, tunable) for at, gene in enumerate(genome) for tunable in grammar.tunables(gene.name)
    ]
    while tunables:
        at, tunable = random.choice(tunables)
        genome[at] = nudged(genome[at], tunable, grammar.settings.parameter_step)
        if random.random() < 0.5:
            return


def insertion(grammar: Grammar, genome: Genome, _: Genome) -> None:
    """A new branch joins a composite's children, or a new control node is put over an old branch.

    Unlike the other operators it keeps all that was there, so a good tree can grow safely.
    """
    genes = list(genome)
    roomy = [
        at for at, gene in enumerate(genes) if gene.arity + 1 in grammar.type_of(gene).children
    ]
    if roomy and random.random() >= _WRAP_SHARE:
        parent = random.choice(roomy)
        gap = random.choice(_gaps_under(genome, parent))
        genes[gap:gap] = grammar.sprout(1, 2)
        genes[parent] = genes[parent]._replace(arity=genes[parent].arity + 1)
    else:
        wrapper = gp.PrimitiveTree(grammar.sprout(2, 2))
        old = genome.searchSubtree(random.randrange(len(genome)))
        place = random.randrange(1, len(wrapper))
        genes[old] = [*wrapper[:place], *genes[old], *wrapper[place + 1 :]]
    _rewrite(genome, genes)


def deletion(grammar: Grammar, genome: Genome, _: Genome) -> None:
    """A control node loses a child, or if it has too few for that, gives way to one of them."""
    genes = list(genome)
    if not (inner := [at for at, gene in enumerate(genes) if gene.arity > 0]):
        return
    (parent,) = random.choices(inner, [genes[at].arity for at in inner])
    child = genome.searchSubtree(random.choice(_gaps_under(genome, parent)[:-1]))
    if genes[parent].arity > 2:
        genes[parent] = genes[parent]._replace(arity=genes[parent].arity - 1)
        del genes[child]
    else:
        genes[genome.searchSubtree(parent)] = genes[child]
    _rewrite(genome, genes)


def reproduction(*_: object) -> None:
    """The child is its parent."""


# Each has a weight of the same name among the settings.
OPERATORS: tuple[Operator, ...] = (
    crossover,
    point_mutation,
    subtree_mutation,
    parameter_mutation,
    insertion,
    deletion,
    reproduction,
)


def vary(grammar: Grammar, operator: Operator, parent: Genome, mate: Genome) -> Genome:
    """Try again until the child is valid and new. The paper's one try left many duplicates."""
    for _ in range(grammar.settings.tries * (operator is not reproduction)):
        operator(grammar, child := gp.PrimitiveTree(parent), mate)
        if child != parent and grammar.admits(child, parent):
            return child
    return gp.PrimitiveTree(parent)


def _gaps_under(genome: Genome, parent: int) -> list[int]:
    """Where each of a node's children starts, and then where the last one ends."""
    gaps = [parent + 1]
    for _ in range(genome[parent].arity):
        gaps.append(genome.searchSubtree(gaps[-1]).stop)
    return gaps


def _rewrite(genome: Genome, genes: list[object]) -> None:
    genome.clear()
    genome.extend(genes)
