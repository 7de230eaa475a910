"""Fits each mode's challenge rating, and tries it on matches that the fit never saw.

    python -m benchmarks.challenge [MODE]...

Every player is scripted or evolved, with a random skill. The weights that ship are these.
"""

import sys
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

import numpy as np

from ai.difficulty.challenge import Floats, fit_weights
from game.lab.workers import Workers
from game.modes.challenge import play_forward
from game.modes.outcome import RESULTS
from game.modes.registry import MODES
from game.modes.skirmish.terms import PAPER_WEIGHTS
from game.modes.weights import Weights
from game.store.bots import find_bot

_GAMES = {
    "arena": 2000,
    "duel": 4000,
    "skirmish": 1000,
    "ctf": 1000,
}  # half to fit, and half held out
_PLAYERS = {
    "arena": (("veteran",), ("fresh", "champion", "veteran", "random", "duel-champion")),
    "duel": (("veteran", "champion"),) * 2,
    "skirmish": (("veteran", "champion", "marshal", "foreman", "boomer", "winfast"),) * 2,
    "ctf": (("veteran", "champion", "sentinel", "balanced", "defender", "greedy"),) * 2,
}
_SIZES = {"skirmish": ((32, 32), (32, 32), (48, 48), (64, 64))}
_SHARES = np.linspace(0.1, 0.9, 9)  # of the way through a match


class Game(NamedTuple):
    result: float
    leads: list[dict[str, float]]  # in each term, at each of those shares


def play(mode_name: str, seeds: Sequence[int]) -> list[Game]:
    mode, games = MODES[mode_name], []
    sides = [[find_bot(mode, name) for name in names] for names in _PLAYERS[mode_name]]
    for seed in seeds:
        random = Random(seed)
        first, second = (
            replace(random.choice(bots), skill=min(random.uniform(0.1, 1.1), 1.0)) for bots in sides
        )
        level = mode.generate(seed, *random.choice(_SIZES.get(mode_name, [mode.default_size])))
        match = mode.start(level, first, second, seed)
        readings = play_forward(mode.challenge, match, sys.maxsize)
        moments = (readings[int(share * len(readings))].terms for share in _SHARES)
        leads = [
            {term: ours.get(term, 0.0) - theirs.get(term, 0.0) for term in {**ours, **theirs}}
            for ours, theirs in moments
        ]
        games.append(Game(RESULTS[match.outcome], leads))
    return games


def table(games: Sequence[Game], terms: Sequence[str]) -> Floats:
    return np.array([[[lead[term] for term in terms] for lead in game.leads] for game in games])


def fit(games: Sequence[Game], terms: Sequence[str]) -> Weights:
    results = np.repeat([game.result for game in games], len(_SHARES))
    weights = fit_weights(table(games, terms).reshape(-1, len(terms)), results)
    return {term: float(f"{weight:.3g}") for term, weight in zip(terms, weights, strict=True)}


def report(name: str, weights: Weights, games: Sequence[Game]) -> None:
    """How often the side that leads goes on to win. No lead counts as half right."""
    decided = [game for game in games if game.result != 0.5]
    leads = table(decided, list(weights)) @ list(weights.values())
    right = (1 + np.sign(leads) * [[2 * game.result - 1] for game in decided]) / 2
    early, middle, late = right.mean(axis=0)[[2, 4, 6]]
    print(
        f"  {name}: {right.mean():.1%} in all; {early:.0%}, {middle:.0%} and {late:.0%} at "
        f"30, 50 and 70% of the way\n    {dict(weights)}"
    )


def main() -> None:
    for name in sys.argv[1:] or _GAMES:
        batches = [range(_GAMES[name])[start::20] for start in range(20)]
        with Workers(2) as workers:
            games = [game for batch in workers.map(play, [name] * 20, batches) for game in batch]
        seen, unseen = games[: len(games) // 2], games[len(games) // 2 :]
        print(f"{name}: the leader wins, of {len(unseen)} held-out matches")
        if name == "skirmish":
            report("equation 1", PAPER_WEIGHTS, unseen)
            report("its five terms, fitted", fit(seen, list(PAPER_WEIGHTS)), unseen)
        report("fitted", fit(seen, list(seen[0].leads[0])), unseen)


if __name__ == "__main__":
    main()
