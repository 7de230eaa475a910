"""A person's side of a match: the same four orders that a commander gives."""

import math
from collections.abc import Iterable, Mapping, Sequence

from ai.records import as_array
from ai.trees.tree import Tree
from game.modes.ctf.match import CtfMatch
from game.modes.ctf.orders import watch
from game.modes.ctf.step import give_wishes
from game.modes.ctf.world import NONE, Stance
from game.sim.vectors import Vector


class Console:
    def __init__(self, match: CtfMatch, side: int = 0) -> None:
        self._match, self._side = match, side
        self.team = match.world.teams[side]

    def order(
        self,
        goals: Mapping[int, Vector],
        stance: Stance,
        watches: Sequence[Vector] = (),
        settles: bool = False,
    ) -> None:
        """Send each member, by its number, to its goal. A defender stays where it is.

        `watches` are directions. One that `settles` defends when it arrives.
        """
        for number, (x, y) in goals.items():
            member, wish = self.team.members[number], self.team.members[number].wish
            wish.stance, wish.settles, wish.raids, wish.watch_count = stance, settles, False, 0
            wish.x, wish.y = (member.x, member.y) if stance == Stance.DEFEND else (x, y)
            wish.task = wish.block = NONE
            for dx, dy in watches:
                far = 1e4 / (math.hypot(dx, dy) or 1.0)  # so that it is the same from anywhere
                watch(wish, member.x + dx * far, member.y + dy * far)
        chosen = sum(1 << number for number in goals)
        give_wishes(self._match.worlds, self._match.land.signs, self._side, chosen)

    def appoint_deputy(self, tree: Tree | None) -> None:
        """A deputy commands those who have had no order from the person in their present life."""
        if tree:
            self._match.replant(self._side, tree)
        self.team.is_bot = self._match.has_deputy = tree is not None

    def release(self, numbers: Iterable[int]) -> None:
        """Hand these back to the deputy."""
        as_array(self.team.members)["by_hand"][list(numbers)] = False
