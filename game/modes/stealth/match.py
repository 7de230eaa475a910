"""A stealth game, as Python sees it."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ai.nets.network import Network
from ai.records import Slots, as_array, new_slots, raw_bytes
from ai.trees.flatten import flatten
from ai.trees.records import Mark, Step
from ai.trees.tree import Node, Tree
from game.modes.bot import Bot
from game.modes.outcome import Outcome
from game.modes.stealth.patrols import draw_patrols
from game.modes.stealth.site import site_of
from game.modes.stealth.step import LEAVES, advance
from game.modes.stealth.world import ROUND, STAY, WAYS, World
from game.modes.tree_texts import reader_for, text_of
from game.sim.dice import derive_seed, seed_dice
from game.sim.level import Level, Place
from game.sim.snapshots import Snapshot, checksum, restore_snapshot, take_snapshot
from game.sim.terrain import STEP_COLUMNS, STEP_ROWS

PERFECT = 100  # the score of a run that takes the fewest steps possible

_STILL = Tree(Node("wait"))
_OUTCOMES = tuple(Outcome)
_OFFSETS = np.array([*zip(STEP_COLUMNS[:WAYS], STEP_ROWS[:WAYS], strict=True), (0, 0)], np.int16)

_read_tree = reader_for(LEAVES)


class Standing(NamedTuple):
    """The fields of the world that say how a run is going."""

    tick: int
    steps: int
    par: int
    outcome: int
    column: int
    row: int


class StealthMatch:
    """The guards take no notice of the agent, so games with one seed can be raced side by side."""

    standing: Standing
    roster: Sequence[int] = ()  # nobody plays against the agent

    def __init__(self, level: Level, agent: Bot, seed: int) -> None:
        self.level, self.site = level, site_of(level)
        self._worlds = new_slots(World, 1)
        self.world = world = self._worlds[0]
        self._standing = as_array(self._worlds)[list(Standing._fields)]
        site = self.site
        (world.column, world.row), (world.goal_column, world.goal_row) = site.start, site.goal
        world.visits[site.start[::-1]], world.step_limit = 1, site.step_limit
        seed_dice(world.dice, seed)
        world.clock.luck = derive_seed(seed, "tree") >> 32
        world.skill, world.follows_tree = agent.skill, agent.tree is not None
        self._post_guards(seed)
        self.marks = new_slots(Mark, 1)
        self._plant(agent.tree or _STILL)
        self._look()

    @property
    def outcome(self) -> Outcome:
        """A win at the goal, a loss when caught, and a draw when the steps run out."""
        return _OUTCOMES[self.standing.outcome]

    @property
    def score(self) -> float:
        return PERFECT * self.pace

    @property
    def pace(self) -> float:
        """The fewest steps that reach the goal, over those that it took. 0 unless it got there."""
        return self.par / self.standing.steps if self.outcome == Outcome.WIN else 0.0

    @property
    def par(self) -> int:
        return self.standing.par

    @property
    def ticks(self) -> int:
        return self.standing.tick

    @property
    def unit_ticks(self) -> int:
        return self.ticks * (1 + int(self.world.guard_count))

    @property
    def place(self) -> Place:
        return self.standing.column, self.standing.row

    def rounds(self) -> NDArray[np.int16]:
        """By guard and step, a column and a row. Those that stand come first."""
        guards = as_array(self.world.guards)[: self.world.guard_count]
        return np.stack([guards["columns"], guards["rows"]], axis=-1)

    def trail(self) -> NDArray[np.int16]:
        """The agent's column and row at the start, and after each step."""
        ways = as_array(self.world.trail)[: self.standing.steps]
        return np.cumsum(np.vstack([self.site.start, _OFFSETS[ways]]), axis=0, dtype=np.int16)

    def advance(self, ticks: int = 1) -> None:
        advance(self._worlds, self.site.tiles, self._steps, self.marks, ticks)
        self._look()

    def command(self, way: int) -> None:
        """The person's next step: terrain's EAST, SOUTH, WEST or NORTH, or `STAY`."""
        if way not in range(STAY + 1):
            raise ValueError(f"a way is from 0 to {STAY}, not {way}")
        self.world.order, self.world.has_order = way, True

    def snapshot(self) -> Snapshot:
        return text_of(self.tree).encode(), *take_snapshot((self._worlds, self._marks_in_use))

    def restore(self, snapshot: Snapshot) -> None:
        """Go back to a snapshot of a game on the same level."""
        self._plant(_read_tree(snapshot[0].decode()))
        restore_snapshot((self._worlds, self._marks_in_use), snapshot[1:])
        self._look()

    def checksum(self) -> str:
        return checksum(take_snapshot([self._worlds]))

    def replant(self, brain: int, tree: Tree, /) -> None:
        """The agent has the only brain. It starts the new tree from the top."""
        self._plant(tree)
        self.world.clock.ticks = 0

    def limit(self, brain: int, skill: float, /) -> None:
        self.world.skill = skill

    def rewire(self, brain: int, network: Network, /) -> None:
        raise TypeError("stealth has no networks")

    def enlist(self, networks: Slots[Network], newborn: Sequence[bool]) -> None:
        raise TypeError("stealth has no networks")

    def starting_line(self) -> Callable[[Tree], None]:
        """Before the first step: a quick way back to it, with another tree."""
        state = raw_bytes(self._worlds).data
        opening, start = bytes(state), self.standing

        def line_up(tree: Tree) -> None:
            state[:] = opening
            self._plant(tree)
            self.standing = start

        return line_up

    @property
    def _marks_in_use(self) -> Slots[Mark]:
        return self.marks[: len(self._steps)]

    def _look(self) -> None:
        """Python reads a tuple many times faster than it does a record."""
        self.standing = Standing._make(self._standing.item())

    def _plant(self, tree: Tree) -> None:
        self.tree, self._steps = tree, _steps_of(tree)
        if len(self._steps) > len(self.marks):
            self.marks = new_slots(Mark, len(self._steps))

    def _post_guards(self, seed: int) -> None:
        walks, par = draw_patrols(self.site, seed)
        rounds = [[post] * ROUND for post in self.site.standers] + walks
        self.world.guard_count, self.world.par = len(rounds), par or 0
        guards = as_array(self.world.guards)[: len(rounds)]
        places = np.array(rounds, np.int16).reshape(-1, ROUND, 2)
        guards["columns"], guards["rows"] = places[..., 0], places[..., 1]
        guards["walks"][len(self.site.standers) :] = True


@lru_cache(maxsize=2048)  # a generation has many of the trees of the last few
def _steps_of(tree: Tree) -> Slots[Step]:
    return flatten(tree, LEAVES).records()
