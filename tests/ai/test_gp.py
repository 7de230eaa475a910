import random
from collections import Counter

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ai.evolve.coevolution import Coevolution, CoevolutionState
from ai.evolve.grammar import FORBIDDEN_PAIRS, Grammar
from ai.evolve.search import GpSearch, GpState
from ai.evolve.selection import selector
from ai.evolve.settings import GpSettings
from ai.evolve.statistics import measure
from ai.evolve.variation import OPERATORS
from ai.randomness import private_random
from ai.trees.checking import check_playable
from ai.trees.controls import CONTROLS
from ai.trees.node_types import Role
from tests.trees import LEAVES, tree

WEIGHTS = [operator.__name__ for operator in OPERATORS]
SMALL = GpSettings(population=20)


def only(operator, **more):
    return GpSettings(**dict.fromkeys(WEIGHTS, 0.0) | {operator: 1.0}, **more)


def height_error(tree):
    """Best with just one wave, of height 3."""
    waves = [dict(node.arguments)["height"] for node in tree.walk() if node.name == "wave"]
    return -abs(waves[0] - 3) if len(waves) == 1 else -10.0


def evolve(search, generations, fitness=height_error):
    return [search.tell(list(map(fitness, search.ask()))) for _ in range(generations)]


@pytest.mark.parametrize("selection", ["tournament", "roulette", "rank"])
def test_it_finds_a_structure_and_tunes_a_number(selection):
    history = evolve(GpSearch(LEAVES, GpSettings(population=60, selection=selection), 1), 25)
    assert history[-1].best_fitness > -0.1 > history[0].mean_fitness
    assert history[-1].mean_fitness > history[0].mean_fitness
    bests = [row.best_fitness for row in history]
    assert bests == sorted(bests)  # elitism


@pytest.mark.parametrize("operator", WEIGHTS)
@settings(max_examples=5)
@given(seed=st.integers(0, 1000))
def test_every_operator_keeps_to_the_caps_and_the_grammar(operator, seed):
    controls = tuple(name for name in CONTROLS if not name.startswith("always"))
    limits = {"max_nodes": 15, "max_depth": 4, "controls": controls, "tarpeian": 0.0}
    search = GpSearch(LEAVES, only(operator, population=20, **limits), seed)
    first, bred = set(search.ask()), set()
    for _ in range(6):
        search.tell([each.size % 14 for each in search.ask()])  # which presses toward the caps
        for child in search.ask():
            bred.add(child)
            check_playable(child, LEAVES)
            assert child.size <= 15 and child.root.depth <= 4
            pairs = {(node.name, below.name) for node in child.walk() for below in node.children}
            assert not pairs & FORBIDDEN_PAIRS
    assert (bred <= first) == (operator == "reproduction")


def test_the_first_generation_is_ramped_and_has_full_and_ragged_trees():
    def leaf_depths(node):
        return {1 + depth for child in node.children for depth in leaf_depths(child)} or {1}

    trees = GpSearch(LEAVES, GpSettings(population=200, first_depths=(2, 4))).ask()
    shapes = {frozenset(leaf_depths(each.root)) for each in trees}
    assert shapes >= {frozenset({2}), frozenset({3}), frozenset({4}), frozenset({2, 3, 4})}


def test_crossover_takes_inner_nodes_nine_times_in_ten():
    parents = [tree(f"sequence[inverter[{leaf}], {leaf}, {leaf}]") for leaf in ("act", "toil")]
    grammar, kept = Grammar(LEAVES, SMALL), Counter()
    with private_random(0, 0):
        for _ in range(500):
            child, mate = map(grammar.genome_of, parents)
            OPERATORS[0](grammar, child, mate)
            kept[
                [gene.name for gene in child] == ["sequence", "inverter", "toil", "act", "act"]
            ] += 1
    assert 0.75 < kept[True] / 500 < 0.88  # both parents' choices: 0.9 × 0.9


@pytest.mark.parametrize(
    ("selection", "shares"),
    [
        ("roulette", [0, 0.1, 0.9]),
        ("rank", [1 / 6, 2 / 6, 3 / 6]),
        ("tournament", [1 / 9, 3 / 9, 5 / 9]),
    ],
)
def test_each_selection_draws_in_its_own_proportions(selection, shares):
    with private_random(0, 0):
        draw = selector([0, 1, 9], GpSettings(selection=selection, tournament=2))
        drawn = Counter(draw() for _ in range(3000))
    assert [drawn[at] / 3000 for at in range(3)] == pytest.approx(shares, abs=0.03)


@pytest.mark.parametrize("control", [{"tarpeian": 0.7}, {"parsimony": 0.05}])
def test_bloat_control_keeps_trees_small(control):
    def final_size(**control):
        search, luck = GpSearch(LEAVES, GpSettings(**{"tarpeian": 0.0} | control)), random.Random(0)
        return evolve(search, 12, lambda each: luck.random() + 0.004 * each.size)[-1].mean_size

    assert final_size(**control) < 0.6 * final_size()


def test_seeds_start_the_population_even_with_a_forbidden_pair():
    seed = tree("sequence[loop, wave(1, 2)]\nloop = untilFail[succeeder[act(3)]]")
    trees = GpSearch(LEAVES, SMALL, seeds=[seed]).ask()
    assert trees[0].root == seed.inlined()
    assert sum("untilFail" in {node.name for node in each.walk()} for each in set(trees[:10])) > 4
    with pytest.raises(ValueError, match="larger than max_nodes"):
        GpSearch(LEAVES, GpSettings(max_nodes=4), seeds=[seed])


def test_a_search_goes_on_from_its_saved_state_and_leaves_the_global_random_alone():
    before = random.getstate()
    search = GpSearch(LEAVES, SMALL, seed=4)
    evolve(search, 3)
    saved = msgspec.json.decode(msgspec.json.encode(search.state()), type=GpState)
    assert evolve(GpSearch.restore(LEAVES, saved), 3) == evolve(search, 3)
    assert random.getstate() == before


def test_the_statistics_are_the_papers():
    genomes = [
        Grammar(LEAVES, SMALL).genome_of(tree(text))
        for text in ("inverter[act]", "inverter[act]", "sequence[act, inverter[act]]", "toil")
    ]
    first = measure(1, genomes[:2], [1.0, 3.0], None)
    later = measure(2, genomes, [2.0, 2.0, 5.0, 3.0], first)
    assert (later.best_fitness, later.mean_fitness, later.best_size) == (5, 3, 4)
    assert (later.program_variety, later.subtree_variety) == (3 / 4, 4 / 9)
    assert later.bloat == (0.25 / 2) / (1 / 2)
    assert later.node_usage == {"act": 4, "inverter": 3, "sequence": 1, "toil": 1}


@pytest.mark.parametrize(
    "wrong",
    [
        {"population": 1},
        {"elites": 100},
        {"selection": "x"},
        {"controls": ("x",)},
        {"max_depth": 3},
    ],
)
def test_a_bad_setting_is_refused(wrong):
    with pytest.raises(ValueError):
        GpSearch(LEAVES, GpSettings(**wrong))


def test_a_fitness_that_is_not_a_number_is_refused():
    with pytest.raises(ValueError, match="finite"):
        GpSearch(LEAVES, SMALL).tell([float("nan")] * 20)


def referee(search, steps=None):
    """Play until a generation ends, or for so many steps."""
    games, statistics = [], None
    while statistics is None and len(games) != steps:
        games.append(search.ask())
        statistics = search.tell([height_error(a) - height_error(b) for a, b, _ in games[-1]])
    return games, statistics


@pytest.mark.parametrize("population", [3, 8, 13])
def test_a_knockout_is_best_of_three_and_the_best_tree_enters_the_hall(population):
    seeds = [tree(f"wave(0, {at / 4})") for at in range(population)]
    search = Coevolution(LEAVES, GpSettings(population=population), seeds=seeds)
    games, statistics = referee(search)
    assert sum(map(len, games)) == 2 * (population - 1)  # the better tree wins two in a row
    assert search.hall_of_fame == [seeds[-1]]
    assert statistics.best_fitness == 1.0
    assert {pairing.second for pairing in referee(search)[0][-1]} == {seeds[-1]}


def test_a_level_tie_gets_a_third_game():
    search = Coevolution(LEAVES, GpSettings(population=2, elites=1))
    assert search.tell([1, -1]) is None
    ((_, second, number),) = search.ask()
    search.tell([-1])
    assert (number, search.hall_of_fame) == (2, [second])


def test_coevolution_improves_and_goes_on_from_a_state_saved_in_mid_generation():
    search = Coevolution(LEAVES, GpSettings(population=32), seed=2, hall_size=5)
    for _ in range(15):
        referee(search)
    assert len(search.hall_of_fame) <= 5 and height_error(search.hall_of_fame[-1]) > -0.2
    referee(search, steps=2)
    saved = msgspec.json.decode(msgspec.json.encode(search.state()), type=CoevolutionState)
    again = Coevolution.restore(LEAVES, saved)
    assert [referee(again), referee(again)] == [referee(search), referee(search)]


@pytest.mark.parametrize("tests", ["single", "compound"])
def test_decision_trees_ask_only_in_the_test_of_an_if(tests):
    def asks(node):
        return node.name in LEAVES and LEAVES[node.name].role == Role.CONDITION

    def check(node):
        test, *acts = node.children if node.name == "ifElse" else (None, *node.children)
        assert not asks(node) and (not test or len(acts) == 2)
        if test:
            assert all(asks(each) or each.children for each in test.walk())
            logic.update(each.name for each in test.walk() if each.children)
        for act in acts:
            check(act)

    typed = GpSettings(controls=("ifElse", "sequence"), first_depths=(3, 3), tests=tests)
    search, logic = GpSearch(LEAVES, typed), set()
    for _ in range(4):
        for each in search.ask():
            check(each.root)
        search.tell([each.size % 14 for each in search.ask()])
    assert logic == ({"sequence", "selector", "inverter"} if tests == "compound" else set())


def test_the_culled_have_no_children():
    search = GpSearch(LEAVES, GpSettings(population=40, selection="roulette", culling=0.75))
    search.tell([100 + at for at in range(40)])
    assert min(min(parent, mate or parent) for parent, mate, _ in search.parentage) == 30
