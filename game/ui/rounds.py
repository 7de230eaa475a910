"""A fixture's rounds. A mode with one bot needs no more, and the others have a `Series`."""

from contextlib import suppress
from typing import Any

from game.errors import UserError
from game.lab.fixture import Fixture
from game.modes.bot import PERSON, Bot
from game.modes.mode import Match, Options
from game.modes.solo import NOBODY
from game.sim.dice import derive_seed
from game.sim.level import Level
from game.store.scores import HighScore, enter_score, high_scores
from game.ui.app import App
from game.ui.keeping import LevelDraft
from game.ui.scenes.unsaved import Work
from game.ui.trees.desk import Desk


class Rounds:
    match: Match  # the present one

    def __init__(self, app: App, fixture: Fixture, before: "Rounds | None" = None) -> None:
        """A retry takes its drafts, and what is `carried`, from the rounds `before` it."""
        self._app, self.fixture = app, fixture
        self.is_played = fixture.first == PERSON
        self.desk: Desk = before.desk if before else Desk(fixture.mode)
        self.carried: dict[str, Any] = before.carried if before else {}  # for the view to fill
        self.level_draft: LevelDraft | None = before.level_draft if before else None
        self.no_record: str | None = None  # why its score cannot be a best one
        self._begun = 0

    @property
    def counts(self) -> bool:
        """Whether its score could be a best one."""
        return self.is_played and not self.no_record

    @property
    def unsaved(self) -> list[Work]:
        level = self.level_draft
        return [*self.desk.unsaved, *([level] if level and level.is_unsaved else [])]

    def start_round(self, level: Level, options: Options) -> Match:
        self.desk.begin_round()
        self._begun += 1
        stage = self.fixture.stage
        self.match = stage() if stage else self.shadow(self.fixture.first, level, options)
        return self.match

    def shadow(self, bot: Bot, level: Level, options: Options) -> Match:
        """The present round from its start, with the same dice, for a ghost to play."""
        seed = derive_seed(self.fixture.seed, "round", self._begun)
        return self.fixture.mode.start(level, bot, NOBODY, seed, options)

    def review(self) -> None:
        """Notice what takes the score out of the records."""
        if self.desk.was_altered:
            self.no_record = self.no_record or "A tree was changed"

    def keep_career(self) -> None:
        """Without an opponent, nothing is rated."""

    def high_scores(self) -> list[HighScore]:
        return high_scores(self.fixture.mode)

    def best_score(self) -> int:
        """Or 0. A damaged file is not reported until there is a score to enter."""
        with suppress(UserError):
            return max((score.points for score in self.high_scores()), default=0)
        return 0

    def enter_score(self, points: int) -> int | None:
        """Its index among the mode's high scores, if a person made it and it is one."""
        if not self.counts:
            return None
        player, level = self._app.settings.player, self.match.level.name
        return enter_score(self.fixture.mode, player, level, points)
