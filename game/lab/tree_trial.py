"""Choosing a champion among the best trees of a run, and trimming it."""

from collections.abc import Sequence

from ai.evolve.shortening import shortenings
from ai.trees.parts import Parts, all_leaves, pruned
from ai.trees.tree import Tree
from game.lab.jury import Jury

_GLANCE = 2  # games, which are enough to show that most changes make a difference


def choose_champion(jury: Jury[Tree], parts: Parts, finalists: Sequence[Tree]) -> Tree:
    """The best, pruned, and without whatever made no difference to any game of the trial."""
    best, record = jury.choose([pruned(tree, parts) for tree in finalists])
    # One pass from the top down. After a cut, the next branch has taken the same number.
    number, leaves = 0, all_leaves(parts)
    while number < best.size:
        for shorter in shortenings(best, number, leaves):
            if all(jury.trial([shorter], some) == [record[:some]] for some in (_GLANCE, None)):
                best = shorter
                break
        else:
            number += 1
    return pruned(best, parts)
