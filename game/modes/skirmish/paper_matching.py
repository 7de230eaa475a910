"""Matching challenge ratings as Olesen, Yannakakis and Hallam did: among allies, by equation 1.

Their ticks last 40 ms, so their 10,000 are 400 seconds.
"""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from statistics import fmean
from typing import TYPE_CHECKING

import numpy as np

from ai.difficulty.challenge import MOST_CLOSENESS, closeness
from ai.nets.blueprint import Blueprint, Neuron
from ai.nets.flatten import flatten
from ai.nets.settings import NeatSettings
from game.modes.challenge import Reading
from game.modes.skirmish.bots.strategy import PHASES, SENSORS
from game.modes.skirmish.clock import STRATEGY_TICKS
from game.modes.skirmish.match import SkirmishMatch
from game.modes.skirmish.terms import PAPER_WEIGHTS, terms_in
from game.sim.ticks import seconds

if TYPE_CHECKING:
    from ai.nets.rtneat import RtNeat

JUDGING_TICKS = seconds(12)
# A member is judged on two looks at it, and starts with every input linked to every output.
LIVE = NeatSettings(
    population=7,
    maturity=2,
    memory=2,
    target_species=2,
    tournament=2,
    initial_link_share=1.0,
    initial_weight_spread=0.8,
    initial_bias_spread=0.4,
    weight_rate=0.15,
    bias_rate=0.25,
)

_FIXED_PERIOD = seconds(400)
_RANDOM_PERIODS = tuple(map(seconds, (320, 360, 400, 440, 480)))

# The ticks at which a pupil is judged, by the name of the fitness.
PERIODS: dict[str, Callable[[Random], list[int]]] = {
    "match": lambda _: [_FIXED_PERIOD],
    "match-random": lambda random: sorted(random.sample(_RANDOM_PERIODS, 3)),
}


def gaps_in(match: SkirmishMatch) -> list[float]:
    """How far each of the other players' challenge ratings is from the first's."""
    first, *others = (terms for _, terms in terms_in(match))
    return [abs(Reading((first, other), 0.0, False).lead(PAPER_WEIGHTS)) for other in others]


def match_offline(match: SkirmishMatch, periods: Sequence[int]) -> float:
    """Section VII-C: the second player's mean closeness at these ticks, from 0 to 1."""
    gaps = []
    for period in periods:
        match.advance(period - match.ticks)
        gaps += gaps_in(match)
    return fmean(map(closeness, gaps)) / MOST_CLOSENESS


def match_live(match: SkirmishMatch, search: "RtNeat", learning: bool = True) -> Iterator[float]:
    """Section VIII: every player but the first is one of the search's members.

    Every 12 seconds it yields their mean gap, and a newborn takes over the worst one's side.
    """
    for slot, network in enumerate(search.networks):
        match.rewire(1 + slot, network)
    while not match.outcome:
        match.advance(JUDGING_TICKS)
        gaps = gaps_in(match)
        yield fmean(gaps)
        search.tell(np.ones(len(gaps)), [[closeness(gap)] for gap in gaps])
        if learning and (newborn := search.ask()) is not None:
            match.rewire(1 + newborn, search.networks[newborn])


def match_at_random(match: SkirmishMatch, random: Random) -> Iterator[float]:
    """The paper's control for `match_live`: the others toss a coin for each phase, each time."""
    while not match.outcome:
        for _ in range(JUDGING_TICKS // STRATEGY_TICKS):
            for player in match.world.players[1 : match.world.player_count]:
                whims = tuple(Neuron(phase, random.uniform(-1, 1)) for phase in PHASES)
                flatten(Blueprint(whims, ()), SENSORS, PHASES, player.network)
                player.has_network = True
            match.advance(STRATEGY_TICKS)
        yield fmean(gaps_in(match))
