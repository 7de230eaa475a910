"""How Skirmish bots are bred: each tree alone, all three together, and the strategy network."""

import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from random import Random

from msgspec import structs

from ai.nets.blueprint import Blueprint, Neuron
from ai.nets.settings import NeatSettings
from ai.trees.parts import Parts, with_part
from ai.trees.tree import MAIN, Tree
from game.modes.bot import Bot, Member
from game.modes.breeding import GP_METHODS, USUAL_GP
from game.modes.mode import Heat, Match
from game.modes.skirmish.bots.parts import PARTS
from game.modes.skirmish.bots.strategy import PHASES
from game.modes.skirmish.match import SkirmishMatch
from game.modes.skirmish.merits import MERITS, TERMS, TIME_LIMITS
from game.modes.skirmish.paper_matching import PERIODS, match_offline
from game.modes.skirmish.seats import Seat, heeding_phases, line_up, trees_of
from game.modes.weights import Fitness, Weights, weigh
from game.sim.level import Level

_PUPIL = 1  # its seat


class _SkirmishAcademy:
    heats: tuple[Heat, ...] = (Heat(1.0, 3), Heat(0.3, 9), Heat(0.08, 24))
    teachers: tuple[str, ...] = ("veteran",)
    generations = 20
    trial_games = 96
    games_a_job = 4
    terms = TERMS
    fitnesses: Mapping[str, Weights] = MERITS | {name: {} for name in PERIODS}

    def open(
        self, level: Level, rival: Bot, pupil: Bot, seed: int, fitness: Fitness
    ) -> SkirmishMatch:
        if fitness.name in PERIODS:
            return SkirmishMatch(level, [Seat(rival, 0), Seat(pupil, 0)], seed)
        match = SkirmishMatch(level, line_up(level, rival, pupil), seed)
        match.world.last_tick = TIME_LIMITS.get(fitness.name, match.world.last_tick)
        return match

    def auditions(
        self, level: Level, rival: Bot, pupils: Sequence[Bot], seed: int, fitness: Fitness
    ) -> Iterator[tuple[Match, float]]:
        for pupil in pupils:
            match = self.open(level, rival, pupil, seed, fitness)
            if fitness.name in PERIODS:
                yield match, match_offline(match, PERIODS[fitness.name](Random(seed)))
            else:
                match.advance(sys.maxsize)
                yield match, weigh(TERMS, fitness.weights, match.world, match.world.players[_PUPIL])


class PartSchool(_SkirmishAcademy):
    """For one of a bot's trees, or with no `part`, for all of them at once."""

    methods = GP_METHODS
    settings = structs.replace(
        USUAL_GP,
        population=60,
        elites=3,
        controls=(
            *("sequence", "selector") * 3,
            *("reactiveSequence", "reactiveSelector", "randomSelector", "ifElse"),
            *("inverter", "succeeder", "cooldown"),
        ),
        max_depth=7,
        max_nodes=45,
        parsimony=0.0003,
        tournament=5,
    )

    def __init__(self, part: str | None) -> None:
        self._part = part
        self.parts: Parts = PARTS if part is None else {MAIN: PARTS[part]}
        self.host = "foreman" if part else None  # which has a worker tree to lend
        if part == MAIN:
            self.teachers = ("steward", "foreman")

    def extract(self, tree: Tree) -> Tree:
        roots = {name: part.inlined() for name, part in zip(PARTS, trees_of(tree), strict=True)}
        if self._part is not None:
            return Tree(roots[self._part])
        return Tree(roots.pop(MAIN), tuple(roots.items()))

    def graft(self, host: Bot | None, bred: Tree) -> Bot:
        if host and host.tree and self._part is not None:
            bred = with_part(host.tree, self._part, bred)
        members, pilot = (host.members, host.pilot) if host else ((), None)
        return Bot("pupil", tree=bred, members=members, pilot=pilot)


class PhaseSchool(_SkirmishAcademy):
    # As in Olesen and others, every input starts with a link to every output.
    settings = NeatSettings(
        population=40,
        initial_link_share=1.0,
        initial_weight_spread=0.8,
        initial_bias_spread=0.4,
        weight_rate=0.15,
        bias_rate=0.25,
    )
    host: str | None = "marshal"
    teachers: tuple[str, ...] = ("foreman",)

    def founders_for(self, host: Bot | None) -> list[Blueprint]:
        """Under standing orders, the one that leaves it to play as it did."""
        assert host and host.tree
        neurons = (Neuron(phase, 0.3 if phase == "war" else -0.3) for phase in PHASES)
        return [] if heeding_phases(host.tree) == host.tree else [Blueprint(tuple(neurons), ())]

    def graft(self, host: Bot | None, network: Blueprint) -> Bot:
        assert host and host.tree
        tree, members = heeding_phases(host.tree), (Member(network),)
        return replace(host, tree=tree, members=members, skill=1.0, author="", rules=None)
