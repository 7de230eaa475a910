"""A bot's three trees and its strategy, in the panel."""

from dataclasses import replace

import pytest

from ai.nets.blueprint import Blueprint, Link, Neuron
from game.modes.bot import Member
from game.modes.registry import MODES
from game.modes.skirmish.bots.forest import tree_row
from game.modes.skirmish.bots.parts import SQUAD_TREE, WORKER_TREE
from game.modes.skirmish.bots.strategy import PHASES, SENSORS
from game.store.bots import find_bot, save_bot

SKIRMISH = MODES["skirmish"]


@pytest.fixture
def lone_tree(home):
    path = home / "digger.bt"
    path.write_text("selector[buildMex, buildSolar]")
    return path


def names_in(general, part):
    general.tick()
    return [node.name for node in general.match.trees[tree_row(1, part)].walk()]


def test_a_stand_in_tree_takes_only_its_own_leaves_and_is_saved_with_the_bot(
    take_command, lone_tree
):
    general = take_command(opponent=str(lone_tree))
    general.press("tab", "p", "]", "]", "down", "i")
    assert "attackBase" in general.reads() and "buildMex" not in general.reads()
    general.type("inverter")
    general.press("return")
    assert names_in(general, SQUAD_TREE)[0] == "inverter"
    assert names_in(general, WORKER_TREE) == ["selector", "buildMex", "buildSolar"]
    general.chord("s")
    assert "squad = inverter[" in lone_tree.read_text()
    lone_tree.write_text("sequence[buildSolar]")
    general.wait_for("Reloaded")
    assert names_in(general, WORKER_TREE) == ["sequence", "buildSolar"]
    assert names_in(general, SQUAD_TREE)[0] != "inverter"


def test_a_breakpoint_in_the_recruitment_tree_pauses_and_opens_its_tab(take_command):
    general = take_command(opponent="foreman")
    general.press("tab", "]", "down", "b", "[", "escape")
    general.hurry()
    general.wait_until(lambda: general.play.pace.paused)
    assert general.game.panel.tabs.tree.title == "recruitment"


def test_a_strategy_network_is_shown_and_survives_saving(take_command):
    network = Blueprint(
        tuple(Neuron(name, 0.5) for name in PHASES), (Link(SENSORS[0], "war", 1.0),)
    )
    save_bot(replace(SKIRMISH.bots["foreman"], name="Wired", members=(Member(network),)), SKIRMISH)
    general = take_command(opponent="wired")
    general.press("tab", "p")
    assert "A network: 0 hidden, 1 links" in general.reads()
    general.assert_legible()
    general.press("down", "i")
    general.type("inverter")
    general.press("return")
    general.chord("s", "s")
    saved = find_bot(SKIRMISH, "Wired 1")
    assert (saved.tree.root.name, saved.members) == ("inverter", (Member(network),))
    assert not general.play.desk.unsaved
