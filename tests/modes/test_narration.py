import numpy as np
import pytest

from ai.records import new_slots
from game.modes.tanks.conduct import LEDGER_FIELDS, SPECIES, Conduct, species_name
from game.modes.tanks.habits import ROUND_HOME, Habits
from game.modes.tanks.narration import Narrator, describe_death
from game.modes.tanks.world import Blow, Cause


def wave(seconds=60, accuracy=0.3, **means):
    ticks = seconds * 30
    means = {"ticks": 1, "in_sight": 1, "distance": 6.6, "speed": 0.7, "shots": 0.02} | means
    means["grazes"] = means["shots"] * accuracy
    return np.array([means.get(field, 0.0) * ticks for field in LEDGER_FIELDS])


def second_lull(first, second, circling=0.0):
    habits = new_slots(Habits, 1)[0]
    habits.decisions, habits.moves, habits.distance = 100, 100, 600
    habits.pull_moves[ROUND_HOME] = 100 * circling
    narrator = Narrator()
    assert narrator.on_lull({"Hunters": first}, habits) is None
    return narrator.on_lull({"Hunters": first, "Flankers": second}, habits)


def test_a_clear_change_is_told_with_the_players_habit():
    line = second_lull(wave(), wave(ahead=0.4), circling=0.8)
    assert line == "You circle left: Flankers now cut you off"


def test_a_habit_is_mentioned_only_if_there_is_one():
    assert second_lull(wave(), wave(distance=4.0)) == "Flankers now close in"


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (wave(), wave()),
        (wave(), wave(ahead=0.05, distance=7.0, accuracy=0.35)),
        (wave(), wave(seconds=5, ahead=0.9)),
        (wave(ahead=-0.6), wave(ahead=-0.1)),
        (wave(), wave(accuracy=0.05)),
    ],
    ids=["the same", "within noise", "too brief", "still behind", "worse"],
)
def test_nothing_is_said_unless_the_measurements_say_so(first, second):
    assert second_lull(first, second, circling=0.8) is None


@pytest.mark.parametrize(
    ("name", "traits"),
    [
        ("Hunters", {}),
        ("Drifters", {"accuracy": 0.05}),
        ("Marksmen", {"accuracy": 0.8}),
        ("Rushers", {"distance": 3.5}),
        ("Snipers", {"distance": 9.5}),
        ("Lurkers", {"speed": 0.1}),
        ("Circlers", {"orbit": -0.6}),
        ("Flankers", {"ahead": 0.4}),
        ("Stalkers", {"ahead": -0.4}),
    ],
)
def test_a_species_is_named_for_what_it_does(name, traits):
    assert species_name(Conduct.of(wave(**traits))) == name
    assert name in SPECIES


def test_a_death_is_explained():
    blow = new_slots(Blow, 1)[0]
    blow.dx, blow.dy, blow.from_behind = 3, 4, True
    assert describe_death(blow, "Snipers") == "Snipers shot you in the back from 5 tiles away."
    blow.cause = Cause.RING
    assert "ring" in describe_death(blow, "Snipers")
