"""Several trees in one, and breeding them together."""

import msgspec
import pytest

from ai.evolve.search import GpSearch, GpState
from ai.evolve.settings import GpSettings
from ai.trees.leaves import Leaves
from ai.trees.parsing import parse_tree
from ai.trees.parts import all_leaves, check_parts, pruned, split, with_part
from ai.trees.tree import MAIN


def leaves_called(*names):
    leaves = Leaves()
    for name in names:
        leaves.action(name=name)(lambda: True)
    return leaves


PARTS = {MAIN: leaves_called("walk", "run"), "arms": leaves_called("wave", "clap")}
SETTINGS = GpSettings(population=30, max_nodes=12)


def tree(text):
    return parse_tree(text, all_leaves(PARTS))


def test_each_part_takes_only_the_subtrees_that_it_calls():
    whole = tree("sequence[walk, jog]\njog = run\nArms = greet\ngreet = wave\nspare = clap")
    assert split(whole, PARTS) == {
        MAIN: tree("sequence[walk, jog]\njog = run"),
        "arms": tree("greet\ngreet = wave"),
    }


def test_replacing_a_part_drops_what_only_it_called():
    whole = tree("walk\narms = sequence[greet, cheer]\ngreet = wave\ncheer = clap\nspare = cheer")
    expected = tree("walk\narms = clap\ncheer = clap\nspare = cheer")
    assert with_part(whole, "arms", tree("clap")) == expected
    assert with_part(tree("walk"), "arms", tree("clap")) == tree("walk\narms = clap")


def test_pruning_keeps_every_part():
    whole = tree("selector[alwaysSuccess, walk]\narms = sequence[greet]\ngreet = wave")
    assert pruned(whole, PARTS) == tree("alwaysSuccess\narms = wave")


def fitness(bred):
    names = [node.name for node in bred.walk()]
    return min(names.count("run"), 4) + min(names.count("clap"), 4)


def test_a_joint_search_improves_every_part_with_its_own_leaves():
    search = GpSearch(PARTS, SETTINGS, 0, [tree("walk\narms = wave")])
    for _ in range(25):
        for bred in search.ask():
            check_parts(bred, PARTS)
            assert all(part.size <= SETTINGS.max_nodes for part in split(bred, PARTS).values())
        statistics = search.tell([fitness(bred) for bred in search.ask()])
    assert statistics.best_fitness == 8
    saved = msgspec.json.decode(msgspec.json.encode(search.state()), type=GpState)
    assert GpSearch.restore(PARTS, saved).ask() == search.ask()


def test_a_seed_needs_every_part():
    with pytest.raises(ValueError, match="lacks the part called arms"):
        GpSearch(PARTS, SETTINGS, 0, [tree("walk")])
