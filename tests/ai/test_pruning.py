import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ai.evolve.shortening import shortenings
from ai.trees.pruning import prune
from tests.trees import LEAVES, played, tree, trees


@pytest.mark.parametrize(
    ("text", "pruned"),
    [
        ("selector[isReady, wave, act]", "selector[isReady, wave]"),
        ("reactiveSequence[act, failer[act], wave]", "reactiveSequence[act, failer[act]]"),
        ("sequence[untilFail[toil], act]", "untilFail[toil]"),
        ("sequence[act, sequence[isReady, succeeder[toil]]]", "sequence[act, isReady, toil]"),
        ("ifElse[wave, act(1), act(2)]", "sequence[wave, act(1)]"),
        ("ifElse[inverter[wave], act(1), act(2)]", "selector[inverter[wave], act(2)]"),
        ("selector[easy, act]\neasy = repeat[wave]\nunused = act", "repeat[wave]"),
        ("selector[cooldown[wave], act]", "selector[cooldown[wave], act]"),
    ],
)
def test_what_cannot_run_is_removed(text, pruned):
    assert prune(tree(text), LEAVES) == tree(pruned)


@settings(max_examples=400)
@given(trees(), st.integers(0, 1000))
def test_a_pruned_tree_plays_as_it_did(original, seed):
    pruned = prune(original, LEAVES)
    assert played(pruned, 15, seed) == played(original, 15, seed)
    assert pruned.size <= original.size


def test_a_node_is_cut_or_gives_way_to_a_child_where_that_leaves_a_valid_tree():
    whole = tree("sequence[inverter[act], wave]")
    expected = ["inverter[act]", "wave"], ["sequence[wave]", "sequence[act, wave]"], []
    for number, texts in enumerate(expected):
        assert list(shortenings(whole, number, LEAVES)) == list(map(tree, texts))
