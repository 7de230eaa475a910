"""How well a player did in a skirmish, in terms from 0 to 1, and how fitnesses weigh them."""

from collections.abc import Callable

import numpy as np

from ai.records import as_array
from game.modes.outcome import Outcome
from game.modes.skirmish.clock import SAMPLE_TICKS
from game.modes.skirmish.world import Player, World
from game.modes.weights import Weights
from game.sim.ticks import seconds

_PAPERS_INCOME = 50.0
_FAIR_HOST = 150.0  # soldiers that earn a half, each counting one more for each rank
_QUICKEST = 0.1  # of the time limit: no win comes sooner


def _has_won(world: World, player: Player) -> bool:
    if player.team == 0:
        return bool(world.outcome == Outcome.WIN)
    return bool(world.outcome == Outcome.LOSS and player.standing)


def _history(world: World, player: Player) -> np.ndarray:
    return as_array(player.history)[: (world.tick - 1) // SAMPLE_TICKS + 1]


def _standing(world: World, player: Player) -> float:
    """Its share of the metal put to work and of the metal destroyed, against its enemies'."""
    enemies = [each for each in world.players[: world.player_count] if each.team != player.team]
    shares = (
        (ours + 1) / (ours + sum(theirs) / len(enemies) + 2)
        for ours, theirs in (
            (player.spent, [enemy.spent for enemy in enemies]),
            (player.destroyed, [enemy.destroyed for enemy in enemies]),
        )
    )
    return float(sum(shares) / 2)


def _result(world: World, player: Player) -> float:
    """A kill is above a win on time."""
    return _has_won(world, player) * (1.0 if world.tick < world.last_tick else 0.7)


def _income(world: World, player: Player) -> np.ndarray:
    history = _history(world, player)
    lesser = np.minimum(history["metal_income"], history["energy_income"])
    return np.asarray(lesser / _PAPERS_INCOME)


def _spots(world: World, player: Player) -> float:
    return float(_history(world, player)["extractors"].mean() / world.spot_count)


def _army(world: World, player: Player) -> float:
    """After Olesen and others: the largest army that it fielded, with the trained counting more."""
    host = float(_history(world, player)["trained_army"].max())
    return host / (host + _FAIR_HOST)


def _speed(world: World, player: Player) -> float:
    """After Olesen and others: 1 / the time of a win. A draw is the latest win, and a loss 0."""
    if not (_has_won(world, player) or world.outcome == Outcome.DRAW):
        return 0.0
    return min(float(_QUICKEST * world.last_tick / world.tick), 1.0)


TERMS: dict[str, Callable[[World, Player], float]] = {
    "result": _result,
    "standing": _standing,
    "spots": _spots,
    "mean_income": lambda world, player: min(float(_income(world, player).mean()), 1.0),
    "peak_income": lambda world, player: min(float(_income(world, player).max()), 1.0),
    "kills": lambda world, player: min(float(player.destroyed / max(player.spent, 1.0)), 1.0),
    "victory": _has_won,
    "army": _army,
    "speed": _speed,
}

# Equation 4.9 of Christensen and Hoff.
_PAPER = {"spots": 0.1, "mean_income": 0.25, "peak_income": 0.05, "kills": 0.1, "victory": 0.5}

MERITS: dict[str, Weights] = {
    "victory": {"result": 0.5, "standing": 0.5},  # the second tells near misses from routs
    "paper": _PAPER,
    "paper-brief": _PAPER,
    "maxwar": {"army": 1.0},
    "winfast": {"speed": 1.0},
}
TIME_LIMITS = {"paper-brief": seconds(250)}  # that of their coevolution
