"""Evolve XOR, the first task of Stanley and Miikkulainen (2002): `python -m examples.xor`.

The first networks have no hidden neuron, and cannot solve it until they grow one.
"""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from ai.nets.blueprint import Blueprint
from ai.nets.respond import respond
from ai.nets.rtneat import NeatSettings, RtNeat

INPUTS, OUTPUTS = ("a", "b"), ("xor",)
CASES = np.array([[0.0, 0.0], [0.0, 1.0], [1.0, 0.0], [1.0, 1.0]])
ANSWERS = np.array([0.0, 1.0, 1.0, 0.0])

# There is no noise, so one evaluation makes a network mature.
SETTINGS = NeatSettings(
    population=100,
    maturity=1,
    target_species=15,
    weight_distance=0.1,
    tournament=3,
    crossover_share=0.2,
    activation="sigmoid",
    initial_link_share=1.0,
    initial_weight_spread=1.0,
    initial_bias_spread=1.0,
    weight_rate=0.8,
    weight_power=1.0,
    bias_rate=0.7,
    bias_power=0.5,
    add_link_rate=0.9,
    remove_link_rate=0.1,
    add_neuron_rate=0.4,
    remove_neuron_rate=0.01,
)


def squared_error_score(errors: NDArray[np.float64]) -> float:
    return float(4.0 - (errors**2).sum())


def papers_score(errors: NDArray[np.float64]) -> float:
    """This rewards being ever surer of three cases, a dead end in which some searches stall."""
    return float((4.0 - errors.sum()) ** 2)


def solve(
    seed: int,
    settings: NeatSettings = SETTINGS,
    budget: int = 50_000,
    score: Callable[[NDArray[np.float64]], float] = squared_error_score,
) -> tuple[Blueprint | None, int]:
    """A network whose four outputs all round correctly, if one is found, and the evaluations."""
    search = RtNeat(INPUTS, OUTPUTS, settings, seed)
    for evaluation in range(budget):
        slot = evaluation if evaluation < settings.population else search.ask()
        assert slot is not None, "every member is mature"
        errors = np.abs(respond(search.networks[slot], CASES)[:, 0] - ANSWERS)
        if errors.max() < 0.5:
            return search.blueprint(slot), evaluation + 1
        search.tell_one(slot, 1, score(errors))
    return None, budget


if __name__ == "__main__":
    winner, evaluations = solve(seed=0)
    print(f"{'Solved' if winner else 'Not solved'} after {evaluations} evaluations")
    if winner:
        print(*winner.neurons, *(link for link in winner.links if link.enabled), sep="\n")
