"""The search over a fixed tree's numbers, on a problem whose answer is known."""

from typing import Annotated

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ai.evolve.parameter_mutation import Sample, toward_fitter
from ai.evolve.parameter_settings import ParameterSettings
from ai.evolve.parameters import ParameterSearch, ParameterState
from ai.randomness import private_random
from ai.trees.leaves import Leaves
from ai.trees.node_types import Span
from ai.trees.parsing import parse_tree

LEAVES = Leaves()


@LEAVES.action()
def step(
    radius: Annotated[float, Span(1, 4)] = 1.0, choice: Annotated[int, Span(0, 2)] = 0
) -> None: ...


@LEAVES.action()
def rest() -> None: ...


RADIUS, CHOICE = LEAVES["step"].parameters
TEMPLATE = parse_tree("sequence[step, rest]", LEAVES)


def search_with(seed=0, **settings):
    return ParameterSearch(LEAVES, TEMPLATE, ParameterSettings(**settings), seed)


def tell(search):
    return search.tell([-abs(radius - 2.2) - (choice != 1) for radius, choice in search.population])


@pytest.mark.parametrize("neighbours", [3, 0])
def test_it_converges_on_the_best_numbers(neighbours):
    search = search_with(neighbours=neighbours)
    first, *_, last = (tell(search).parameters for _ in range(15))
    assert first["radius"].high - first["radius"].low > 2
    assert last["radius"].best == pytest.approx(2.2, abs=0.15)
    assert last["radius"].mean == pytest.approx(2.2, abs=0.25)
    assert search.space.vector_of(search.best)[1] == last["choice"].best == 1


def test_it_settles_after_ten_generations_without_a_new_best():
    search, settled = search_with(), []
    for best in [1, 2, 3, *[3, 0] * 5]:
        search.tell([best] + [0] * 19)
        settled.append(search.has_settled)
    assert settled == [False] * 12 + [True]


@given(st.permutations(range(20)))
def test_ten_parents_in_five_pairs_include_the_best_and_never_the_worst(fitnesses):
    search = search_with(mutation=0)
    elders = search.population
    search.tell(fitnesses)
    assert len({each.parent for each in search.parentage}) == 5
    parents = {at for each in search.parentage for at in each[:2]} - {None}
    assert len(parents) <= 10 and fitnesses.index(0) not in parents
    for child, (parent, mate, _) in zip(search.population, search.parentage, strict=True):
        sources = zip(elders[parent], elders[parent if mate is None else mate], strict=True)
        assert all(value in pair for value, pair in zip(child, sources, strict=True))


def test_a_mutation_is_the_mean_of_the_three_nearest_elders_that_are_fitter():
    weaker, far = Sample(9.9, 1.0), Sample(50, 4.0)
    near = [Sample(11, 2.0), Sample(12, 2.5), Sample(13, 3.3)]
    assert toward_fitter(RADIUS, Sample(10, 1.0), [weaker, far, *near], 3) == 2.6
    assert toward_fitter(RADIUS, Sample(10, 1.0), [weaker, far], 3) == 4.0


def test_with_no_fitter_elder_it_tries_values_outside_their_range():
    elders, child = [Sample(1, 1.5), Sample(2, 3.0)], Sample(2, 2.0)
    with private_random(0, 0):
        radii = [toward_fitter(RADIUS, child, elders, 3) for _ in range(100)]
        choices = {toward_fitter(CHOICE, child, [Sample(1, 0), Sample(1, 1)], 3) for _ in range(20)}
    assert 1 <= min(radii) < 1.5 and 3 < max(radii) <= 4
    assert not any(1.5 < radius < 3 for radius in radii)
    assert choices == {2}


@given(st.integers(0, 99), st.integers(3, 9), st.sampled_from([0, 3]))
def test_a_search_saved_as_json_goes_on_alike_and_keeps_within_bounds(seed, population, neighbours):
    search = search_with(seed, population=population, mutation=0.7, neighbours=neighbours)
    tell(search)
    state = msgspec.json.decode(msgspec.json.encode(search.state()), type=ParameterState)
    twin = ParameterSearch.restore(LEAVES, TEMPLATE, state)
    assert (tell(twin), twin.state()) == (tell(search), search.state())
    assert all(1 <= radius <= 4 and choice in (0, 1, 2) for radius, choice in twin.population)


def test_a_seed_must_have_the_templates_shape_and_the_template_a_number():
    with pytest.raises(ValueError, match="not the same tree"):
        ParameterSearch(LEAVES, TEMPLATE, ParameterSettings(), 0, [parse_tree("step", LEAVES)])
    with pytest.raises(ValueError, match="number to tune"):
        ParameterSearch(LEAVES, parse_tree("rest", LEAVES), ParameterSettings())
