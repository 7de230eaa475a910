"""Breeding a tank's network by NEAT, on whole games. The roster's opponents come from here."""

import sys
from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean

from ai.difficulty.challenge import MOST_CLOSENESS, closeness
from ai.nets.blueprint import Blueprint
from ai.nets.settings import NeatSettings
from game.modes.bot import Bot, Member
from game.modes.challenge import Challenge, play_forward
from game.modes.mode import Heat, Match
from game.modes.tanks.academy import TankAcademy
from game.modes.tanks.conduct import LEDGER_FIELDS, Conduct, traits_of
from game.modes.tanks.match import TankMatch
from game.modes.tanks.world import ORANGE
from game.modes.weights import Fitness, Weights, weigh
from game.sim.level import Level
from game.sim.ticks import seconds

STYLES = {"rush": "Rushers", "snipe": "Snipers", "circle": "Circlers", "flank": "Flankers"}

_GRAZES = LEDGER_FIELDS.index("grazes")
_STYLE_SHARE = 0.3
_MARKED = 1.5  # a trait this strong earns the whole of that share
_LEAST_GRAZES = 10 / seconds(60)  # a tick. Any fewer, and it is hardly attacking


class TankNetworkSchool(TankAcademy):
    # A whole game says little, so a child differs little, and averaging cancels its parents' luck.
    settings = NeatSettings(
        population=50,
        target_species=1,
        tournament=5,
        crossover_share=1.0,
        blend_share=0.7,
        initial_weight_spread=0.4,
        weight_rate=0.06,
        weight_power=0.35,
        bias_rate=0.3,
        bias_power=0.1,
        replace_rate=0.0,
        toggle_rate=0.0,
        remove_link_rate=0.2,
        add_neuron_rate=0.005,
        max_links=130,
    )
    heats: tuple[Heat, ...] = (Heat(1.0, 2), Heat(0.3, 4))
    generations = 50
    trial_games = 60

    def __init__(self, challenge: Challenge, teachers: tuple[str, ...]) -> None:
        self._challenge, self.teachers = challenge, teachers

    @property
    def fitnesses(self) -> Mapping[str, Weights]:
        usual = self.usual_weights
        return {"victory": usual, "gentle": usual, "match": {}} | dict.fromkeys(STYLES, usual)

    def founders_for(self, host: Bot | None) -> list[Blueprint]:
        return []

    def graft(self, host: Bot | None, network: Blueprint) -> Bot:
        return Bot("pupil", members=(Member(network),))

    def auditions(
        self, level: Level, rival: Bot, pupils: Sequence[Bot], seed: int, fitness: Fitness
    ) -> Iterator[tuple[Match, float]]:
        for pupil in pupils:
            match = self.open(level, rival, pupil, seed, fitness)
            merit = self._merit(match, fitness)
            grazes = match.tallies_by_side()[ORANGE][_GRAZES] / match.ticks
            yield match, merit * min(float(grazes) / _LEAST_GRAZES, 1.0)

    def _merit(self, match: TankMatch, fitness: Fitness) -> float:
        if fitness.name == "match":
            readings = play_forward(self._challenge, match, sys.maxsize)
            gaps = (abs(reading.lead(self._challenge.weights)) for reading in readings)
            return closeness(fmean(gaps)) / MOST_CLOSENESS
        match.advance(sys.maxsize)
        standing = weigh(self.terms, fitness.weights, match)
        if fitness.name not in STYLES:
            return 1.0 - standing if fitness.name == "gentle" else standing
        trait = traits_of(Conduct.of(match.tallies_by_side()[ORANGE]))[STYLES[fitness.name]]
        marked = min(max(trait / _MARKED, -1.0), 1.0)
        return (1 - _STYLE_SHARE) * standing + _STYLE_SHARE * (1 + marked) / 2
