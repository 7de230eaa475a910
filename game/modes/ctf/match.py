"""A match of capture the flag, as Python sees it."""

from collections.abc import Sequence

import msgspec

from ai.nets.network import Network
from ai.records import Slots, as_array, new_slots
from ai.trees.tree import Tree
from game.modes.bot import Bot
from game.modes.ctf.bots.parts import LEAVES
from game.modes.ctf.bots.turns import grow, tree_row
from game.modes.ctf.commanders import follows_tree, trees_of
from game.modes.ctf.land import land_of
from game.modes.ctf.maps import SPAWNS, USUAL_RESPAWN
from game.modes.ctf.step import advance, kick_off
from game.modes.ctf.world import NONE, TIME_LIMIT, World
from game.modes.outcome import Outcome
from game.modes.tree_texts import reader_for, text_of
from game.sim.dice import derive_seed, seed_dice
from game.sim.level import Level
from game.sim.snapshots import Snapshot, checksum, restore_snapshot, take_snapshot
from game.sim.ticks import seconds

_read_tree = reader_for(LEAVES)


class CtfMatch:
    """The outcome and the score are those of team 0, which is blue. A brain is a team's number."""

    roster = (1,)
    has_deputy = False  # in command of a person's team

    def __init__(self, level: Level, first: Bot, second: Bot, seed: int) -> None:
        self.level, self.land = level, land_of(level)
        self.worlds = new_slots(World, 1)
        self.world = world = self.worlds[0]
        self._outcome, self._tick = (as_array(self.worlds)[name] for name in ("outcome", "tick"))
        world.last_tick, world.wave_ticks = TIME_LIMIT, seconds(level.respawn or USUAL_RESPAWN)
        self.trees = [*trees_of(first.tree), *trees_of(second.tree)]  # by `tree_row`
        self.forest = grow(self.trees)
        for number, (team, bot) in enumerate(zip(world.teams, (first, second), strict=True)):
            team.number, team.heads = number, len(level.marks[SPAWNS[number]])
            team.is_bot, team.skill = bot.tree is not None, bot.skill
            team.has_member_tree = follows_tree(self.trees[tree_row(number, False)])
            team.attention = team.heads  # anybody can plan an opening
        self.reseed(seed)
        kick_off(self.worlds, self.land.atlases)

    @property
    def outcome(self) -> Outcome:
        return Outcome(self._outcome.item())

    @property
    def score(self) -> float:
        """Flags captured, less flags lost."""
        return float(self.world.teams[0].score - self.world.teams[1].score)

    @property
    def ticks(self) -> int:
        return int(self._tick.item())

    @property
    def unit_ticks(self) -> int:
        return int(self.world.member_ticks)

    def advance(self, ticks: int = 1) -> None:
        advance(self.worlds, *self.land, self.forest, ticks)

    def reseed(self, seed: int) -> None:
        for number, team in enumerate(self.world.teams):
            seed_dice(team.dice, derive_seed(seed, number))

    def replant(self, side: int, tree: Tree) -> None:
        """Replace a team's commander. Standing orders hold until the new one gives others."""
        team, rows = self.world.teams[side], slice(tree_row(side, False), tree_row(side + 1, False))
        if (trees := list(trees_of(tree))) != self.trees[rows]:
            self.trees[rows] = trees
            self.forest = grow(self.trees, self.forest.marks)
            team.has_member_tree, team.clock.ticks = follows_tree(trees[0]), 0
            members = as_array(team.members)
            members["clock"]["ticks"] = 0
            members["order"]["task"] = members["order"]["block"] = NONE

    def rewire(self, side: int, network: Network) -> None:
        raise TypeError("a commander has no network")

    def enlist(self, networks: Slots[Network], newborn: Sequence[bool]) -> None:
        raise TypeError("a commander has no network")

    def limit(self, side: int, skill: float) -> None:
        self.world.teams[side].skill = skill

    def snapshot(self) -> Snapshot:
        shape = len(self.forest.marks[0]), [text_of(tree) for tree in self.trees]
        return msgspec.msgpack.encode(shape), *take_snapshot((self.worlds, self.forest.marks))

    def restore(self, snapshot: Snapshot) -> None:
        """Go back to a snapshot of a match on the same level."""
        width, texts = msgspec.msgpack.decode(snapshot[0])
        self.trees = [_read_tree(text) for text in texts]
        self.forest = grow(self.trees, least_width=width)
        restore_snapshot((self.worlds, self.forest.marks), snapshot[1:])

    def checksum(self) -> str:
        return checksum(take_snapshot([self.worlds]))
