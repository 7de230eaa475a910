from typing import Annotated

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ai.evolve.block_breeding import BlockBreeder
from ai.evolve.block_pool import BlockPool
from ai.evolve.block_settings import BlockSettings
from ai.evolve.blocks import BlockSearch, BlockState
from ai.randomness import private_random
from ai.trees.leaves import Leaves
from ai.trees.node_types import Span
from ai.trees.parsing import parse_tree
from ai.trees.sequences import blocks_of

LEAVES = Leaves()


@LEAVES.action()
def add(amount: Annotated[float, Span(0, 10)] = 1.0) -> None:
    """Add to the total."""


@LEAVES.action()
def double() -> None:
    """Double it."""


@LEAVES.action()
def rest() -> None:
    """Do nothing."""


def read(text):
    return parse_tree(text, LEAVES)


LIBRARY = read("sequence[add, add(amount=2), double, rest]")


def total_of(tree):
    total = 0.0
    for node in blocks_of(tree):
        total += {"add": dict(node.arguments).get("amount"), "double": total, "rest": 0}[node.name]
    return total


def evolve(search, generations, target):
    for _ in range(generations):
        search.tell([-abs(total_of(tree) - target) for tree in search.ask()])
    return search.ask()[0]


def test_the_papers_settings_find_an_order_of_blocks_that_comes_near_a_target():
    search = BlockSearch(LEAVES, LIBRARY, BlockSettings())
    assert max(map(total_of, search.ask())) < 2000
    assert total_of(evolve(search, 40, 20_000)) == pytest.approx(20_000, rel=0.02)


def test_tuning_reaches_numbers_that_the_library_lacks_and_parsimony_drops_idle_blocks():
    settings = BlockSettings(tuning=4, deletion=2, parsimony=0.05, mutation=0.9)
    best = evolve(BlockSearch(LEAVES, LIBRARY, settings), 80, 7.4)
    assert total_of(best) == pytest.approx(7.4, abs=0.1)
    assert "rest" not in [node.name for node in blocks_of(best)]


@given(st.integers(0, 2**32))
def test_crossover_joins_the_head_of_one_parent_to_the_tail_of_the_other(seed):
    breeder = BlockBreeder(LEAVES, LIBRARY, BlockSettings(crossover=1, mutation=0))
    parent, mate = (
        breeder.blocks_in(read(f"sequence[{', '.join([name] * 6)}]")) for name in ("add", "double")
    )
    with private_random(seed, 0):
        children = [breeder.child_of(parent, mate)[0] for _ in range(30)]
    assert all(child and child == sorted(child) for child in children)
    assert len({len(child) for child in children}) > 3


def test_a_restored_search_goes_on_as_the_original_does():
    search = BlockSearch(LEAVES, LIBRARY, BlockSettings(tuning=1), seed=3)
    evolve(search, 3, 50)
    state = msgspec.json.decode(msgspec.json.encode(search.state()), type=BlockState)
    twin = BlockSearch.restore(LEAVES, LIBRARY, state)
    assert evolve(twin, 3, 50) == evolve(search, 3, 50)
    assert twin.state() == search.state()


def test_a_tree_with_control_nodes_cannot_found_a_search():
    with pytest.raises(ValueError, match="plain sequence"):
        BlockSearch(LEAVES, LIBRARY, BlockSettings(), seeds=[read("selector[add, rest]")])


def test_a_pool_replaces_its_worst_but_never_those_that_it_keeps():
    breeder = BlockBreeder(LEAVES, LIBRARY, BlockSettings(population=4))
    pool = BlockPool.found(breeder, [LIBRARY], seed=0)
    assert pool.ask() is None
    for slot, score in enumerate([0, 5, 1, 9]):
        pool.tell_one(slot, 1, score)
    assert pool.ask(keep=1) == 2
    assert pool.keys == [0, 1, 4, 3]
