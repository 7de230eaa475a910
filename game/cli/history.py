"""How a run of genetic programming went, for a person to read."""

from collections.abc import Sequence
from typing import TypeVar

from ai.evolve.statistics import Statistics
from ai.trees.printing import format_tree
from ai.trees.tree import Tree
from game.cli.output import columns
from game.store.history import Generation

Row = TypeVar("Row", bound=Statistics)

_MOST_ROWS = 10
_NODES_NAMED = 8


def describe_history(history: Sequence[Statistics], champion: Tree) -> str:
    """Some of the generations, the nodes that the last one used most, and the champion."""
    rows = [("generation", "best", "mean", "size", "programs", "subtrees", "bloat")]
    rows += map(_row, _some_of(history))
    usage, total = history[-1].node_usage, sum(history[-1].node_usage.values())
    commonest = [f"{name} {usage[name] / total:.0%}" for name in list(usage)[:_NODES_NAMED]]
    tree = format_tree(Tree(champion.root, champion.subtrees))
    return f"{columns(rows)}\nMost used: {', '.join(commonest)}\n\n{tree}"


def describe_tuning(history: Sequence[Generation], champion: Tree) -> str:
    """Likewise, with the mean of each parameter."""
    rows = [("generation", "best", "mean", *history[-1].parameters)]
    for row in _some_of(history):
        means = (f"{spread.mean:.2f}" for spread in row.parameters.values())
        rows.append((*_row(row)[:3], *means))
    return f"{columns(rows)}\n\n{format_tree(Tree(champion.root, champion.subtrees))}"


def _some_of(history: Sequence[Row]) -> list[Row]:
    stride = -(-len(history) // _MOST_ROWS)
    shown = (history[0], *history[stride - 1 :: stride], history[-1])
    return list({row.generation: row for row in shown}.values())


def _row(row: Statistics) -> tuple[str, str, str, str, str, str, str]:
    return (
        str(row.generation),
        f"{row.best_fitness:.3f}",
        f"{row.mean_fitness:.3f}",
        f"{row.mean_size:.1f}",
        f"{row.program_variety:.0%}",
        f"{row.subtree_variety:.0%}",
        "-" if row.bloat is None else f"{row.bloat:.2f}",
    )
