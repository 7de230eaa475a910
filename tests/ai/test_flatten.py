import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ai.nets.blueprint import Blueprint, BlueprintError, Link, Neuron
from ai.nets.flatten import flatten
from ai.nets.network import MAX_LINKS, MAX_NODES, Network, activate
from ai.nets.respond import respond
from ai.records import new_slots, raw_bytes

INPUTS, OUTPUTS = ("a", "b"), ("out",)
OUT, H, G = Neuron("out", 0.1), Neuron("h", -0.2, "sigmoid"), Neuron("g", 0.0)
LAYERED = Blueprint((OUT, H), (Link("h", "out", 0.5), Link("b", "h", 0.3), Link("a", "out", -0.4)))


def run(blueprint, values, outputs=OUTPUTS):
    """The cells by name. Uncompiled, so that an index out of range raises."""
    network = new_slots(Network, 1)[0]
    names = flatten(blueprint, list(values), outputs, network)
    cells = np.full(len(names), math.nan)
    cells[: len(values)] = list(values.values())
    activate(network, cells)
    return dict(zip(names, cells.tolist(), strict=True))


def test_a_hidden_neuron_fires_before_the_output_that_it_feeds():
    hidden = 1 / (1 + math.exp(-5 * (-0.2 + 0.3 * 2)))
    out = math.tanh(2.5 * (0.1 + 0.5 * hidden - 0.4))
    cells = run(LAYERED, {"a": 1, "b": 2})
    assert list(cells) == ["a", "b", "out", "h"]
    assert cells == pytest.approx({"a": 1, "b": 2, "out": out, "h": hidden})


def test_an_old_blueprint_survives_new_inputs_and_outputs():
    old = run(LAYERED, {"a": 1, "b": 2})
    new = run(LAYERED, {"b": 2, "radar": 9, "a": 1}, outputs=("horn", "out"))
    assert (new["out"], new["horn"]) == (old["out"], 0.0)


def test_a_neuron_that_reaches_no_output_gets_no_cell():
    links = (Link("a", "h", 1.0), Link("h", "out", 1.0, enabled=False), Link("a", "g", 1.0))
    cells = run(Blueprint((OUT, H, G), links), {"a": 1})
    assert cells == pytest.approx({"a": 1, "out": math.tanh(0.25)})


def test_the_longest_chain_fits():
    names = ["a", *(f"n{n}" for n in range(MAX_NODES - 1)), "out"]
    neurons = tuple(Neuron(name, 0.0) for name in names[1:])
    links = tuple(map(Link, names, names[1:], [1.0] * MAX_NODES))
    cells = run(Blueprint(neurons, links), {"a": -1})
    assert len(cells) == 1 + MAX_NODES
    assert cells["out"] < -0.9


HIDDEN = tuple(Neuron(f"n{n}", 0.0) for n in range(MAX_NODES))
DENSE = tuple(Link(f"n{a}", f"n{b}", 1.0) for b in range(30) for a in range(b))


@pytest.mark.parametrize(
    ("neurons", "links", "message"),
    [
        ([OUT], [Link("c", "out", 1.0)], "starts at 'c', an unknown"),
        ([OUT], [Link("a", "c", 1.0)], "ends at 'c', an unknown"),
        ([], [Link("a", "out", 1.0)], "ends at 'out', an unknown"),
        ([OUT], [Link("out", "a", 1.0)], "ends at 'a', an input"),
        ([OUT, OUT], [], "duplicate.*'out'"),
        ([Neuron("a", 0.0)], [], "duplicate.*'a'"),
        ([OUT], [Link("a", "out", 1.0), Link("a", "out", 2.0, False)], "duplicate link"),
        ([OUT], [Link("out", "out", 1.0)], "cycle"),
        ([OUT, H, G], [Link("h", "g", 1.0), Link("g", "h", 1.0, False)], "cycle"),
        ([OUT], [Link("a", "out", math.nan)], "weight is nan"),
        ([OUT], [Link("a", "out", -1e30)], "weight is"),
        ([Neuron("out", math.inf)], [], "bias is inf"),
        ([Neuron("out", 0.0, "relu")], [], "activation 'relu'"),
        (HIDDEN, [], f"{MAX_NODES + 1} neurons"),
        (HIDDEN[:30], DENSE[: MAX_LINKS + 1], f"{MAX_LINKS + 1} links"),
    ],
)
def test_a_bad_blueprint_is_refused_and_changes_nothing(neurons, links, message):
    networks = new_slots(Network, 1)
    flatten(LAYERED, INPUTS, OUTPUTS, networks[0])
    before = raw_bytes(networks).tobytes()
    with pytest.raises(BlueprintError, match=message):
        flatten(Blueprint(tuple(neurons), tuple(links)), INPUTS, OUTPUTS, networks[0])
    assert raw_bytes(networks).tobytes() == before


NUMBERS = st.floats(-1e6, 1e6)
NEURON_NAMES = st.sampled_from(["out", "g", "h"])
LINKS = st.builds(Link, st.sampled_from(["a", "b", "g", "h"]), NEURON_NAMES, NUMBERS, st.booleans())


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.permutations([OUT, G, H]), st.integers(2, 3), st.lists(LINKS, max_size=4))
def test_any_blueprint_is_refused_or_fills_every_cell(neurons, kept, links):
    try:
        cells = run(Blueprint(tuple(neurons[:kept]), tuple(links)), {"a": 1, "b": -1})
    except BlueprintError:
        return
    assert all(-1 <= value <= 1 for value in cells.values())


def test_respond_runs_each_row_and_refuses_the_wrong_width():
    network = new_slots(Network, 1)[0]
    flatten(LAYERED, INPUTS, OUTPUTS, network)
    cells = run(LAYERED, {"a": 1, "b": 2})
    assert respond(network, [[0, 0], [1, 2]])[1] == pytest.approx([cells["out"], cells["h"]])
    for inputs in ([[1]], [[1, 2, 3]], [1, 2]):
        with pytest.raises(ValueError, match="inputs"):
            respond(network, inputs)
