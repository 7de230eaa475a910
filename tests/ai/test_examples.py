import math

import numpy as np
import pytest

from ai.nets.flatten import flatten
from ai.nets.network import Network
from ai.nets.respond import respond
from ai.records import new_slots
from examples import double_pole, xor


def solved_network(example):
    winner, _ = example.solve(seed=0)
    network = new_slots(Network, 1)[0]
    flatten(winner, example.INPUTS, example.OUTPUTS, network)
    return network


def test_xor_is_solved():
    outputs = respond(solved_network(xor), [[0, 0], [0, 1], [1, 0], [1, 1]])[:, 0]
    assert outputs.round().tolist() == [0, 1, 1, 0]


def test_the_poles_are_balanced():
    assert double_pole.balance(solved_network(double_pole)) == 100_000


def test_the_poles_fall_within_a_second_when_left_alone():
    assert 0 < double_pole.balance(new_slots(Network, 1)[0]) < 50


def energy(state):
    """Of a 1 kg cart and two uniform rods, from mechanics rather than from Wieland's equations."""
    _, velocity, *poles = state
    total = 0.5 * velocity**2
    for mass, half, angle, spin in ((0.1, 0.5, *poles[:2]), (0.01, 0.05, *poles[2:])):
        height = half * math.cos(angle)
        swing = velocity * spin * height + 2 / 3 * (half * spin) ** 2
        total += mass * (0.5 * velocity**2 + swing + 9.8 * height)
    return total


def test_the_cart_and_poles_gain_the_work_that_the_force_does(monkeypatch):
    monkeypatch.setattr(double_pole, "TRACK_FRICTION", 0.0)
    monkeypatch.setattr(double_pole, "HINGE_FRICTION", 0.0)
    state = np.array([0.0, 0.3, 0.2, -0.5, -0.1, 1.0])
    before = energy(state)
    for _ in range(30):
        double_pole.advance(state, 2.0, np.zeros((3, 6)))
    assert energy(state) - before == pytest.approx(2.0 * state[0], abs=1e-6)
