"""The rounds of one fixture: an arena run, or duels for as long as the player likes."""

from typing import cast

from game.modes.bot import PERSON
from game.modes.mode import Options
from game.modes.outcome import Outcome
from game.modes.tanks.arena import Arena
from game.modes.tanks.match import TankMatch
from game.modes.tanks.run import Run
from game.modes.tanks.view.chronicle import Chronicle
from game.ui.view import Fixture, Session


class Contest:
    def __init__(self, fixture: Fixture, session: Session) -> None:
        self.fixture, self.session = fixture, session
        self.is_run = isinstance(fixture.mode, Arena)
        self.is_played = fixture.first == PERSON
        self.boss = fixture.boss or fixture.mode.bots["boss"]
        self.run = Run(fixture.seed)  # duels use it only as a tally
        self.chronicle = Chronicle(session)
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
    def tally(self) -> tuple[int, int]:
        return self.run.results.count(Outcome.WIN), self.run.results.count(Outcome.LOSS)

    def start_round(self, upgrade: str | None = None) -> None:
        if upgrade:
            self.run.upgrades.append(upgrade)
        levels = self.fixture.levels
        options = Options(self.fixture.squad, self.run.options.upgrades, self.boss)
        self.session.start_round(levels[self.session.rounds % len(levels)], options)
        self.chronicle.open_round()
        self.frame = self.match.frame()
        self.tick()  # which puts the first tanks on the field

    def tick(self) -> None:
        self.session.tick()
        self.frame = self.match.frame(self.frame)
        self.chronicle.follow(self.frame)
        if self._in_progress and self.match.outcome != Outcome.UNDECIDED:
            self.run.record(self.match.outcome, self.match.score)
            self.chronicle.close_round()

    @property
    def _in_progress(self) -> bool:
        return len(self.run.results) < self.session.rounds
