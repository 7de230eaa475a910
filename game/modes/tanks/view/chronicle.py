"""What there is to tell about an opponent: its kills, and how its behaviour has moved."""

from typing import NamedTuple, cast

from game.modes.mode import Tallies
from game.modes.tanks.boss_rules import Stage
from game.modes.tanks.conduct import Conduct
from game.modes.tanks.events import Happening
from game.modes.tanks.frame import Frame
from game.modes.tanks.match import TankMatch
from game.modes.tanks.narration import (
    Narrator,
    SpeciesTallies,
    describe_change,
    describe_death,
    since,
    total_of,
)
from game.modes.tanks.world import PLAYER
from game.sim.ticks import seconds
from game.ui.series import Series

_SAMPLE_TICKS = seconds(0.5)


class Comparison(NamedTuple):
    periods: tuple[str, str]
    before: Conduct
    after: Conduct
    change: str | None  # the most marked one, if evolution can have caused it


class Chronicle:
    def __init__(self, series: Series) -> None:
        self._series, self._session = series, series.session
        self._samples: list[Tallies] = []  # running totals, through the latest round
        self.last_death: str | None = None  # in the latest round
        self.remark: str | None = None  # on the latest lull

    def open_round(self) -> None:
        if self._series.opponent_since == self._session.rounds:
            self._meet_opponent()
        self._samples, self.last_death = [self._total()], None
        self._births.append(self._session.births)

    def close_round(self) -> None:
        self._samples.append(self._total())
        self._rounds.append(self._samples[-1] - self._samples[0])

    def follow(self, frame: Frame) -> None:
        # Once the boss is due there is no swarm to measure.
        if frame.tick % _SAMPLE_TICKS == 0 and frame.waves.stage == Stage.HIVES:
            self._samples.append(self._total())
        for event in frame.events:
            if event.what == Happening.LULL:
                self._remark_on_wave()
            elif event.what == Happening.DESTROYED and event.tank == PLAYER:
                line = describe_death(frame.last_blow, self._culprits(frame))
                self.last_death = line[0].upper() + line[1:]

    def compare(self, whole_run: bool) -> Comparison:
        """The round just closed, against its opponent's first or last. A first, against itself."""
        if (latest := len(self._rounds) - 1) == 0:
            samples, third = self._samples, max(len(self._samples) // 3, 1)
            earlier, periods = 0, ("First third", "Last third")
            tallies = samples[third] - samples[0], samples[-1] - samples[-1 - third]
        else:
            earlier = 0 if whole_run else latest - 1
            first = self._series.opponent_since
            periods = f"Round {first + earlier}", f"Round {first + latest}"
            tallies = self._rounds[earlier], self._rounds[latest]
        before, after = map(Conduct.of, tallies)
        evolved = self._session.births > self._births[earlier]
        return Comparison(
            periods, before, after, describe_change(before, after) if evolved else None
        )

    def _meet_opponent(self) -> None:
        """What an earlier one did is no measure of how this one has changed."""
        self._narrator, self._births_at_lull = Narrator(), self._session.births
        self._before: SpeciesTallies = self._session.tallies()
        self._rounds: list[Tallies] = []  # what it did in each
        self._births: list[int] = []  # at the start of each round

    def _culprits(self, frame: Frame) -> str:
        if frame.waves.has_boss and frame.last_blow.brain == frame.waves.boss_brain:
            return "the boss"
        recruit = self._session.recruits.get(frame.last_blow.brain)
        return recruit.species if recruit else self._session.opponent.name

    def _remark_on_wave(self) -> None:
        session = self._session
        habits = cast(TankMatch, session.match).world.habits
        remark = self._narrator.on_lull(since(self._before, session.tallies()), habits)
        self.remark = remark if session.births > self._births_at_lull else None
        self._births_at_lull = session.births

    def _total(self) -> Tallies:
        return total_of(self._session.tallies())
