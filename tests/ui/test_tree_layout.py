from itertools import combinations
from random import Random

import pygame
import pytest

from ai.trees.flatten import flatten
from ai.trees.tree import MAIN, Tree
from benchmarks.panel import bushy_tree
from game.modes.registry import MODES
from game.ui.trees.layout import MANNERS, Chart

LEAVES = MODES["duel"].leaves


@pytest.fixture(autouse=True)
def fonts():
    pygame.font.init()


@pytest.mark.parametrize("seed", range(25))
def test_nodes_never_meet_and_keep_their_order(seed):
    random = Random(seed)
    program = flatten(Tree(bushy_tree(random.randint(1, 90), LEAVES, random)), LEAVES)
    folded = {address for address in program.addresses if random.random() < 0.1}
    chart = Chart(program, LEAVES, MAIN, folded, MANNERS[seed % len(MANNERS)])
    assert not any(a.area.colliderect(b.area) for a, b in combinations(chart.boxes, 2))
    for box in chart.boxes:
        assert pygame.FRect((0, 0), chart.size).contains(box.area)
        assert chart.box_at(box.area.center) is box
        assert program.addresses[chart.steps[0, box.number]] == box.address
        assert all(child.area.left > box.area.left for child in box.children)
        heights = [child.area.centery for child in box.children]
        assert heights == sorted(heights)


def test_a_subtree_has_a_row_of_steps_for_each_call():
    program = flatten(MODES["duel"].bots["veteran"].tree, LEAVES)
    chart = Chart(program, LEAVES, "coolOff")
    assert len(chart.steps) == sum(node.name == "coolOff" for node in program.nodes) > 1
    for steps in chart.steps:
        assert [program.nodes[step] for step in steps] == [box.node for box in chart.boxes]
