from collections import Counter
from itertools import count
from random import Random

import pytest

from ai.trees import editing
from ai.trees.flatten import Address
from ai.trees.tree import MAIN, Node, Tree, TreeError

SEEDS = range(60)


def random_tree(random):
    """Each node has a name, a label and a comment of its own."""
    numbers = count()

    def grow(depth):
        name = f"n{next(numbers)}"
        children = tuple(grow(depth - 1) for _ in range(random.randint(1, 3) if depth else 0))
        return Node(name, children, label=name.upper(), comment=f"About {name}.")

    return Tree(grow(random.randint(1, 4)), (("helper", grow(2)),), "A tree.")


def any_address(tree, random):
    return random.choice([address for address, _ in editing.addressed(tree) if address.path])


def any_gap(tree, random):
    address, node = random.choice(list(editing.addressed(tree)))
    return editing.child_of(address, random.randint(0, len(node.children)))


def writing_in(tree):
    return Counter((node.name, node.label, node.comment) for node in tree.walk())


@pytest.mark.parametrize("seed", SEEDS)
def test_removing_undoes_inserting(seed):
    tree = random_tree(random := Random(seed))
    gap = any_gap(tree, random)
    grown = editing.inserted(tree, gap, Node("new"))
    assert editing.node_at(grown, gap) == Node("new")
    assert (back := editing.removed(grown, gap)) == tree
    assert (writing_in(back), back.comment) == (writing_in(tree), tree.comment)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_move_lands_in_its_gap_and_loses_nothing(seed):
    tree = random_tree(random := Random(seed))
    source, gap = any_address(tree, random), any_gap(tree, random)
    if editing.is_within(editing.parent_of(gap), source):
        with pytest.raises(TreeError, match="into itself"):
            editing.moved(tree, source, gap)
        return
    branch, parent = editing.node_at(tree, source), editing.node_at(tree, editing.parent_of(gap))
    names = [child.name for child in parent.children]
    before, after = (
        [name for name in side if name != branch.name]
        for side in (names[: gap.path[-1]], names[gap.path[-1] :])
    )
    moved, address = editing.moved(tree, source, gap)
    assert editing.node_at(moved, address) is branch
    siblings = editing.node_at(moved, editing.parent_of(address)).children
    assert [child.name for child in siblings] == [*before, branch.name, *after]
    assert writing_in(moved) == writing_in(tree)
    went = editing.counterparts(tree, moved)
    for old, node in editing.addressed(tree):
        assert editing.node_at(moved, went[old]).name == node.name


def test_unwrapping_keeps_the_children_in_place():
    a, b, c = map(Node, "abc")
    tree = Tree(Node("top", (Node("pair", (a, b)), c)))
    assert editing.unwrapped(tree, Address(MAIN, (0,))).root.children == (a, b, c)
    assert editing.unwrapped(Tree(Node("top", (a,))), Address(MAIN)).root is a
    for operation in (editing.unwrapped, editing.removed):
        with pytest.raises(TreeError, match="one top node"):
            operation(tree, Address(MAIN))


def test_a_number_changes_in_place():
    tree = Tree(Node("circle", arguments=(("distance", 1), ("seconds", 2)), comment="Why."))
    root = editing.with_numbers(tree, Address(MAIN), {"fickle": 0.5, "distance": 3}).root
    assert root.arguments == (("distance", 3), ("seconds", 2), ("fickle", 0.5))
    assert root.comment == "Why."


def test_nodes_are_found_again_in_a_tree_that_shares_nothing():
    def row(*distances):
        return Tree(Node("top", tuple(Node("near", arguments=(("d", d),)) for d in distances)))

    went = editing.counterparts(row(1, 2, 3), row(3, 1))
    assert {old.path: new.path for old, new in went.items()} == {(): (), (0,): (1,), (2,): (0,)}
