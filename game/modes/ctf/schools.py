"""How commanders are bred: their blocks, or the tree that their members follow."""

import sys
from collections.abc import Iterator, Sequence

from msgspec import structs

from ai.evolve.block_settings import BlockSettings
from ai.trees.parts import Parts, split, with_part
from ai.trees.tree import MAIN, Tree
from game.modes.bot import Bot
from game.modes.breeding import GP_METHODS, USUAL_GP
from game.modes.ctf.bots.parts import MEMBER, PARTS
from game.modes.ctf.commanders import SCRIPTED, follows_tree, read_script, with_member_tree
from game.modes.ctf.match import CtfMatch
from game.modes.ctf.merits import MERITS, TERMS
from game.modes.mode import Heat, Match
from game.modes.weights import Fitness, weigh
from game.sim.level import Level

BEYOND_THE_PAPER = BlockSettings(
    population=48,
    elites=4,
    first_length=8,
    max_length=20,
    selection="tournament",
    parsimony=0.0005,
    crossover=0.3,
    mutation=0.9,
    swap=1,
    new_value=1,
    tuning=4,
    insertion=2,
    deletion=1.5,
)


class _CtfAcademy:
    heats: tuple[Heat, ...] = (Heat(1.0, 12), Heat(0.3, 24), Heat(0.1, 48))
    teachers: tuple[str, ...] = SCRIPTED
    generations = 20
    trial_games = 240
    games_a_job = 80
    terms = TERMS
    fitnesses = MERITS

    def open(self, level: Level, rival: Bot, pupil: Bot, seed: int, fitness: Fitness) -> CtfMatch:
        return CtfMatch(level, rival, pupil, seed)

    def auditions(
        self, level: Level, rival: Bot, pupils: Sequence[Bot], seed: int, fitness: Fitness
    ) -> Iterator[tuple[Match, float]]:
        for pupil in pupils:
            match = self.open(level, rival, pupil, seed, fitness)
            match.advance(sys.maxsize)
            yield match, weigh(TERMS, fitness.weights, match.world.teams[1])


class CommanderSchool(_CtfAcademy):
    methods: tuple[str, ...] = ("blocks",)
    parts: Parts = {MAIN: PARTS[MAIN]}  # noqa: RUF012
    settings = BEYOND_THE_PAPER
    host: str | None = None

    @property
    def library(self) -> Tree:
        return read_script("library")

    def extract(self, tree: Tree) -> Tree:
        return Tree(tree.inlined())

    def graft(self, host: Bot | None, bred: Tree) -> Bot:
        return Bot("pupil", tree=with_member_tree(bred, host.tree if host else None))


class MemberSchool(_CtfAcademy):
    methods = GP_METHODS
    parts: Parts = {MAIN: PARTS[MEMBER]}  # noqa: RUF012
    settings = structs.replace(
        USUAL_GP,
        population=60,
        elites=3,
        controls=(*("sequence", "selector") * 2, "ifElse", "inverter"),
        max_depth=5,
        max_nodes=30,
        parsimony=0.001,
        tournament=5,
    )
    host: str | None = "sentinel"

    def extract(self, tree: Tree) -> Tree:
        own = split(read_script("sentinel"), PARTS) | split(tree, PARTS)
        return Tree(own[MEMBER].inlined())

    def graft(self, host: Bot | None, bred: Tree) -> Bot:
        """A host whose blocks never follow a tree would make every pupil alike."""
        whole = host.tree if host and host.tree else None
        if not (whole and follows_tree(whole)):
            whole = read_script("sentinel")
        return Bot("pupil", tree=with_part(whole, MEMBER, bred))
