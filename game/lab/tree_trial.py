"""Choosing a champion among the best trees of a run, and trimming it."""

from collections.abc import Sequence

from ai.evolve.shortening import shortenings
from ai.trees.parts import Parts, all_leaves, pruned
from ai.trees.sequences import blocks_of
from ai.trees.tree import Node, Tree
from game.lab.auditions import Showing
from game.lab.jury import Jury

_GLANCE = 2  # games, which are enough to show that most changes make a difference


def choose_champion(jury: Jury[Tree], parts: Parts, finalists: Sequence[Tree]) -> Tree:
    """The best, pruned, and without whatever made no difference to any game of the trial."""
    best, record = jury.choose([pruned(tree, parts) for tree in finalists])
    # One pass from the top down. After a cut, the next branch has taken the same number.
    number, leaves = 0, all_leaves(parts)
    while number < best.size:
        for shorter in shortenings(best, number, leaves):
            if _plays_alike(jury, shorter, record):
                best = shorter
                break
        else:
            number += 1
    return pruned(best, parts)


def choose_sequence(jury: Jury[Tree], finalists: Sequence[Tree]) -> Tree:
    """Likewise for blocks. Most of a long sequence does nothing, so whole stretches are cut."""
    best, record = jury.choose(finalists)
    kept, stretches = dict(enumerate(blocks_of(best))), [range(len(blocks_of(best)))]
    while stretches:
        stretch = stretches.pop()
        rest = {at: block for at, block in kept.items() if at not in stretch}
        shorter = Tree(Node("sequence", tuple(rest.values())))
        if rest and _plays_alike(jury, shorter, record):
            best, kept = shorter, rest
        elif half := len(stretch) // 2:
            stretches += stretch[half:], stretch[:half]
    return best


def _plays_alike(jury: Jury[Tree], tree: Tree, record: list[Showing]) -> bool:
    return all(jury.trial([tree], some) == [record[:some]] for some in (_GLANCE, None))
