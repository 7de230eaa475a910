"""The rounds of one fixture: an arena run, or duels for as long as the player likes."""

from typing import NamedTuple, cast

from game.modes.mode import Options
from game.modes.outcome import Outcome
from game.modes.tanks.arena import Arena
from game.modes.tanks.boss_rules import Stage
from game.modes.tanks.builtin_bots import BOSSES
from game.modes.tanks.match import TankMatch
from game.modes.tanks.run import Run
from game.modes.tanks.view.chronicle import Chronicle
from game.ui.series import Series
from game.ui.trees.study import Study


class Standing(NamedTuple):
    """What the HUD shows that a frame does not hold."""

    score: int  # a run's so far, or a duel's
    results: tuple[Outcome, ...]
    generation: int

    @property
    def tally(self) -> tuple[int, int]:
        return self.results.count(Outcome.WIN), self.results.count(Outcome.LOSS)


class Contest:
    def __init__(self, series: Series) -> None:
        self.series, self.is_played = series, series.is_played
        self.fixture, self.session, self.desk = series.fixture, series.session, series.desk
        self.is_run = isinstance(self.fixture.mode, Arena)
        self.run = Run(self.fixture.seed)  # duels use it only as a tally
        self.chronicle = Chronicle(series)
        self.start_round()

    @property
    def match(self) -> TankMatch:
        return cast(TankMatch, self.session.match)

    @property
    def is_over(self) -> bool:
        return self.is_run and self.run.outcome != Outcome.UNDECIDED

    @property
    def score(self) -> int:
        """The run's, with the round in progress."""
        return self.run.score + round(self.match.score if self._in_progress else 0)

    @property
    def standing(self) -> Standing:
        score = self.score if self.is_run else round(self.match.score)
        return Standing(score, tuple(self.run.results), self.series.session.generation)

    @property
    def boss_is_out(self) -> bool:
        """From the warning on."""
        return self.frame.waves.stage != Stage.HIVES

    def start_round(self, upgrade: str | None = None) -> None:
        if upgrade:
            self.run.upgrades.append(upgrade)
        levels, bots = self.fixture.levels, self.fixture.mode.bots
        self.boss = self.fixture.options.boss or bots[BOSSES[self.session.rounds % len(BOSSES)]]
        options = Options(self.fixture.options.squad, self.run.options.upgrades, self.boss)
        self.series.start_round(levels[self.session.rounds % len(levels)], options)
        self.chronicle.open_round()
        self.frame = self.match.frame()
        self.studies = {brain: self._study_of(brain) for brain in self.match.trees}
        self.tick()  # which puts the first tanks on the field

    def tick(self) -> None:
        for brain, study in self.studies.items():
            if self.match.trees[brain] is not study.draft.tree:
                self.match.replant(brain, study.draft.tree)
        self.session.tick()
        self.frame = self.match.frame(self.frame)
        self.chronicle.follow(self.frame)
        if self._in_progress and self.match.outcome != Outcome.UNDECIDED:
            self.run.record(self.match.outcome, self.match.score)
            self.chronicle.close_round()

    def _study_of(self, brain: int) -> Study:
        fixture, waves = self.fixture, self.frame.waves
        if waves.has_boss and brain == waves.boss_brain:
            return self.desk.study(f"boss {self.boss.name}", self.boss)
        if brain in self.match.roster:
            return self.desk.study(self.series.opponent_role, self.session.opponent)
        if self.is_played:
            return self.desk.study("squad mates", fixture.mode.bots["veteran"])
        return self.desk.study("first", fixture.first)

    @property
    def _in_progress(self) -> bool:
        return len(self.run.results) < self.session.rounds
