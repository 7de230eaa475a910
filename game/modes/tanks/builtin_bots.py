"""The tank bots that are part of the rules."""

from functools import cache
from importlib.resources import files
from random import Random

from ai.nets.blueprint import Blueprint, Link, Neuron
from ai.trees.parsing import parse_tree
from game.modes.bot import Bot, Member, tree_bot
from game.modes.tanks.bots.network import OUTPUTS
from game.modes.tanks.bots.tree import LEAVES
from game.modes.tanks.conduct import UNMEASURED
from game.modes.tanks.sensors import SENSORS

SWARM_SIZE = 50
BOSSES = ("boss", "boss-2", "boss-3")  # the rounds of a run take them in turn
SIMULATED_PLAYER = Bot("simulated player", script="mimic")

SCRIPTS = {
    "idle": Bot("idle", "Scripted. Does nothing.", script="idle"),
    "random": Bot("random", "Scripted. Drives and fires at random.", script="random"),
}
_PERSONALITIES = ("veteran", "brawler", "sniper", "trapper", "circler", "camper")
# Just enough to come looking for the player and shoot in their general direction.
_INSTINCTS = {
    ("route_ahead", "advance"): 0.25,
    ("route_right", "strafe"): 0.25,
    ("target_near", "advance"): -0.35,
    ("target_right", "turn"): 0.17,
    ("target_in_sight", "fire"): 0.6,
}
# These matter only to a tank with a dash, a gun that heats, or a ring to stay in.
_INSTINCTS |= {
    ("impact", "dash"): 1.5,
    ("own_heat", "fire"): -0.4,
    ("ring_ahead", "advance"): 0.6,
    ("ring_right", "strafe"): 0.6,
}
_BIASES = {"fire": -0.2, "dash": -0.6}
_QUIRK_SHARE = 0.2
_QUIRK_SPREAD = 0.2


@cache
def builtin_bots() -> dict[str, Bot]:
    random = Random(0)
    hatchlings = tuple(Member(_hatchling(random), UNMEASURED) for _ in range(SWARM_SIZE))
    fresh = Bot("fresh", "Untrained networks with a few scripted instincts.", members=hatchlings)
    sources = {name: files(__package__) / "trees" / f"{name}.bt" for name in _PERSONALITIES}
    sources |= {name: files("game.saves") / "tanks" / f"{name}.bt" for name in BOSSES}
    trees = {
        name: tree_bot(name, parse_tree(source.read_text("utf-8"), LEAVES))
        for name, source in sources.items()
    }
    return {"fresh": fresh, **SCRIPTS, **trees}


def _hatchling(random: Random) -> Blueprint:
    """The instincts at varying strength, and a few random links for evolution to work on."""
    weights = {
        (sensor, output): random.gauss(0.0, _QUIRK_SPREAD)
        for sensor in SENSORS
        for output in OUTPUTS
        if random.random() < _QUIRK_SHARE
    }
    weights |= {ends: weight * random.uniform(0.6, 1.4) for ends, weight in _INSTINCTS.items()}
    return Blueprint(
        tuple(Neuron(output, _BIASES.get(output, 0.0)) for output in OUTPUTS),
        tuple(Link(*ends, weight) for ends, weight in weights.items()),
    )
