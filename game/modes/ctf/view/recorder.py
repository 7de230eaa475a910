"""Keeping each tick, so that a past one can be shown like the present."""

from typing import NamedTuple

from game.modes.ctf.view.frame import Frame, Report
from game.modes.ctf.view.lookout import Lookout
from game.modes.ctf.view.minds import Minds, Thoughts
from game.modes.ctf.world import World
from game.sim.ticks import seconds
from game.ui.scenes.play import Play
from game.ui.timeline import Timeline

_SAMPLE_TICKS = seconds(2)


class Moment(NamedTuple):
    truth: Frame
    known: Frame  # to the first team
    thoughts: tuple[Thoughts | None, ...]  # by side


class Recorder:
    def __init__(self, play: Play, world: World, minds: Minds) -> None:
        self._minds, self._lookout = minds, Lookout(world)
        self.timeline = Timeline[Moment](play.app, play.pace)
        self.timeline.moments.append(self._look())
        self.samples = [self.present.truth.standings]

    @property
    def present(self) -> Moment:
        return self.timeline.moments[-1]

    def record(self) -> list[Report]:
        """Call it once after each tick. Returns what happened in it."""
        self._lookout.follow()
        self.timeline.moments.append(moment := self._look())
        if (moment.truth.tick + 1) % _SAMPLE_TICKS == 0:  # just before a wave, and not after it
            self.samples.append(moment.truth.standings)
        return self._lookout.news

    def look_again(self) -> None:
        """So that an order shows at once, even in a pause."""
        self.timeline.come_back()
        self.timeline.moments[-1] = self._look()

    def _look(self) -> Moment:
        truth = self._lookout.look()
        return Moment(truth, self._lookout.as_known(truth), self._minds.thoughts)
