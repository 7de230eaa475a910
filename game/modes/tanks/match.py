"""A tank match, as Python sees it."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from itertools import count, islice
from typing import cast

import msgspec
import numpy as np

from ai.nets.network import Network
from ai.records import Slots, as_array, new_slots, raw_bytes
from ai.trees.records import Forest
from ai.trees.tree import Tree
from game.modes.mode import Tallies
from game.modes.outcome import Outcome
from game.modes.tanks.bots.tree import LEAVES
from game.modes.tanks.brains import Brain, Pilot
from game.modes.tanks.commands import tidy_command
from game.modes.tanks.forest import Forester, Marks
from game.modes.tanks.frame import Frame, capture
from game.modes.tanks.manner import take_on
from game.modes.tanks.pool import Crew, joined, ledger_table, link_roster, network_bytes
from game.modes.tanks.step import advance
from game.modes.tanks.world import BLUE, MAX_TANKS, ORANGE, PLAYER, World
from game.modes.tree_texts import text_of
from game.sim.dice import seed_dice
from game.sim.ground import NO_GOAL, lay_ground
from game.sim.level import Level, Place
from game.sim.snapshots import Records, Snapshot, checksum, restore_snapshot, take_snapshot
from game.sim.vectors import Vector


class TankMatch(ABC):
    """An empty field with two sides' brains. Each mode sets it up for its own rules."""

    forester = Forester(LEAVES)
    roster: list[int]
    blue_brains: int  # they come first in the pool

    def __init__(self, level: Level, blue: Crew, orange: Crew, seed: int) -> None:
        self.level = level
        self.ground = lay_ground(level.kinds)
        self.worlds = new_slots(World, 1)
        self.world = world = self.worlds[0]
        self._outcome = as_array(self.worlds)["outcome"]
        # Kept, because reaching a nested record takes Python ten times as long as a number.
        self.sides, self.waves = tuple(world.sides), world.waves
        self.player, self.standing_command = world.tanks[PLAYER], world.commands[PLAYER]
        self.seat(blue, orange)
        seed_dice(world.dice, seed)
        as_array(world.tanks)["slot"] = range(MAX_TANKS)
        as_array(world.tanks)["team"][PLAYER + 1 :] = ORANGE
        world.bouts.ring_x, world.bouts.ring_y = level.width / 2, level.height / 2
        world.bouts.full_radius = math.hypot(level.width, level.height) / 2
        world.bouts.ring_radius = math.inf

    @property
    def outcome(self) -> Outcome:
        return Outcome(self._outcome.item())

    @property
    @abstractmethod
    def score(self) -> float: ...

    @property
    def ticks(self) -> int:
        return int(self.world.tick)

    @property
    def unit_ticks(self) -> int:
        return int(self.world.tank_ticks + self.world.hive_ticks)

    @property
    def tallies(self) -> Tallies:
        return self._ledgers

    def advance(self, ticks: int = 1) -> None:
        advance(self.worlds, self.ground, self.brains, self.forest, ticks)

    def command(
        self, move: Vector, aim: Vector, fire: bool = False, dash: bool = False, mine: bool = False
    ) -> None:
        """Give the person's tank its standing command. `move` and `aim` are directions."""
        if not all(abs(number) < 1e9 for number in (*move, *aim)):
            raise ValueError(f"move and aim must be finite, not {move} and {aim}")
        as_array(self.world.commands)[PLAYER] = (*move, *aim, fire, dash, mine)
        tidy_command(self.world.commands[PLAYER])

    def frame(self, before: Frame | None = None) -> Frame:
        """The present tick, with the events since `before`."""
        return capture(self.worlds, self.ground.tiles, before)

    def snapshot(self) -> Snapshot:
        texts = {brain: text_of(tree) for brain, tree in self.trees.items()}
        shape = msgspec.msgpack.encode((len(self.brains), len(self.forest.marks[0]), texts))
        return shape, *take_snapshot(self._state())

    def restore(self, snapshot: Snapshot) -> None:
        """Go back to a snapshot of a match on the same level."""
        brain_count, width, texts = msgspec.msgpack.decode(snapshot[0])
        trees = {brain: self.forester.read(text) for brain, text in texts.items()}
        self._use_pool(Crew(new_slots(Brain, brain_count), trees), least_width=width)
        restore_snapshot(self._state(), snapshot[1:])
        as_array(self.ground.charts)["goal"] = NO_GOAL
        self.roster, self.blue_brains = sorted(self._ring_of(ORANGE)), len(self._ring_of(BLUE))

    def checksum(self) -> str:
        return checksum(take_snapshot((self.worlds, self.ground.tiles)))

    def seat(self, blue: Crew, orange: Crew) -> None:
        """Replace the whole pool. Tanks on the field take the new brains in turn."""
        self._use_pool(joined(blue, orange))
        take_on(self.world.style, self.level, blue.traits, orange.traits)
        self.blue_brains = len(blue.brains)
        self.roster = list(range(len(blue.brains), len(self.brains)))
        as_array(self.world.minds)["clock"]["ticks"] = 0
        tanks = as_array(self.world.tanks)
        tanks["brain"] = self.world.last_blow.brain = 0
        self.world.waves.has_boss, self.world.waves.boss_brain = False, 0
        for team, roster in ((BLUE, range(len(blue.brains))), (ORANGE, self.roster)):
            side = self.world.sides[team]
            link_roster(self.brains, roster)
            afield = (tanks["alive"] == 1) & (tanks["team"] == team) & (tanks["give"] > 0)
            tanks["brain"][afield] = np.resize(roster, side.afield)
            side.next_brain = roster[side.afield % len(roster)]
            side.shell_count = 0
            as_array(side.mines)["brain"] = roster[0]

    def study_player(self, previous: "TankMatch | None") -> None:
        self.world.observing = True
        if previous:
            as_array(self.worlds)["habits"] = as_array(previous.worlds)["habits"]

    def enlist(self, networks: Slots[Network], newborn: Sequence[bool]) -> None:
        skill = self.brains[self.roster[0]].skill
        busy = self._brains_in_use()
        self.roster = list(islice((slot for slot in count() if slot not in busy), len(networks)))
        if (shortfall := self.roster[-1] + 1 - len(self.brains)) > 0:
            self._add_brains(Crew(new_slots(Brain, shortfall)))
        fields = as_array(self.brains)
        fields["pilot"][self.roster], fields["skill"][self.roster] = Pilot.NETWORK, skill
        fields["newborn"][self.roster] = newborn
        self._networks[self.roster] = raw_bytes(networks).reshape(len(networks), -1)
        link_roster(self.brains, self.roster)
        # Going on from a different place each time gives every rank its turn on the field.
        orange = self.world.sides[ORANGE]
        orange.next_brain = self.roster[(orange.losses + orange.afield) % len(self.roster)]

    def rewire(self, brain: int, network: Network) -> None:
        self._networks[brain] = np.frombuffer(cast(np.record, network).tobytes(), np.uint8)

    def replant(self, brain: int, tree: Tree) -> None:
        """Replace a brain's tree. The tanks that carry it start the new one from the top."""
        self.trees: Mapping[int, Tree] = {**self.trees, brain: tree}
        self.forest: Forest = self.forester.replant(self.brains, self.trees, self.forest, brain)
        carriers = as_array(self.world.tanks)["brain"] == brain
        as_array(self.world.minds)["clock"]["ticks"][carriers] = 0

    def limit(self, brain: int, skill: float) -> None:
        self.brains[brain].skill = skill

    def tallies_by_side(self) -> tuple[Tallies, Tallies]:
        blue, orange = self._ledgers[: self.blue_brains], self._ledgers[self.blue_brains :]
        return blue.sum(axis=0), orange.sum(axis=0)

    def bookmark(self) -> Callable[[], None]:
        """A quick way back to the present tick. It leaves the brains and their trees alone."""
        state = self.worlds, self.ground.tiles
        opening = take_snapshot(state)

        def rewind() -> None:
            if take_snapshot(state[1:]) != opening[1:]:  # otherwise the routes still hold
                as_array(self.ground.charts)["goal"] = NO_GOAL
            restore_snapshot(state, opening)

        return rewind

    def _state(self) -> tuple[Records, ...]:
        return self.worlds, self.ground.tiles, self.brains, self.forest.marks

    def _add_brains(self, crew: Crew) -> None:
        if not self.world.style.reach:  # a boss shares the style of any mimic that is seated
            take_on(self.world.style, self.level, {}, crew.traits)
        self._use_pool(joined(Crew(self.brains, self.trees), crew), self.forest.marks)

    def _start_side_at(self, team: int, place: Place) -> None:
        side = self.world.sides[team]
        side.start_x, side.start_y = place[0] + 0.5, place[1] + 0.5

    def _use_pool(self, crew: Crew, marks: Marks | None = None, least_width: int = 1) -> None:
        self.forest = self.forester.plant(crew.brains, crew.trees, marks, least_width)
        self.brains, self.trees = crew.brains, crew.trees
        self._ledgers, self._networks = ledger_table(crew.brains), network_bytes(crew.brains)

    def _ring_of(self, team: int) -> set[int]:
        successors = as_array(self.brains)["successor"].tolist()
        ring, brain = set(), int(self.world.sides[team].next_brain)
        while brain not in ring:
            ring.add(brain)
            brain = successors[brain]
        return ring

    def _brains_in_use(self) -> set[int]:
        tanks, orange = as_array(self.world.tanks), self.world.sides[ORANGE]
        return {
            *self._ring_of(BLUE),
            *tanks["brain"][tanks["alive"] == 1].tolist(),
            *as_array(orange.shells)["brain"][: orange.shell_count].tolist(),
            *as_array(orange.mines)["brain"][: orange.mine_count].tolist(),
            int(self.world.last_blow.brain),
            int(self.world.waves.boss_brain),
        }
