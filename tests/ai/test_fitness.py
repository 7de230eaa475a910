import math

import numpy as np
import pytest

from ai.nets.rtneat import NeatSettings, RtNeat


def four(**changes):
    return RtNeat(["a"], ["out"], NeatSettings(population=4, maturity=10, **changes), seed=0)


def tell(search, ages, *objectives):
    search.tell(np.broadcast_to(ages, 4), np.transpose(objectives))


def test_fitness_is_score_for_each_unit_of_age():
    search = four()
    tell(search, [10, 100, 20, 10], [30, 100, 40, 0])
    rates = np.array([3, 1, 2, 0])
    assert search.fitness() == pytest.approx(rates / rates.std())


def test_objectives_are_standardised_weighted_and_shifted():
    hits, damage = np.array([1, 2, 4, 3]), np.array([9000, -1000, 5000, 0])
    search = four(objective_weights=(2.0, -0.5))
    tell(search, 10, hits, damage)
    total = 2.0 * hits / hits.std() - 0.5 * damage / damage.std()
    assert search.fitness() == pytest.approx(total - total.min())


def test_the_immature_do_not_set_the_scale_and_rank_last():
    search = four()
    tell(search, [10, 10, 1, 1], [10, 30, 500, -500])
    assert search.fitness() == pytest.approx([0, 2, 499, 0])
    assert search.ranking().tolist() == [1, 0, 2, 3]


def test_a_population_too_young_to_judge_still_has_a_ranking():
    search = four()
    tell(search, 1, [2, 4, 1, 3])
    assert search.ranking().tolist() == [1, 3, 0, 2]


@pytest.mark.parametrize(("memory", "best"), [(10, 1), (1e6, 0)])
def test_old_scores_fade_over_the_memory(memory, best):
    search = four(memory=memory)
    tell(search, 30, [100, 0, 0, 0])
    tell(search, 30, [0, 50, 0, 0])
    assert search.ranking()[0] == best


def test_it_does_not_matter_how_an_age_is_split_between_calls():
    search = four(memory=20)
    tell(search, 10, [50, 50, 0, 0])
    search.tell_one(0, 40, 80)
    for _ in range(40):
        search.tell_one(1, 1, 2)
    assert search.fitness() == pytest.approx([2, 2, 0, 0])


def test_a_score_without_age_counts():
    search = four()
    tell(search, 10, [1, 2, 3, 4])
    search.tell_one(0, 0, 9)
    assert search.ranking()[0] == 0


def test_equal_rates_give_equal_fitness_despite_rounding():
    search = four()
    ages = np.array([11, 13, 170, 1900])
    tell(search, ages, 0.1 * ages)
    assert search.fitness().tolist() == [0, 0, 0, 0]


@pytest.mark.parametrize("bad", [math.nan, math.inf, -math.inf])
def test_a_bad_score_is_no_evidence(bad):
    search = four()
    tell(search, 10, [bad, -10, -20, -30])
    assert search.ages[0] == 10
    assert search.fitness()[0] == 0
    tell(search, 10, [0, bad, -20, -30])
    assert search.ranking().tolist() == [0, 1, 2, 3]


def test_a_row_with_a_bad_age_is_left_out():
    search = four()
    tell(search, 10, [1, 2, 3, 4])
    before = search.state()
    tell(search, [math.nan, math.inf, -1, 0], [5, 5, 5, 0])
    assert search.state() == before


def test_the_wrong_shapes_are_refused():
    search = four(objective_weights=(1.0, 1.0))
    with pytest.raises(ValueError, match="shapes"):
        search.tell(np.ones(3), np.ones((4, 2)))
    with pytest.raises(ValueError, match="shapes"):
        search.tell(np.ones(4), np.ones((4, 1)))
    with pytest.raises(ValueError, match="1 scores for 2"):
        search.tell_one(0, 1, 5)
