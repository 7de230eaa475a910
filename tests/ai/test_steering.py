"""Steering an rtNEAT search by hand: new weights, and births on demand."""

import math

import pytest

from ai.nets.rtneat import NeatSettings, RtNeat


@pytest.fixture
def search():
    settings = NeatSettings(population=3, maturity=1, objective_weights=(1.0, 0.0))
    search = RtNeat(["a", "b"], ["x"], settings, seed=0)
    search.tell([1, 1, 1], [[3, 1], [2, 2], [1, 3]])
    return search


def test_new_weights_apply_to_old_scores_and_are_saved(search):
    assert search.ranking().tolist() == [0, 1, 2]
    search.reweigh([0.0, 1.0])
    assert search.ranking().tolist() == [2, 1, 0]
    assert RtNeat.restore(search.state()).ranking().tolist() == [2, 1, 0]


@pytest.mark.parametrize("weights", [[1.0], [math.nan, 1.0]])
def test_bad_weights_change_nothing(search, weights):
    before = search.state()
    with pytest.raises(ValueError, match="weights"):
        search.reweigh(weights)
    assert search.state() == before


def test_even_the_best_can_be_replaced_and_even_the_worst_can_breed(search):
    search.replace(0, parent=2)
    assert (search.keys.tolist(), search.parentage.parent, search.ages[0]) == ([3, 1, 2], 2, 0)
    search.replace(1)
    assert search.parentage.parent == 2  # the only other that is mature
