import gc
import math
import os
import random
import subprocess
import sys
from types import SimpleNamespace

import msgspec
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from neat.genes import DefaultConnectionGene
from neat.nn import FeedForwardNetwork

from ai.nets.blueprint import Blueprint, BlueprintError, Link, Neuron
from ai.nets.breeding import Breeder
from ai.nets.flatten import flatten
from ai.nets.genome import Genome, LinkGene
from ai.nets.network import MAX_LINKS, MAX_NODES, Network
from ai.nets.respond import respond
from ai.nets.rtneat import NeatSettings, RtNeat, RtNeatState
from ai.nets.speciation import Speciation
from ai.randomness import private_random
from ai.records import new_slots

INPUTS, OUTPUTS = ("a", "b", "c", "d"), ("x", "y")
CASES = np.random.default_rng(0).uniform(-1, 1, (12, len(INPUTS)))
RESTLESS = NeatSettings(
    population=20,
    maturity=10,
    initial_link_share=0.7,
    add_neuron_rate=0.4,
    add_link_rate=0.9,
    remove_link_rate=0.1,
    remove_neuron_rate=0.05,
    toggle_rate=0.03,
)


def new_search(seed=0, founders=(), **changes):
    return RtNeat(INPUTS, OUTPUTS, replace(RESTLESS, **changes), seed, founders)


def evolve(search, rounds):
    """Age everyone at the paper's pace, with scores that are noise."""
    rng, population = np.random.default_rng(1), search.settings.population
    for _ in range(rounds):
        search.tell(
            np.full(population, search.settings.birth_interval), rng.random((population, 1))
        )
        search.ask()
    return search


def outputs_of(network):
    return respond(network, CASES)[:, : len(OUTPUTS)]


def flattened(blueprint):
    network = new_slots(Network, 1)[0]
    flatten(blueprint, INPUTS, OUTPUTS, network)
    return network


def neat_config():
    return Breeder(len(INPUTS), len(OUTPUTS), RESTLESS, len(OUTPUTS)).config


@pytest.mark.parametrize("activation", ["tanh", "sigmoid"])
@settings(derandomize=True, deadline=None, max_examples=6)
@given(seed=st.integers())
def test_networks_match_neat_pythons_and_their_own_blueprints(activation, seed):
    search = evolve(new_search(seed, activation=activation), 300)
    config = SimpleNamespace(genome_config=neat_config())
    assert max(network.node_count for network in search.networks) > len(OUTPUTS) + 1
    for slot, member in enumerate(search.state().members):
        reference = FeedForwardNetwork.create(Genome.from_wiring(member.genes), config)
        ours = outputs_of(search.networks[slot])
        np.testing.assert_allclose(ours, [reference.activate(case) for case in CASES], atol=1e-5)
        assert np.array_equal(ours, outputs_of(flattened(search.blueprint(slot))))


def test_distances_match_neat_pythons():
    wirings = [member.genes for member in evolve(new_search(), 300).state().members]
    speciation, config = Speciation(RESTLESS), neat_config()
    for slot, wiring in enumerate(wirings):
        speciation.measure(slot, wiring)
    genomes = [Genome.from_wiring(wiring) for wiring in wirings]
    expected = [[ours.distance(theirs, config) for theirs in genomes] for ours in genomes]
    np.testing.assert_allclose(speciation.distances, expected, atol=1e-12)


def test_our_link_gene_mutates_exactly_as_neat_pythons():
    histories, config = [], neat_config()
    for gene in (LinkGene((-1, 0), 1), DefaultConnectionGene((-1, 0), 1)):
        gene.weight, gene.enabled = 0.5, True
        with private_random(seed=0, key=0):
            histories.append(
                [gene.mutate(config) or (gene.weight, gene.enabled) for _ in range(500)]
            )
    assert histories[0] == histories[1]
    assert {enabled for _, enabled in histories[0]} == {True, False}


def test_a_child_has_the_fitter_parents_links_and_weights_from_both():
    still = replace(RESTLESS, **{f: 0.0 for f in RESTLESS.__struct_fields__ if f.endswith("_rate")})
    breeder = Breeder(8, 4, still, next_neuron=4)
    with private_random(seed=0, key=0):
        fitter, other = breeder.random_genome(), breeder.random_genome()
        child = breeder.child(fitter, other)
    assert child.connections.keys() == fitter.connections.keys() != other.connections.keys()
    weights = set(child.wiring().weights)
    assert weights & set(other.wiring().weights)
    assert weights <= {*fitter.wiring().weights, *other.wiring().weights}


def test_a_blended_child_has_the_mean_of_the_genes_that_its_parents_share():
    still = replace(RESTLESS, **{f: 0.0 for f in RESTLESS.__struct_fields__ if f.endswith("_rate")})
    breeder = Breeder(8, 4, replace(still, blend_share=1.0), next_neuron=4)
    with private_random(seed=0, key=0):
        fitter, other = breeder.random_genome(), breeder.random_genome()
        child = breeder.child(fitter, other)
    assert {ends: link.weight for ends, link in child.connections.items()} == {
        ends: (link.weight + other.connections.get(ends, link).weight) / 2
        for ends, link in fitter.connections.items()
    }
    assert child.nodes[0].bias == (fitter.nodes[0].bias + other.nodes[0].bias) / 2


def test_a_birth_waits_for_enough_mature_members():
    search = new_search()
    for slot in range(RESTLESS.quorum):
        assert search.ask() is None
        search.tell_one(slot, 10, slot)
    assert search.births == 0
    assert search.ask() == 0


def test_a_birth_changes_one_mature_slot_in_place():
    search = evolve(new_search(), 50)
    keys, ages, networks = search.keys, search.ages, search.networks
    before, old_networks = search.state(), [outputs_of(network) for network in networks]
    slot = search.ask()
    assert before.members[slot].age >= RESTLESS.maturity
    assert (ages[slot], search.births) == (0, before.births + 1)
    assert keys[slot] > max(member.key for member in before.members)
    for other, member in enumerate(before.members):
        if other != slot:
            assert (keys[other], ages[other]) == (member.key, member.age)
            assert np.array_equal(outputs_of(networks[other]), old_networks[other])


def test_the_birth_interval_keeps_the_intended_share_immature():
    assert NeatSettings(population=50, maturity=500, immature_share=0.5).birth_interval == 20
    search = evolve(new_search(immature_share=0.25), 100)
    assert np.mean(search.ages < RESTLESS.maturity) == 0.25


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.lists(st.floats(), min_size=8, max_size=8), min_size=1, max_size=5))
def test_no_score_stops_the_search_or_removes_the_best(rounds):
    search = new_search(population=4, objective_weights=(1.0, -2.0))
    for scores in rounds:
        search.tell(np.full(4, 10), np.reshape(scores, (4, 2)))
        fitness, best = search.fitness(), search.ranking()[0]
        assert np.isfinite(fitness).all()
        assert (fitness.min(), fitness.max()) == (0, fitness[best])
        assert search.ask() in set(range(4)) - {best}
    RtNeat.restore(msgspec.json.decode(msgspec.json.encode(search.state()), type=RtNeatState))


def test_it_learns_through_noise():
    search = RtNeat(INPUTS, OUTPUTS, NeatSettings(), seed=0)
    wanted, rng = np.sign(CASES[:, :2]), np.random.default_rng(0)
    skills = np.array([np.mean(outputs_of(network) * wanted) for network in search.networks])
    assert skills.mean() < 0.2
    ages = np.full(len(skills), search.settings.birth_interval)
    for _ in range(1200):
        search.tell(ages, rng.normal(skills, 1.0)[:, None])
        if (slot := search.ask()) is not None:
            skills[slot] = np.mean(outputs_of(search.networks[slot]) * wanted)
    assert skills.mean() > 0.6


@pytest.mark.parametrize("target", [2, 8])
def test_species_stay_near_the_target_and_their_ids_never_return(target):
    search, counts, extinct = new_search(population=40, target_species=target), [], set()
    for _ in range(600):
        before = set(search.species.tolist())
        living = set(evolve(search, 1).species.tolist())
        assert not living & extinct
        extinct |= before - living
        counts.append(len(living))
    assert extinct
    assert np.mean(counts) == pytest.approx(target, abs=1)


@pytest.mark.parametrize(("neurons", "links"), [(5, 12), (MAX_NODES, MAX_LINKS)])
def test_genomes_grow_to_their_caps_and_no_further(neurons, links):
    growth = {"add_neuron_rate": 1, "add_link_rate": 1, "remove_neuron_rate": 0}
    search = new_search(population=2, max_neurons=neurons, max_links=links, **growth)
    sizes = []
    for _ in range(1500):
        search.tell([10, 10], [[0], [0]])
        child = search.blueprint(search.ask())
        sizes.append((len(child.neurons), len(child.links)))
    assert np.max(sizes, axis=0).tolist() == [neurons, links]


def test_the_first_genomes_respect_the_cap_on_links():
    assert len(new_search(initial_link_share=1.0, max_links=3).blueprint(0).links) == 3


def test_the_caps_bound_the_size_of_the_state():
    search = new_search(max_neurons=5, max_links=12)
    evolve(search, 2000)
    largest_member = 5 * 20 + 12 * 16 + 100  # bytes, with every gene that the caps allow
    assert len(msgspec.msgpack.encode(search.state())) < 1000 + 20 * largest_member


def test_a_search_holds_no_more_objects_as_it_ages():
    search = evolve(new_search(max_neurons=5, max_links=12), 1000)
    gc.collect()
    before = sys.getallocatedblocks()
    evolve(search, 3000)
    gc.collect()
    assert sys.getallocatedblocks() - before < 1000


@pytest.mark.parametrize("codec", [msgspec.json, msgspec.msgpack])
def test_a_restored_search_continues_exactly(codec):
    original = evolve(new_search(seed=-7), 200)
    saved = original.state()
    evolve(original, 200)
    restored = evolve(RtNeat.restore(codec.decode(codec.encode(saved), type=RtNeatState)), 200)
    assert restored.state() == original.state() != saved
    assert np.array_equal(restored.networks, original.networks)


def with_member(state, **changes):
    return replace(state, members=(replace(state.members[0], **changes), *state.members[1:]))


def with_genes(state, **changes):
    return with_member(state, genes=replace(state.members[0].genes, **changes))


@pytest.mark.parametrize(
    "damage",
    [
        lambda state: replace(state, members=state.members[1:]),
        lambda state: replace(state, inputs=state.inputs[:1]),
        lambda state: replace(state, next_neuron=0),
        lambda state: replace(state, next_species=0),
        lambda state: replace(state, births=-1),
        lambda state: replace(state, threshold=math.nan),
        lambda state: with_member(state, key=state.members[1].key),
        lambda state: with_member(state, age=-1.0),
        lambda state: with_member(state, totals=[]),
        lambda state: with_genes(state, weights=[]),
        lambda state: with_genes(state, neurons=[]),
        lambda state: with_genes(state, sources=[0], targets=[0], weights=[1.0], enabled=[True]),
    ],
)
def test_a_damaged_state_is_refused(damage):
    damaged = damage(new_search().state())
    with pytest.raises(ValueError, match=r"damaged|unknown|length|cycle"):
        RtNeat.restore(damaged)


def test_a_search_neither_reads_nor_disturbs_the_global_random():
    states = []
    for global_seed in (1, 2):
        random.seed(global_seed)
        before = random.getstate()
        states.append(evolve(new_search(), 50).state())
        assert random.getstate() == before
    assert states[0] == states[1]
    assert states[0].members != evolve(new_search(seed=1), 50).state().members


def test_results_do_not_depend_on_the_hash_seed():
    code = (
        f"import runpy; tests = runpy.run_path({__file__!r}); "
        "evolve, new = tests['evolve'], tests['new_search']; first = evolve(new(), 200); "
        "print(evolve(new(founders=[first.blueprint(0), first.blueprint(1)]), 200).state())"
    )
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", code], env=os.environ | {"PYTHONHASHSEED": n}
        )
        for n in ("1", "2")
    )
    assert first == second


def test_founders_from_different_runs_are_copied_then_mutated_in_turn():
    founders = [
        evolve(new_search(seed=1), 300).blueprint(0),
        evolve(new_search(seed=2, activation="sigmoid"), 300).blueprint(0),
    ]
    search = new_search(founders=founders, weight_rate=1.0)
    for slot, network in enumerate(search.networks):
        founder = founders[slot % 2]
        assert np.array_equal(outputs_of(network), outputs_of(flattened(founder))) == (slot < 2)
        assert search.blueprint(slot).neurons[0].activation == founder.neurons[0].activation
    evolve(search, 500)
    for slot, network in enumerate(search.networks):
        assert np.array_equal(outputs_of(network), outputs_of(flattened(search.blueprint(slot))))


def test_an_output_that_a_founder_lacks_reads_zero():
    founder = Blueprint((Neuron("y", 0.2, "sigmoid"),), (Link("a", "y", 1.0),))
    search = new_search(founders=[founder] * 30, activation="sigmoid")
    assert np.array_equal(outputs_of(search.networks[19]), outputs_of(flattened(founder)))


def test_a_bad_founder_is_refused():
    with pytest.raises(BlueprintError, match="radar"):
        new_search(founders=[Blueprint((Neuron("x", 0.0),), (Link("radar", "x", 1.0),))])


@pytest.mark.parametrize(("inputs", "outputs"), [("", "x"), ("a", ""), ("aa", "x"), ("a", "#")])
def test_bad_names_are_refused(inputs, outputs):
    with pytest.raises(ValueError, match="input"):
        RtNeat(list(inputs), list(outputs), RESTLESS, seed=0)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("population", 1),
        ("maturity", 0),
        ("memory", math.inf),
        ("weight_rate", math.nan),
        ("max_links", MAX_LINKS + 1),
        ("objective_weights", ()),
        ("activation", "relu"),
    ],
)
def test_bad_settings_are_refused(name, value):
    with pytest.raises(ValueError, match=name):
        NeatSettings(**{name: value})
