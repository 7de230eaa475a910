"""Rounds against an opponent: who that is, and whether each counts toward a rating."""

from game.lab.fixture import Fixture
from game.lab.session import Session
from game.lab.sitting import Sitting
from game.modes.mode import Match, Options
from game.sim.level import Level
from game.ui.app import App
from game.ui.difficulty.ledger import Ledger
from game.ui.rounds import Rounds


class Series(Rounds):
    def __init__(self, app: App, fixture: Fixture, before: "Series | None" = None) -> None:
        """A retry takes from the series `before` its career, its switches and its edited trees."""
        super().__init__(app, fixture, before)
        mode, player = fixture.mode, app.settings.player if self.is_played else None
        self.ledger: Ledger = before.ledger if before else Ledger(player, mode)
        self.session: Session = Session(
            mode,
            fixture.first,
            fixture.opponent,
            fixture.seed,
            app.backstage.workers,
            app.settings,
            fixture.difficulty,
        )
        self.session.evolving &= before.session.evolving if before else fixture.evolving
        if before:
            direction, earlier = self.session.direction, before.session.direction
            direction.is_dynamic, direction.level = earlier.is_dynamic, earlier.level
        self.opponent_since = 1  # the first round of the present opponent
        self._sitting: Sitting | None = None

    @property
    def is_rated(self) -> bool:
        """Whether a person's rating is at stake in the present match."""
        direction = self.session.direction
        return self.is_played and not (direction.unrated or direction.verdict)

    @property
    def opponent_role(self) -> str:
        """On the desk, where each of the roster's opponents has trees of its own."""
        return f"opponent {self.session.opponent.name}"

    def start_round(self, level: Level, options: Options) -> Match:
        session, direction = self.session, self.session.direction
        direction.share, direction.career = self._app.settings.win_share, self.ledger.read()
        self.desk.begin_round()
        stage = self.fixture.stage
        self.match = match = session.start_round(level, options, stage() if stage else None)
        self._sitting = Sitting(session.mode.challenge, match) if self.is_played else None
        if direction.is_dynamic and not self.fixture.opponent:
            self.opponent_since = session.rounds
        if self.ledger.is_damaged:
            direction.spoil("your career could not be read")
        if self.fixture.options.boss:
            direction.spoil("you chose the boss")
        return match

    def review(self) -> None:
        """Notice what takes the match out of the ratings, or the score out of the records."""
        super().review()
        if self.desk.was_altered:
            self.session.direction.spoil("a tree was changed")
        if self.session.direction.is_dynamic:
            self.no_record = self.no_record or "Dynamic difficulty"

    def keep_career(self) -> None:
        """It touches the disk only when a match that a person played has just ended."""
        with self._app.reporting():
            self.ledger.keep(self.session.direction.career)
            if self._sitting and (traits := self._sitting.follow()):
                self.ledger.keep_traits(traits)
