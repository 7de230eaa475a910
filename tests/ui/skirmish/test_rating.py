"""What makes a skirmish count, and what follows it."""

from ai.nets.blueprint import Blueprint, Link, Neuron
from ai.nets.flatten import flatten
from game.modes.registry import MODES
from game.modes.skirmish.bots.strategy import PHASES, SENSORS
from game.modes.skirmish.clock import DECISION_TICKS
from game.store.careers import load_career


def end_in_a_draw(general):
    general.play.game.match.world.last_tick = 0
    general.wait(1.0, frames=3)


def test_a_look_through_the_fog_is_asked_for_twice_and_costs_the_rating(take_command):
    general = take_command(opponent=None, evolving=False)
    direction = general.play.session.direction
    general.press("u")
    general.tick()
    general.press("tab")
    assert general.game.inspector.seat == 0, "one's own workers are free to look into"
    general.press("escape", "u")
    general.tick()
    general.press("tab")
    assert "makes this match unrated" in general.reads()
    assert not general.game.inspecting and not direction.unrated
    general.press("tab")
    assert "Unrated, because you looked into an enemy's brain" in general.reads()
    for key in ("x", ",", "o"):
        general.press(key)
        general.assert_legible()

    neurons, links = tuple(Neuron(name, 0.5) for name in PHASES), (Link(SENSORS[0], "war", 1.0),)
    flatten(Blueprint(neurons, links), SENSORS, PHASES, general.world.players[1].network)
    general.press("p")
    general.tick(DECISION_TICKS)
    assert "A network: 0 hidden, 1 links" in general.reads()


def test_an_edit_spoils_only_the_match_that_its_tree_is_in(take_command):
    general = take_command(opponent=None, level=None, evolving=False)
    general.press("u")
    general.tick()
    general.press("tab", "down", "i")
    general.type("inverter")
    general.press("return")
    assert "Unrated, because a tree was changed" in general.reads()
    general.chord("z")
    end_in_a_draw(general)
    general.press("return")
    assert general.play.session.rounds == 2 and "unrated" not in general.reads()
    end_in_a_draw(general)
    assert "Your rating" in general.reads()
    general.assert_legible()
    assert len(load_career("Player", MODES["skirmish"]).bouts) == 1
    general.press("k")
    assert "swarm" not in general.reads()
