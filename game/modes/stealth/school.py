"""How sneaking agents are bred."""

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence

from msgspec import structs

from ai.evolve.settings import GpSettings
from ai.trees.parts import Parts
from ai.trees.tree import MAIN, Tree
from game.modes.bot import Bot
from game.modes.breeding import USUAL_GP
from game.modes.mode import Heat
from game.modes.outcome import Outcome
from game.modes.stealth.match import StealthMatch
from game.modes.stealth.step import LEAVES
from game.modes.weights import Fitness, Weights, weigh
from game.sim.level import Level

PAPER = "paper"  # the fitness of Pierce's equation 1, which has no weights

STEALTH_GP = structs.replace(
    USUAL_GP,
    population=100,
    elites=4,
    controls=("selector", "selector", "reactiveSelector", "ifElse", "sequence"),
    tests="compound",
    most_children=4,
    first_depths=(2, 3),
    max_depth=6,
    max_nodes=30,
    tournament=4,
    culling=0.5,
    parsimony=0.001,
    tarpeian=0.0,
)


def _progress(match: StealthMatch) -> float:
    site = match.site
    return max(1 - site.road_from(match.place) / site.road_from(site.start), 0.0)


class SneakSchool:
    parts: Parts = {MAIN: LEAVES}  # noqa: RUF012
    methods: tuple[str, ...] = ("gp",)
    settings: GpSettings = STEALTH_GP
    heats: tuple[Heat, ...] = (Heat(1.0, 1), Heat(0.1, 4))
    teachers: tuple[str, ...] = ("idle",)  # who takes no part
    generations = 100
    trial_games = 100
    games_a_job = 20_000
    specialises = True  # a run on one map is asked to solve that map
    host: str | None = None
    terms: Mapping[str, Callable[[StealthMatch], float]] = {
        "arrival": lambda match: match.outcome == Outcome.WIN,
        "progress": _progress,
        "pace": lambda match: match.pace,
        "unseen": lambda match: match.outcome != Outcome.LOSS,
    }
    fitnesses: Mapping[str, Weights] = {
        "usual": {"arrival": 0.4, "progress": 0.3, "pace": 0.2, "unseen": 0.1},
        PAPER: {},
    }

    def extract(self, tree: Tree) -> Tree:
        return tree

    def graft(self, host: Bot | None, bred: Tree) -> Bot:
        return Bot("pupil", tree=bred)

    def open(
        self, level: Level, rival: Bot, pupil: Bot, seed: int, fitness: Fitness
    ) -> StealthMatch:
        return StealthMatch(level, pupil, seed)

    def auditions(
        self, level: Level, rival: Bot, pupils: Sequence[Bot], seed: int, fitness: Fitness
    ) -> Iterator[tuple[StealthMatch, float]]:
        match = self.open(level, rival, pupils[0], seed, fitness)
        line_up, site = match.starting_line(), match.site
        for tree in (pupil.tree for pupil in pupils if pupil.tree):
            line_up(tree)
            match.advance(sys.maxsize)
            if fitness.name == PAPER:
                yield match, float(site.step_limit - site.crow_flies(match.place))
            else:
                yield match, weigh(self.terms, fitness.weights, match)
