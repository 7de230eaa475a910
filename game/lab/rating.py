"""Rating bots for a roster, at each skill, by their games against a mode's simulated players."""

import sys
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import replace
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from ai.difficulty.challenge import Floats, fit_odds
from ai.difficulty.ratings import MIDDLING, POINTS
from ai.difficulty.roster import Curve, Rival
from game.errors import UserError
from game.modes.bot import Bot, Member
from game.modes.mode import Mode
from game.modes.outcome import RESULTS
from game.modes.registry import MODES
from game.sim.dice import derive_seed
from game.sim.level import Level
from game.store.bots import find_bot
from game.store.levels import find_levels
from game.store.rosters import Kit, Roster, kit_of

RIDGE = 0.02  # keeps the rating of one who never wins, or never loses, finite
_LEAST_RISE = 0.05  # points from one skill to the next
_MOST_LEVELS, _STYLE_LEVELS = 48, 6  # that are generated, to rate a bot and to name its style


class _Pairing(NamedTuple):
    mode: str
    player: Bot
    opponent: Bot
    games: int
    seed: int


def pairings_for(mode: Mode, bots: int) -> int:
    panel = mode.challenge.panel
    return bots * len(panel.skills) * len(panel.players)


def rate_roster(
    mode: Mode,
    bots: Sequence[Bot],
    games: int,
    seed: int,
    origin: str,
    workers: Executor,
    on_pairing: Callable[[], object],
    known: Mapping[str, float] | None,
) -> Roster:
    """One Bradley-Terry fit, which rates the simulated players too, unless they are `known`."""
    for bot in bots:
        if not mode.challenge.tryouts.can_breed(bot):
            brain = "network" if mode.sensors else "plain sequence of blocks"
            raise UserError(f"{bot.name} has no {brain}, so it could not evolve in a roster.")
    panel = mode.challenge.panel
    players = [find_bot(mode, name) for name in panel.players]
    opponents = [replace(bot, skill=skill) for bot in bots for skill in panel.skills]
    places = list(product(range(len(opponents)), range(len(players))))
    pairings = [_Pairing(mode.name, players[p], opponents[o], games, seed) for o, p in places]
    leads, results = np.zeros((len(places), len(players) + len(opponents))), []
    for row, ((opponent, player), share) in enumerate(
        zip(places, workers.map(_play, pairings), strict=True)
    ):
        leads[row, player], leads[row, len(players) + opponent] = 1.0, -1.0
        results.append(share)
        on_pairing()
    theirs = np.array([(known[name] - MIDDLING) / POINTS for name in panel.players if known])
    fixed, free = np.hsplit(leads, [len(theirs)])
    odds = np.append(theirs, fit_odds(free, results, RIDGE / games, fixed @ theirs))
    ratings = np.round(MIDDLING + POINTS * (odds - odds[0]), 2)
    curves = ratings[len(players) :].reshape(len(bots), -1)
    return Roster(
        origin=origin,
        players=dict(zip(panel.players, ratings.tolist(), strict=False)),
        rivals=tuple(
            _rival(mode, bot, row, players[0]) for bot, row in zip(bots, curves, strict=True)
        ),
    )


@lru_cache(maxsize=2)
def _levels(mode: Mode, seed: int, count: int) -> Sequence[Level]:
    size = mode.challenge.panel.size
    if not size:
        return find_levels(mode, None)
    return [mode.generate(derive_seed(seed, "rating", number), *size) for number in range(count)]


def _play(pairing: _Pairing) -> float:
    mode, total = MODES[pairing.mode], 0.0
    levels = _levels(mode, pairing.seed, min(pairing.games, _MOST_LEVELS))
    for game in range(pairing.games):
        level, seed = levels[game % len(levels)], derive_seed(pairing.seed, game)
        match = mode.start(level, pairing.player, pairing.opponent, seed)
        match.advance(sys.maxsize)
        total += RESULTS[match.outcome]
    return total / pairing.games


def _rival(mode: Mode, bot: Bot, ratings: Floats, player: Bot) -> Rival[Kit]:
    # A higher skill is no worse. Where luck says so, meet half way.
    upper, lower = np.maximum.accumulate(ratings), np.minimum.accumulate(ratings[::-1])[::-1]
    rising = (upper + lower) / 2 + _LEAST_RISE * np.arange(len(ratings))
    curve = Curve(mode.challenge.panel.skills, tuple(np.round(rising, 2).tolist()))
    style = _style_of(mode, bot, player)
    members = tuple(Member(member.network, style) for member in bot.lineup)
    return Rival(bot.name, style, curve, kit_of(replace(bot, members=members, reserves=0)))


def _style_of(mode: Mode, bot: Bot, player: Bot) -> str:
    challenge, conduct = mode.challenge, []
    for seed, level in enumerate(_levels(mode, 0, _STYLE_LEVELS)):
        match = mode.start(level, player, bot, seed)
        while not match.outcome:
            match.advance(challenge.tryouts.horizon)
            conduct.append(challenge.conduct_in(match))
    return challenge.name_style(np.sum(conduct, axis=0))
