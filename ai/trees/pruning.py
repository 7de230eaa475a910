"""Removing what cannot run. A pruned tree runs the same leaves in order, and halts the same."""

from dataclasses import replace

from ai.trees import records
from ai.trees.flatten import WAYS
from ai.trees.leaves import Leaves
from ai.trees.status import FAILURE, RUNNING, SUCCESS
from ai.trees.tree import Node, Tree

Answers = frozenset[int]  # at least every status that a node can give

_ANYTHING = frozenset({FAILURE, SUCCESS, RUNNING})


def prune(tree: Tree, leaves: Leaves) -> Tree:
    """It goes by what each leaf declares that it can answer. Subtrees are written out."""
    return Tree(_prune(tree.inlined(), leaves)[0], comment=tree.comment)


def _prune(node: Node, leaves: Leaves) -> tuple[Node, Answers]:
    if node.foreign:
        return node, _ANYTHING
    if not node.children:
        node_type = leaves.find(node.name)
        return node, node_type.answers if node_type else _ANYTHING
    way, pruned = WAYS[node.name], [_prune(child, leaves) for child in node.children]
    if way.kind in (records.IN_TURN, records.REACTIVE):
        return _prune_series(node, pruned, way.goes_on)
    if way.kind == records.BRANCH:
        return _prune_branch(node, pruned)
    child, answers = pruned[0]
    node = node.with_children(tuple(child for child, _ in pruned))
    if way.kind in (records.TRANSLATE, records.COUNT):
        translated = frozenset((way.on_failure, way.on_success, RUNNING)[to] for to in answers)
        if way.kind == records.COUNT:
            return node, translated | answers
        changes = {FAILURE: way.on_failure, SUCCESS: way.on_success}
        idle = all(changes.get(answer, answer) == answer for answer in answers)
        return child if idle else node, translated
    possible = frozenset[int]().union(*(answers for _, answers in pruned))
    if way.kind == records.COOLDOWN:
        return node, possible | {FAILURE}
    return node, possible | {RUNNING} if way.kind == records.REACTIVE_PARALLEL else possible


def _prune_series(
    node: Node, pruned: list[tuple[Node, Answers]], goes_on: int
) -> tuple[Node, Answers]:
    """Nothing runs after a child that never lets a sequence or a selector go on."""
    children: list[Node] = []
    possible: Answers = frozenset()
    for child, answers in pruned:
        merges = child.name == node.name and not (child.label or child.foreign)
        children += child.children if merges else [child]
        possible = possible - {goes_on} | answers
        if goes_on not in answers:
            break
    return children[0] if len(children) == 1 else node.with_children(tuple(children)), possible


def _prune_branch(node: Node, pruned: list[tuple[Node, Answers]]) -> tuple[Node, Answers]:
    test, then, *otherwise = pruned
    if FAILURE not in test[1]:
        return _prune_series(replace(node, name="sequence"), [test, then], SUCCESS)
    if SUCCESS not in test[1]:
        return _prune_series(replace(node, name="selector"), [test, *otherwise], FAILURE)
    possible = test[1] & {RUNNING} | then[1] | (otherwise[0][1] if otherwise else {FAILURE})
    return node.with_children(tuple([child for child, _ in pruned])), possible
