"""How a barrage's three kinds of brain are bred. A fitness is a mean score, in points."""

import sys
from collections.abc import Iterator, Mapping, Sequence

from msgspec import structs

from ai.evolve.parameter_settings import ParameterSettings
from ai.nets.blueprint import Blueprint
from ai.trees.parts import Parts
from ai.trees.tree import MAIN, Tree
from game.modes.barrage.bots.tree import LEAVES
from game.modes.barrage.builtin_bots import builtin_bots
from game.modes.barrage.kinds import CHASSIS, DEFENDER
from game.modes.barrage.match import POINTS_A_KILL, POINTS_A_WAVE, BarrageMatch
from game.modes.barrage.records import ENEMIES, WAVES
from game.modes.bot import Bot, Member
from game.modes.mode import Heat, Match
from game.modes.tanks.academy import Terms
from game.modes.tanks.network_school import TankNetworkSchool
from game.modes.tanks.tree_school import TANK_GP
from game.modes.weights import Fitness, Weights, weigh
from game.sim.level import Level

_TERMS: Terms = {
    "survival": lambda match: match.waves_survived / WAVES,
    "kills": lambda match: match.kills / ENEMIES,
    "armour": lambda match: match.player.health / CHASSIS[DEFENDER].health,
}
_SCORE = {"survival": float(POINTS_A_WAVE * WAVES), "kills": float(POINTS_A_KILL * ENEMIES)}


class _BarrageAcademy:
    host: str | None = None
    teachers: tuple[str, ...] = ()
    heats: tuple[Heat, ...] = (Heat(1.0, 3), Heat(0.25, 9))
    games_a_job = 200
    trial_games = 100
    terms = _TERMS

    @property
    def fitnesses(self) -> Mapping[str, Weights]:
        return {"score": _SCORE}

    def open(self, level: Level, rival: Bot, pupil: Bot, seed: int, fitness: Fitness) -> Match:
        return BarrageMatch(level, pupil, seed)

    def auditions(
        self, level: Level, rival: Bot, pupils: Sequence[Bot], seed: int, fitness: Fitness
    ) -> Iterator[tuple[Match, float]]:
        for pupil in pupils:
            match = self.open(level, rival, pupil, seed, fitness)
            match.advance(sys.maxsize)
            yield match, round(weigh(self.terms, fitness.weights, match), 9)


class _WholeTreeSchool(_BarrageAcademy):
    parts: Parts = {MAIN: LEAVES}  # noqa: RUF012

    def extract(self, tree: Tree) -> Tree:
        return tree

    def graft(self, host: Bot | None, bred: Tree) -> Bot:
        return Bot("pupil", tree=bred)


class TuningSchool(_WholeTreeSchool):
    methods: tuple[str, ...] = ("params",)
    settings = ParameterSettings(elites=2, mutation=0.15, neighbours=0, patience=0)
    heats: tuple[Heat, ...] = (Heat(1.0, 12), Heat(0.3, 12))
    generations = 20

    @property
    def template(self) -> Tree:
        tree = builtin_bots()["template"].tree
        assert tree
        return tree


class GrowingSchool(_WholeTreeSchool):
    methods: tuple[str, ...] = ("gp",)
    settings = structs.replace(
        TANK_GP, population=100, unused_leaves=(), max_nodes=25, parsimony=0.1
    )
    generations = 25


class WiringSchool(_BarrageAcademy):
    settings = structs.replace(TankNetworkSchool.settings, weight_rate=0.1)
    generations = 60

    def founders_for(self, host: Bot | None) -> list[Blueprint]:
        return []

    def graft(self, host: Bot | None, network: Blueprint) -> Bot:
        return Bot("pupil", members=(Member(network),))
