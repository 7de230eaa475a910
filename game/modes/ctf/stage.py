"""A copy of a live match, in which one commander after another meets the model of the player."""

from ai.records import as_array
from ai.trees.tree import Tree
from game.modes.ctf.bots.parts import MEMBER
from game.modes.ctf.bots.turns import tree_row
from game.modes.ctf.commanders import builtin_bots, with_member_tree
from game.modes.ctf.likeness import traits_of, tree_like
from game.modes.ctf.match import CtfMatch
from game.sim.level import Level
from game.sim.snapshots import Snapshot


class CtfStage:
    def __init__(self, level: Level, snapshot: Snapshot) -> None:
        idle = builtin_bots()["idle"]
        self._match = match = CtfMatch(level, idle, idle, 0)
        match.restore(snapshot)
        traits, player = traits_of(match, 0), match.world.teams[0]
        match.replant(0, tree_like(traits))
        player.is_bot, player.skill = True, traits["skill"]
        as_array(player.members)["by_hand"] = False
        blocks, members = (match.trees[tree_row(1, each)].inlined() for each in (False, True))
        self._host = Tree(blocks, ((MEMBER, members),) * int(match.world.teams[1].has_member_tree))
        self._start = match.snapshot()

    def open(self, brain: Tree, skill: float, seed: int) -> CtfMatch:
        match = self._match
        match.restore(self._start)
        match.replant(1, with_member_tree(brain, self._host))
        match.limit(1, skill)
        match.reseed(seed)
        return match
