"""A birth is explained from the genomes alone."""

import pytest

from ai.nets.blueprint import Blueprint, Link
from ai.trees.tree import Node, Tree
from game.lab.heredity import Fate, trace_branches, trace_genes
from game.lab.spread import Curve, spread_of


def network(**weights):
    return Blueprint((), tuple(Link(name, "out", weight) for name, weight in weights.items()))


def node(name, *children, **arguments):
    return Node(name, children, tuple(arguments.items()))


A, B, C = map(node, "abc")
PARENT = Tree(node("sequence", A, node("selector", B, C)))


def test_each_gene_is_traced_to_its_source():
    parent, mate = network(a=1, b=1, c=1, d=1, f=1), network(a=3, b=3, c=3, d=3, g=3)
    genes = trace_genes(network(a=1, b=3, c=2, d=7, e=1), parent, mate)
    assert [gene.fate for gene in genes] == [
        *(Fate.KEPT, Fate.CROSSED, Fate.AVERAGED, Fate.CHANGED, Fate.ADDED, Fate.REMOVED, None)
    ]


def test_a_crossed_branch_is_found_in_the_mate():
    graft = node("inverter", A)
    mate, child = (
        Tree(node("parallel", C, graft)),
        Tree(node("sequence", A, node("selector", B, graft))),
    )
    found = trace_branches(child, PARENT, mate)
    assert found.parent == {("", 1, 1): Fate.REMOVED}
    assert found.mate == {("", 1): Fate.CROSSED, ("", 1, 0): Fate.CROSSED}
    assert found.child == {("", 1, 1): Fate.CROSSED, ("", 1, 1, 0): Fate.CROSSED}


@pytest.mark.parametrize(
    ("branch", "in_parent", "in_child"),
    [
        (
            node("selector", B, node("c", reach=2)),
            {("", 1, 1): Fate.CHANGED},
            {("", 1, 1): Fate.CHANGED},
        ),
        (node("selector", B, A, C), {}, {("", 1, 1): Fate.ADDED}),
        (node("selector", node("inverter", B), C), {}, {("", 1, 0): Fate.ADDED}),
        (C, {("", 1): Fate.REMOVED, ("", 1, 0): Fate.REMOVED}, {}),
    ],
)
def test_a_mutation_marks_only_what_it_touched(branch, in_parent, in_child):
    found = trace_branches(Tree(node("sequence", A, branch)), PARENT, None)
    assert (found.parent, found.child) == (in_parent, in_child)


def test_the_spread_takes_in_the_runs_that_got_so_far():
    spread = spread_of([Curve([1], [9]), Curve([1, 3], [0, 2]), Curve([1, 4], [3, 6])])
    assert [list(line) for line in spread] == [[1, 2, 3], [0, 1, 2], [4, 2.5, 3.5], [9, 4, 5]]
    assert spread_of([Curve([1], [9])]) is None


def test_blocks_come_from_the_parents_head_and_the_mates_tail_and_then_a_mutation():
    def blocks(names):
        return Tree(Node("sequence", tuple(map(Node, names))))

    found = trace_branches(blocks("abyNz"), blocks("abcd"), blocks("wxyz"))
    assert found.child == {("", 2): Fate.CROSSED, ("", 3): Fate.ADDED, ("", 4): Fate.CROSSED}
    assert found.mate == {("", 2): Fate.CROSSED, ("", 3): Fate.CROSSED}
    assert found.parent == {("", 2): Fate.REMOVED, ("", 3): Fate.REMOVED}
