from collections import Counter

import numpy as np
import pytest

from ai.nets.selection import choose_loser, choose_parents
from ai.nets.settings import NeatSettings
from ai.nets.speciation import Strand, regroup
from ai.randomness import private_random
from ai.records import as_array, new_grid


def draw_parents(ranked, fitness, species, **changes):
    settings = NeatSettings(**changes)
    with private_random(seed=0, key=0):
        standings = [np.array(each) for each in (ranked, fitness, species)]
        return [choose_parents(*standings, settings) for _ in range(4000)]


def loser_of(ranked, fitness, species):
    return choose_loser(np.array(ranked), np.array(fitness), np.array(species))


def test_a_crowded_species_loses_a_member_before_a_weaker_loner():
    assert loser_of([0, 1, 2, 3], [9.0, 6.0, 5.0, 2.0], species=[1, 1, 1, 2]) == 2


def test_the_best_is_spared_even_when_its_shared_fitness_is_least():
    assert loser_of([0, 1, 2], [6.0, 5.0, 4.0, 0.0, 0.0], species=[1, 2, 3, 1, 1]) == 2


def test_a_species_breeds_in_proportion_to_the_mean_of_its_mature_members():
    species = [1, 2, 2, 2, 2]
    pairs = draw_parents([0, 1, 2, 3], [3.0, 2.0, 1.0, 0.0, 99.0], species)
    assert np.mean([fitter == 0 for fitter, _ in pairs]) == pytest.approx(0.75, abs=0.03)
    assert all(species[a] == species[b] and a <= b < 4 for a, b in pairs)


def test_a_tournament_of_two_picks_the_better_of_two_draws():
    pairs = draw_parents([2, 0, 1], [2.0, 1.0, 3.0], [1, 1, 1], tournament=2, crossover_share=0)
    wins = Counter(fitter for fitter, _ in pairs)
    shares = [wins[slot] / len(pairs) for slot in (2, 0, 1)]
    assert shares == pytest.approx([5 / 9, 3 / 9, 1 / 9], abs=0.03)


def test_the_crossover_share_has_two_parents():
    pairs = draw_parents([0, 1, 2], [0.0, 0.0, 0.0], [1, 1, 1], crossover_share=0.3)
    assert np.mean([a != b for a, b in pairs]) == pytest.approx(0.3, abs=0.03)


@pytest.mark.parametrize(
    ("places", "before", "after"),
    [
        pytest.param([0, 1, 9], [4, 4, 4], [4, 4, 7], id="a stray founds a species"),
        pytest.param([0, 1, 2], [4, 5, 5], [4, 4, 4], id="close species merge into the older"),
        pytest.param([0, 3, 2], [4, 5, 4], [4, 5, 4], id="a member stays though another is nearer"),
        pytest.param([0, 3, 1.9], [4, 5, 6], [4, 5, 5], id="an orphan joins the nearest"),
    ],
)
def test_regrouping_genomes_on_a_line(places, before, after):
    distances = np.abs(np.subtract.outer(places, places), dtype=float)
    species = np.array(before)
    regroup(
        as_array(new_grid(Strand, 3, 2)),
        0.5,
        distances,
        2.0,
        np.arange(3),
        species,
        7,
        np.zeros(3, np.int64),
    )
    assert species.tolist() == after
