"""Activations a second on one core: ours, neat-python's and MultiNEAT's, on the same network.

Run `python -m benchmarks.activation`. MultiNEAT comes with the `peers` extra.
"""

import time
from collections.abc import Callable, Sequence
from types import SimpleNamespace
from typing import Any, NamedTuple

import multineat
import numpy as np
from neat.nn import FeedForwardNetwork
from numpy.typing import NDArray

from ai.compiled import entry
from ai.nets.breeding import Breeder
from ai.nets.genome import Genome
from ai.nets.network import MAX_NODES, Network, activate
from ai.nets.rtneat import NeatSettings, RtNeat
from ai.nets.wiring import Wiring
from ai.records import Slots

Floats = NDArray[Any]

INPUTS, OUTPUTS = 16, 8
CASES = 2000
ROUNDS = 40
SETTINGS = NeatSettings(population=2, activation="sigmoid", initial_link_share=1.0)


class Contender(NamedTuple):
    name: str
    run: Callable[[], object]  # the timed part: feed, activate and fetch outputs for every case
    outputs: Callable[[], object]  # what it computes, to check that all do the same work


@entry
def activate_cases(networks: Slots[Network], cases: Floats, cells: Floats, outputs: Floats) -> None:
    for case in range(len(cases)):
        for index in range(INPUTS):
            cells[index] = cases[case, index]
        activate(networks[0], cells)
        for index in range(OUTPUTS):
            outputs[case, index] = cells[INPUTS + index]


@entry
def activate_case(networks: Slots[Network], cells: Floats) -> None:
    activate(networks[0], cells)


def ours_batched(networks: Slots[Network], cases: Floats) -> Contender:
    cells, outputs = np.zeros(INPUTS + MAX_NODES), np.zeros((len(cases), OUTPUTS))

    def run() -> Floats:
        activate_cases(networks, cases, cells, outputs)
        return outputs

    return Contender("ours, batched", run, run)


def ours_singly(networks: Slots[Network], cases: Floats) -> Contender:
    cells, rows = np.zeros(INPUTS + MAX_NODES), list(cases)
    input_cells, output_cells = cells[:INPUTS], cells[INPUTS : INPUTS + OUTPUTS]

    def run() -> list[list[float]]:
        outputs = []
        for row in rows:
            input_cells[:] = row
            activate_case(networks, cells)
            outputs.append(output_cells.tolist())
        return outputs

    return Contender("ours, a call at a time", run, run)


def neat_python(wiring: Wiring[int], cases: Floats) -> Contender:
    config = SimpleNamespace(genome_config=Breeder(INPUTS, OUTPUTS, SETTINGS, OUTPUTS).config)
    network, rows = FeedForwardNetwork.create(Genome.from_wiring(wiring), config), cases.tolist()

    def run() -> list[list[float]]:
        return list(map(network.activate, rows))

    return Contender("neat-python", run, run)


def multineat_network(wiring: Wiring[int]) -> Any:
    network = multineat.NeuralNetwork()
    network.Clear()
    for bias in (0.0,) * INPUTS + tuple(wiring.biases):
        neuron = multineat.Neuron()
        neuron.activation_function_type = multineat.UNSIGNED_SIGMOID
        neuron.a, neuron.b = 5.0, 5.0 * bias  # its sigmoid is 1 / (1 + exp(-a * x - b))
        network.AddNeuron(neuron)
    for source, target, weight in zip(wiring.sources, wiring.targets, wiring.weights, strict=True):
        link = multineat.Connection()
        link.source_neuron_idx, link.target_neuron_idx = -1 - source, INPUTS + target
        link.weight = weight
        network.AddConnection(link)
    network.SetInputOutputDimentions(INPUTS, OUTPUTS)
    network.Flush()
    return network


def multineat_singly(wiring: Wiring[int], cases: Floats) -> Contender:
    """Its fastest route: lists in, one `ActivateFast`, and outputs left in its own vector type."""
    network, rows = multineat_network(wiring), cases.tolist()
    feed, step, fetch = network.Input, network.ActivateFast, network.Output

    def run() -> list[Sequence[float]]:
        outputs = []
        for row in rows:
            feed(row)
            step()
            outputs.append(fetch())
        return outputs

    return Contender("MultiNEAT", run, lambda: [list(vector) for vector in run()])


def main() -> None:
    search = RtNeat(
        [f"in{n}" for n in range(INPUTS)], [f"out{n}" for n in range(OUTPUTS)], SETTINGS, seed=0
    )
    wiring = search.state().members[0].genes
    cases = np.random.default_rng(0).uniform(-1.0, 1.0, (CASES, INPUTS))
    peers = (neat_python(wiring, cases), multineat_singly(wiring, cases))
    contenders = (ours_batched(search.networks, cases), ours_singly(search.networks, cases), *peers)
    expected = np.array(peers[0].outputs())
    for contender in contenders:
        np.testing.assert_allclose(np.array(contender.outputs()), expected, atol=1e-9)

    # Taking turns spreads any other load on the machine evenly.
    seconds: dict[str, list[float]] = {contender.name: [] for contender in contenders}
    for _ in range(ROUNDS):
        for contender in contenders:
            start = time.perf_counter()
            contender.run()
            seconds[contender.name].append(time.perf_counter() - start)
    rates = {name: CASES / float(np.median(times)) for name, times in seconds.items()}

    print(f"{INPUTS} inputs, {OUTPUTS} outputs, {len(wiring.weights)} links; median of {ROUNDS}")
    for name, rate in rates.items():
        ratios = "".join(f"{rate / rates[peer.name]:8.1f} × {peer.name}" for peer in peers)
        print(f"{name:24}{rate:12,.0f} a second{ratios}")


if __name__ == "__main__":
    main()
