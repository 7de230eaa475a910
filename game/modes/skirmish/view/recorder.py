"""Keeping each tick as the viewer knew it, so that a past one can be shown like the present."""

from typing import NamedTuple

from game.modes.outcome import Outcome
from game.modes.skirmish.view.frame import Frame, Viewpoint
from game.modes.skirmish.view.lookout import Lookout
from game.modes.skirmish.view.minds import Minds, Thoughts
from game.modes.skirmish.world import World
from game.ui.scenes.play import Play
from game.ui.timeline import Timeline

_ALL_SEEING = Viewpoint(0, sees_all=True)


class Moment(NamedTuple):
    frame: Frame
    thoughts: Thoughts


class Recorder:
    def __init__(self, play: Play, world: World, minds: Minds) -> None:
        self._world, self._minds, self._lookout = world, minds, Lookout(world)
        self.timeline = Timeline[Moment](play.app, play.pace)
        self.present = self._lookout.look(_ALL_SEEING if play.watching else Viewpoint(0))

    def record(self) -> None:
        """Call it once after each tick. The fog lifts when the match is decided."""
        viewpoint = self.present.viewpoint
        if self._world.outcome != Outcome.UNDECIDED:
            viewpoint = viewpoint._replace(sees_all=True)
        self.present = self._lookout.follow(viewpoint)
        self.timeline.moments.append(Moment(self.present, self._minds.thoughts))

    def view_from(self, viewpoint: Viewpoint) -> None:
        """From now on. The past stays as it was seen."""
        self.present = self._lookout.look(viewpoint)
        self.timeline.moments[-1] = Moment(self.present, self._minds.thoughts)

    def next_view(self) -> None:
        """Each player's in turn, and then everything."""
        seat, sees_all = self.present.viewpoint
        seat = 0 if sees_all else seat + 1
        self.view_from(Viewpoint(seat) if seat < self._world.player_count else _ALL_SEEING)
