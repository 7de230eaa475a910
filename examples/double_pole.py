"""Balance two poles on one cart, with velocities: `python -m examples.double_pole`.

The task is that of Stanley and Miikkulainen (2002), on Wieland's equations of motion. The whole
trial is compiled, so Python is entered once an evaluation.
"""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ai.compiled import entry, kernel
from ai.nets.blueprint import Blueprint
from ai.nets.network import MAX_NODES, Network, activate
from ai.nets.rtneat import NeatSettings, RtNeat

Floats = NDArray[Any]

# The state, in metres, radians and seconds. Each quantity is followed by its rate of change.
INPUTS = ("position", "velocity", "long_angle", "long_spin", "short_angle", "short_spin")
POSITION, VELOCITY, LONG_ANGLE, LONG_SPIN, SHORT_ANGLE, SHORT_SPIN = range(6)
INPUT_SCALES = (4.8, 2.0, 0.52, 2.0, 0.52, 2.0)
OUTPUTS = ("push",)

GRAVITY = -9.8
CART_MASS = 1.0
POLES = ((LONG_ANGLE, 0.1, 0.5), (SHORT_ANGLE, 0.01, 0.05))  # angle's index, mass, half length
TRACK_FRICTION, HINGE_FRICTION = 0.0005, 0.000002
MAX_FORCE = 10.0
TIME_STEP = 0.01
STEPS_PER_ACTION = 2
START_ANGLE, ANGLE_LIMIT, TRACK_LIMIT = math.radians(1.0), math.radians(36.0), 2.4
GOAL = 100_000  # actions

# There is no noise, so one evaluation makes a network mature.
SETTINGS = NeatSettings(
    population=50,
    maturity=1,
    initial_link_share=1.0,
    initial_weight_spread=1.0,
    weight_rate=0.8,
    weight_power=0.5,
    remove_link_rate=0.1,
)


@kernel
def find_rates(state: Floats, force: float, rates: Floats) -> None:
    """Fill `rates` with the derivative of each quantity in `state`."""
    force -= TRACK_FRICTION * np.sign(state[VELOCITY])
    mass = CART_MASS
    for angle, pole_mass, half_length in POLES:
        sin, cos, spin = math.sin(state[angle]), math.cos(state[angle]), state[angle + 1]
        pull = GRAVITY * sin + HINGE_FRICTION * spin / (pole_mass * half_length)
        force += pole_mass * (half_length * spin * spin * sin + 0.75 * cos * pull)
        mass += pole_mass * (1.0 - 0.75 * cos * cos)
        rates[angle], rates[angle + 1] = spin, -0.75 * pull / half_length
    rates[POSITION], rates[VELOCITY] = state[VELOCITY], force / mass
    for angle, _, half_length in POLES:
        rates[angle + 1] -= 0.75 * rates[VELOCITY] * math.cos(state[angle]) / half_length


@kernel
def advance(state: Floats, force: float, scratch: Floats) -> None:
    """One step of fourth-order Runge-Kutta. `scratch` has three rows as long as `state`."""
    start, probe, rates = scratch[0], scratch[1], scratch[2]
    for index in range(len(state)):
        start[index] = probe[index] = state[index]
    for weight, next_reach in ((1 / 6, 0.5), (1 / 3, 0.5), (1 / 3, 1.0), (1 / 6, 0.0)):
        find_rates(probe, force, rates)
        for index in range(len(state)):
            state[index] += weight * TIME_STEP * rates[index]
            probe[index] = start[index] + next_reach * TIME_STEP * rates[index]


@entry
def _balance(network: Network, state: Floats, cells: Floats, scratch: Floats) -> int:
    for action in range(GOAL):
        for index in range(len(state)):
            cells[index] = state[index] / INPUT_SCALES[index]
        activate(network, cells)
        for _ in range(STEPS_PER_ACTION):
            advance(state, MAX_FORCE * cells[len(state)], scratch)
        upright = abs(state[LONG_ANGLE]) <= ANGLE_LIMIT and abs(state[SHORT_ANGLE]) <= ANGLE_LIMIT
        if not (upright and abs(state[POSITION]) <= TRACK_LIMIT):
            return action
    return GOAL


def balance(network: Network) -> int:
    """For how many actions, up to `GOAL`, the network keeps the poles up and the cart on track."""
    state = np.zeros(len(INPUTS))
    state[LONG_ANGLE] = START_ANGLE
    return _balance(network, state, np.zeros(len(INPUTS) + MAX_NODES), np.zeros((3, len(INPUTS))))


def solve(
    seed: int, settings: NeatSettings = SETTINGS, budget: int = 50_000
) -> tuple[Blueprint | None, int]:
    """A network that reaches `GOAL`, if one is found, and the number of evaluations."""
    search = RtNeat(INPUTS, OUTPUTS, settings, seed)
    for evaluation in range(budget):
        slot = evaluation if evaluation < settings.population else search.ask()
        assert slot is not None, "every member is mature"
        actions = balance(search.networks[slot])
        if actions == GOAL:
            return search.blueprint(slot), evaluation + 1
        search.tell_one(slot, 1, actions)
    return None, budget


if __name__ == "__main__":
    winner, evaluations = solve(seed=0)
    print(f"{'Solved' if winner else 'Not solved'} after {evaluations} evaluations")
    if winner:
        print(*winner.neurons, *(link for link in winner.links if link.enabled), sep="\n")
