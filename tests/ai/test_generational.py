"""NEAT, a generation at a time."""

import msgspec
import pytest

from ai.nets.generational import Neat, NeatState
from ai.nets.settings import NeatSettings

WANTED = {("a", "x"): 1.5, ("b", "x"): -2.0, ("b", "y"): 0.7}
SETTINGS = NeatSettings(population=40, weight_rate=0.3)


def fitness(blueprint):
    weights = {(link.source, link.target): link.weight for link in blueprint.links if link.enabled}
    return -sum(abs(weights.get(ends, 0) - weight) for ends, weight in WANTED.items())


def run(search, generations):
    bests = []
    for _ in range(generations):
        fitnesses = [fitness(blueprint) for blueprint in search.ask()]
        bests.append(max(fitnesses))
        search.tell(fitnesses)
    return bests


def test_it_climbs_and_never_loses_its_best():
    bests = run(Neat("ab", "xy", SETTINGS, 0), 40)
    assert bests == sorted(bests)
    assert bests[0] < -3 < -0.5 < bests[-1]


def test_a_saved_search_goes_on_as_the_original_does():
    search = Neat("ab", "xy", SETTINGS, 1)
    run(search, 3)
    saved = msgspec.json.decode(msgspec.json.encode(search.state()), type=NeatState)
    copy = Neat.restore(saved)
    assert (run(copy, 3), copy.ask()) == (run(search, 3), search.ask())


def test_founders_come_first_and_bad_fitnesses_are_refused():
    founder = Neat("ab", "xy", SETTINGS, 2).ask()[7]
    search = Neat("ab", "xy", SETTINGS, 3, [founder])
    assert search.ask()[0] == founder
    with pytest.raises(ValueError, match="finite"):
        search.tell([float("nan")] * 40)
