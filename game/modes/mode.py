"""What a mode provides. Matches, training and the window know a mode only through this."""

from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from ai.compiled import Entry
from ai.evolve.block_settings import BlockSettings
from ai.evolve.parameter_settings import ParameterSettings
from ai.evolve.settings import GpSettings
from ai.nets.blueprint import Blueprint
from ai.nets.network import Network
from ai.nets.settings import NeatSettings
from ai.records import Slots
from ai.trees.leaves import Leaves
from ai.trees.parts import Parts
from ai.trees.tree import Tree
from game.modes.bot import Bot
from game.modes.challenge import Challenge
from game.modes.outcome import Outcome
from game.modes.weights import Fitness, Weights
from game.sim.level import Level
from game.sim.snapshots import Snapshot

if TYPE_CHECKING:
    from _typeshed import MaybeNone

Tallies = NDArray[np.float64]  # what brains have done: a row each, in the mode's own columns
TreeSettings = GpSettings | BlockSettings | ParameterSettings


@dataclass(frozen=True)
class Options:
    """A mode ignores those that it has no use for."""

    squad: int = 1
    upgrades: tuple[str, ...] = ()
    boss: Bot | None = None  # in place of the mode's own
    players: int | None = None  # as many as the level seats, if left out
    teams: int = 2  # the first bot has the first team, and the second bot all the others
    pilot: Bot | None = None  # a duellist that a person can hand their tanks to
    overseer: Bot | None = None  # whose worker tree a person can hand their workers to


class Match(Protocol):
    """One game. The first side is the person's, and the second is the opponent."""

    level: Level

    @property
    def roster(self) -> Sequence[int]:
        """The opponent's brains: those that its new units carry in turn, or its players."""

    @property
    def outcome(self) -> Outcome: ...
    @property
    def score(self) -> float: ...
    @property
    def ticks(self) -> int: ...
    @property
    def unit_ticks(self) -> int: ...

    def advance(self, ticks: int = 1) -> None:
        """Run this many ticks, or fewer if the match is decided first."""

    def snapshot(self) -> Snapshot: ...
    def restore(self, snapshot: Snapshot) -> None: ...
    def checksum(self) -> str: ...

    def replant(self, brain: int, tree: Tree, /) -> None:
        """Replace one brain's tree, also in the units that follow it."""

    def rewire(self, brain: int, network: Network, /) -> None:
        """Likewise for a network."""

    def limit(self, brain: int, skill: float, /) -> None:
        """Give one brain a person's limits, as `BOT@skill` does."""

    def enlist(self, networks: Slots[Network], newborn: Sequence[bool]) -> None:
        """Replace the roster's networks. Units that carry a brain of their own keep it."""


class PooledMatch(Match, Protocol):
    """A game whose units take their brains from a pool, so that many can be tried at once."""

    @property
    def tallies(self) -> Tallies:
        """A live view with a row for each brain in the pool. Zero it to start counting afresh."""

    def study_player(self, previous: Any) -> None:
        """Measure how the first side plays, going on from the `previous` match or from None."""


class Examiner(Protocol):
    """How rtNEAT judges networks that share one game."""

    tally_width: int
    lineup: int  # how many of the best are sent to the real field

    def crowd_in(self, match: PooledMatch) -> int:
        """How many pupils a drill or a rehearsal keeps on the field."""

    def grade(self, tallies: Tallies) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """For each row, the ticks that it covers and a total for each objective."""

    def name_species(self, tally: Tallies) -> str:
        """A plural noun for the behaviour that one row shows."""


class School(Examiner, Protocol):
    """How rtNEAT tries and judges a mode's networks, many in one game."""

    sensors: tuple[str, ...]
    outputs: tuple[str, ...]
    training: NeatSettings
    live: NeatSettings
    objectives: tuple[str, ...]  # the names of those that the settings weigh
    teachers: tuple[str, ...]  # the bots that training plays against, unless it is told others
    generations: int  # that training runs, unless it is told otherwise
    trial_games: int  # that each finalist plays to become champion
    crowds: range  # how many pupils a drill can have on the field; training fields the most

    def drill(
        self, level: Level, teacher: Bot, pupils: Slots[Network], crowd: int, seed: int
    ) -> PooledMatch:
        """A training match whose roster is the pupils."""

    def rehearse(
        self, level: Level, snapshot: Snapshot, pupils: Slots[Network], seed: int
    ) -> PooledMatch:
        """A copy of a live match, with the pupils against a simulated player fitted to the real."""


class Heat(NamedTuple):
    """The best `share` of a generation so far play so many more games."""

    share: float
    games: int


class Academy(Protocol):
    """How pupils are tried and judged, each in games of its own."""

    heats: tuple[Heat, ...]  # a poor one shows itself at once, and good ones take long to rank
    teachers: tuple[str, ...]
    generations: int
    trial_games: int
    games_a_job: int  # that one worker plays in a second or two
    host: str | None  # the bot that lends a pupil whatever is not being bred

    @property
    def settings(self) -> TreeSettings | NeatSettings: ...

    @property
    def terms(self) -> Collection[str]:
        """What a fitness can weigh. Each is from 0 to 1."""

    @property
    def fitnesses(self) -> Mapping[str, Weights]:
        """The measures of merit that it offers. The first is the default."""

    def open(self, level: Level, rival: Bot, pupil: Bot, seed: int, fitness: Fitness) -> Match:
        """One of the games that `auditions` plays, at its start."""

    def auditions(
        self, level: Level, rival: Bot, pupils: Sequence[Bot], seed: int, fitness: Fitness
    ) -> Iterator[tuple[Match, float]]:
        """Play the same game with each pupil, and give its merit.

        Read each match before taking the next.
        """


class TreeSchool(Academy, Protocol):
    """For the trees of one role in a mode."""

    parts: Parts  # of the trees that it breeds
    methods: tuple[str, ...]  # that suit its settings, as `--method` names them

    @property
    def settings(self) -> TreeSettings: ...

    def extract(self, tree: Tree) -> Tree:
        """What it breeds, out of a whole bot's tree."""

    def graft(self, host: Bot | None, bred: Tree) -> Bot:
        """A whole bot, with a bred tree in its place."""


class BlockSchool(TreeSchool, Protocol):
    @property
    def library(self) -> Tree:
        """The blocks to draw from, as one sequence."""


class ParameterSchool(TreeSchool, Protocol):
    @property
    def template(self) -> Tree:
        """The tree whose numbers it tunes, unless a founder brings another."""


class NetworkSchool(Academy, Protocol):
    """For one network: a whole brain, or one that steers its host's trees."""

    @property
    def settings(self) -> NeatSettings: ...

    def founders_for(self, host: Bot | None) -> list[Blueprint]:
        """To start from, for a host that has no network of its own."""

    def graft(self, host: Bot | None, network: Blueprint) -> Bot:
        """A whole bot, with a bred network in its place."""


class Mode(Hashable, Protocol):
    name: str
    about: str
    family: str  # modes of one family play each other's bots
    rules: int  # raise it with any change to the rules or levels that changes a seeded match
    view: str  # the module that shows it, imported only once a window is open
    solo: bool  # it takes one bot, on the first side, and has no opponent
    symmetric: bool  # whether the two sides play on equal terms
    default_opponent: str
    default_size: tuple[int, int]  # of a generated level
    sides: range  # of a generated level
    leaves: Leaves  # that its trees can use
    parts: Parts  # the trees that a bot has, and which of the leaves each may use
    sensors: tuple[str, ...]  # of its networks
    outputs: tuple[str, ...]

    @property
    def school(self) -> School | None: ...
    @property
    def network_school(self) -> NetworkSchool | None: ...

    @property
    def challenge(self) -> "Challenge | MaybeNone":
        """None if it is `solo`, and only then."""

    @property
    def tree_schools(self) -> Mapping[str, TreeSchool]:
        """By role. The first is the default."""

    @property
    def bots(self) -> Mapping[str, Bot]:
        """Those that need no file."""

    def completed(self, tree: Tree) -> Tree:
        """With whatever the mode would lend it written in, so that it depends on nothing else."""

    def entries(self, options: Options = ...) -> tuple[Entry[Any, Any], ...]:
        """The compiled code that a match needs."""

    def warm_up(self, options: Options = ...) -> None:
        """Run all of that code once, which compiles it or loads it."""

    def fault_in(self, level: Level, options: Options = ...) -> str | None:
        """Why this mode cannot be played on a level, and how to mend that."""

    def generate(self, seed: int, width: int, height: int) -> Level: ...

    def start(
        self, level: Level, first: Bot, second: Bot, seed: int, options: Options = ...
    ) -> Match: ...


def has_strategy(mode: Mode) -> bool:
    """Whether its networks steer a bot's trees, and so are not whole brains."""
    return bool(mode.network_school and mode.network_school.host)
