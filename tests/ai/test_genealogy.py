from itertools import pairwise
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from ai.evolve.genealogy import COPIED, Genealogy, Parentage, lines_of


def bred(births, population, spare, seed):
    """Each genome is its whole line of keys, against which the tree can be checked."""
    family, random = Genealogy(), Random(seed)
    family.found((key,) for key in range(population))
    for birth in range(births):
        parent = min(random.choices(range(population), k=2))
        genome = (*family[parent].genome, family.next_key)
        key = family.bear(genome, Parentage(parent, None, "mutation"), 2 + birth // population)
        family.living[random.randrange(population)] = key
        if birth % population == 0:
            family.prune(spare)
    family.prune(spare)
    return family


@given(st.integers(0, 600), st.integers(2, 12), st.integers(0, 20), st.integers(0, 9))
def test_it_stays_small_and_every_forebear_is_a_true_one(births, population, spare, seed):
    family = bred(births, population, spare, seed)
    assert len(family.ancestors) <= 3 * population + spare
    for each in family.ancestors.values():
        assert each.forebear in each.genome[:-1] if each.genome[1:] else each.forebear is None


def test_a_long_line_is_thinned_evenly():
    family = Genealogy()
    family.found([0])
    for generation in range(2, 2001):
        family.living = [family.bear(generation, Parentage(0, None, "mutation"), generation)]
        family.prune(40)
    line = [each.generation for each in lines_of(family.ancestors, family.living, 20).values()]
    assert (line[0], line[-1], len(line)) == (1, 2000, 22)
    assert max(later - earlier for earlier, later in pairwise(line)) < 300


def test_a_copy_is_the_same_member():
    family = Genealogy()
    family.found("ab")
    assert family.bear("b", Parentage(1, None, COPIED), 2) == family.living[1]
