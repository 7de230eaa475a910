"""How well a player did in a finished skirmish, from 0 to 1: the fitnesses that training offers."""

from collections.abc import Callable

import numpy as np

from ai.records import as_array
from game.modes.outcome import Outcome
from game.modes.skirmish.clock import SAMPLE_TICKS
from game.modes.skirmish.world import Player, World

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


def victory(world: World, player: Player) -> float:
    """Mostly the result, and a kill above a win on time. The rest tells near misses from routs."""
    result = _has_won(world, player) * (1.0 if world.tick < world.last_tick else 0.7)
    return 0.5 * result + 0.5 * _standing(world, player)


def paper(world: World, player: Player) -> float:
    """Equation 4.9 of Christensen and Hoff, with each term held to at most 1."""
    history = _history(world, player)
    income = np.minimum(history["metal_income"], history["energy_income"]) / _PAPERS_INCOME
    terms = (
        (0.10, history["extractors"].mean() / world.spot_count),
        (0.25, income.mean()),
        (0.05, income.max()),
        (0.10, player.destroyed / max(player.spent, 1.0)),
        (0.50, _has_won(world, player)),
    )
    return sum(weight * min(float(term), 1.0) for weight, term in terms)


def maxwar(world: World, player: Player) -> float:
    """After Olesen and others: the largest army that it fielded, with the trained counting more."""
    host = float(_history(world, player)["trained_army"].max())
    return host / (host + _FAIR_HOST)


def winfast(world: World, player: Player) -> float:
    """After Olesen and others: 1 / the time of a win. A draw is the latest win, and a loss 0."""
    if not (_has_won(world, player) or world.outcome == Outcome.DRAW):
        return 0.0
    return min(float(_QUICKEST * world.last_tick / world.tick), 1.0)


MERITS: dict[str, Callable[[World, Player], float]] = {
    merit.__name__: merit for merit in (victory, paper, maxwar, winfast)
}
