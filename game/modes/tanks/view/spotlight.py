"""Which tank's brain is being looked into."""

import math
from collections.abc import Iterable

from game.modes.tanks.view.cast import Actor, Cast
from game.modes.tanks.world import ORANGE, PLAYER
from game.ui.style import Point

_REACH = 0.7  # tiles beyond a tank's edge, within which a click picks it


class Spotlight:
    def __init__(self, is_played: bool) -> None:
        self._is_played = is_played
        self.is_on = False
        self.pick: Actor | None = None  # as it was when picked

    def turn_to(self, actor: Actor | None) -> None:
        self.is_on, self.pick = True, actor

    def turn_off(self) -> None:
        self.is_on, self.pick = False, None

    def step(self, cast: Cast, step: int) -> None:
        """Go on to another living tank. The opponent's come first."""
        bots = sorted(self._bots(cast), key=_place)
        if self.pick:
            here = _place(self.pick)
            bots.sort(key=lambda bot: _place(bot) <= here if step > 0 else _place(bot) < here)
        self.turn_to(bots[min(step, 0)] if bots else self.pick)

    def bot_at(self, cast: Cast, point: Point) -> Actor | None:
        def gap(bot: Actor) -> float:
            return math.dist(bot.position(1.0), point) - bot.now.radius

        return min((bot for bot in self._bots(cast) if gap(bot) < _REACH), key=gap, default=None)

    def subject_in(self, cast: Cast) -> Actor | None:
        """The pick at some moment. A tree's tank stays the same one from life to life."""
        pick = self.pick
        actor = cast.actors.get(pick.now.slot) if pick else None
        if not (pick and actor and actor.study is pick.study):
            return None
        return actor if pick.study or actor.now.spawned_at == pick.now.spawned_at else None

    def follow(self, cast: Cast) -> None:
        """Move on when the subject dies. A tree is stayed with, since it may be being edited."""
        if not self.is_on or ((subject := self.subject_in(cast)) and subject.now.alive):
            return
        if self.pick and self.pick.study:
            twins = (bot for bot in self._bots(cast) if bot.study is self.pick.study)
            self.pick = next(twins, self.pick)
        else:
            self.step(cast, 1)

    def _bots(self, cast: Cast) -> Iterable[Actor]:
        person = PLAYER if self._is_played else None
        return (actor for actor in cast.living() if not actor.is_hive and actor.now.slot != person)


def _place(actor: Actor) -> tuple[bool, int]:
    return actor.now.team != ORANGE, actor.now.slot
