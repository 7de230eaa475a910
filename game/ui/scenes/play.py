"""A game in progress: its clock, and the keys that every mode shares."""

from dataclasses import replace
from functools import partial
from typing import cast

from pygame import Event

from game.lab.fixture import Fixture
from game.lab.session import Session
from game.modes.outcome import Outcome
from game.sim.dice import derive_seed
from game.sim.ticks import TICKS_PER_SECOND
from game.store.bot_files import rules_notices
from game.store.settings import best_score, record_score
from game.ui import keys, style
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.difficulty.switches import Switches
from game.ui.keys import Hint
from game.ui.pace import Pace
from game.ui.rounds import Rounds
from game.ui.scene import Scene
from game.ui.scenes.help import Help
from game.ui.scenes.pause import PauseMenu
from game.ui.scenes.save_bot import SaveBot
from game.ui.scenes.unsaved import Unsaved
from game.ui.series import Series
from game.ui.trees import bindings
from game.ui.trees.guide import Guide
from game.ui.view import view_of
from game.ui.widgets.buttons import Action

_INSPECTING_SPEED = 0.25
_AFTERMATH_SECONDS = 1.8  # for the last explosion, before the result covers it


class Play(Scene):
    def __init__(self, app: App, fixture: Fixture, before: Rounds | None = None) -> None:
        """A retry brings the rounds `before` it."""
        super().__init__(app)
        self.fixture = fixture
        self.rounds = (
            Rounds(app, fixture, before)
            if fixture.mode.solo
            else Series(app, fixture, cast(Series | None, before))
        )
        self.desk, self.pace = self.rounds.desk, Pace()
        self.game = view_of(fixture.mode).start(self)
        self._aftermath = 0.0
        if notices := rules_notices(fixture.mode, *fixture.bots):
            self.game.banners.say("rules", " ".join(notices), style.GOLD, seconds=8)

    @property
    def watching(self) -> bool:
        return not self.rounds.is_played

    @property
    def series(self) -> Series:
        """A solo mode has neither this nor a `session`."""
        assert isinstance(self.rounds, Series)
        return self.rounds

    @property
    def session(self) -> Session:
        return self.series.session

    @property
    def switches(self) -> Switches:
        return Switches(self.session, self.game.banners)

    def hints(self) -> list[Hint]:
        pause = keys.PAUSE.hint("resume" if self.pace.paused else "pause")
        clock = [pause, keys.STEP.hint("step"), keys.SCRUB_HINT, keys.SPEED_HINT]
        tabs = [keys.TAB.hint("next unit"), Hint("Shift+Tab", "previous")]
        if self.fixture.mode.solo:  # there is only one brain to look into
            tabs.clear()
        if self.game.panel:
            back = keys.BACK.hint("close" if self.game.inspecting else "menu")
            more = keys.HELP.hint("all the panel's keys")
            return [*tabs[:1], *clock, *bindings.BRIEF, more, back]
        if self.game.inspecting:
            return [*tabs, *clock, keys.BACK.hint("close the panel")]
        own = list(self.game.brief_controls)
        switches = keys.EVOLUTION.hint("evolution"), keys.DYNAMIC.hint("dynamic")
        return [
            *(clock if self.pace.paused else own + (clock if self.watching else [pause])),
            keys.TAB.hint("brains"),
            *(() if self.fixture.mode.solo else switches),
            keys.RETRY.hint("retry"),
            keys.HELP.hint("help"),
            *([] if keys.BACK.label in dict(own) else [keys.BACK.hint("menu")]),
        ]

    def shows_pointer(self) -> bool:
        return not self.game.aims

    def handle(self, event: Event) -> None:
        if self.game.handle(event):
            return
        if keys.TAB.struck(event):
            self.game.inspect(keys.direction_of(event))
        elif keys.PAUSE.struck(event):
            self.pace.paused = not self.pace.paused
        elif keys.STEP.struck(event):
            self._step()
        elif keys.SLOWER.struck(event) or keys.FASTER.struck(event):
            self.pace.shift(1 if keys.FASTER.struck(event) else -1)
        elif keys.EVOLUTION.struck(event) and not self.fixture.mode.solo:
            self.switches.flip_evolution()
        elif keys.DYNAMIC.struck(event) and not self.fixture.mode.solo:
            self.switches.flip_dynamic()
        elif keys.RETRY.struck(event):
            self._retry_if_meant()
        elif keys.HELP.struck(event):
            self.app.push(Guide(self.app)) if self.game.panel else self.show_help()

    def back(self) -> None:
        if not self.game.back():
            self.app.push(PauseMenu(self))

    def lets_go(self, leave: Action) -> bool:
        """Closing the window a second time, with the question showing, is an answer."""
        unsaved = self.rounds.unsaved
        if asks := bool(unsaved) and not isinstance(self.app.scenes[-1], Unsaved):
            self.app.push(Unsaved(self.app, unsaved, leave))
        return not asks

    def update(self, seconds: float) -> None:
        game = self.game
        self.desk.follow_files(seconds, game.banners)
        self.rounds.review()
        elapsed = self.pace.game_time(seconds) * (_INSPECTING_SPEED if game.inspecting else 1.0)
        for _ in range(self.pace.ticks_in(elapsed)):
            game.tick()
            if self.pace.paused:
                break
        game.animate(elapsed, seconds)
        game.banners.update(seconds)
        if self.pace.paused or self.pace.speed != 1.0:
            words = "Paused" if self.pace.paused else f"Speed × {self.pace.speed:g}"
            game.banners.say("pace", words, style.TEXT, seconds=0.3)
        if self.rounds.match.outcome != Outcome.UNDECIDED and not self.pace.paused:
            self._aftermath += seconds
            if self._aftermath >= _AFTERMATH_SECONDS:
                self._aftermath = 0.0
                self.conclude()
        self.rounds.keep_career()

    def draw(self, canvas: Canvas) -> None:
        self.game.draw(canvas, self.pace.blend)

    def conclude(self) -> None:
        self.game.conclude(self)

    def retry(self) -> None:
        """Start again: against the opponent as it first was, or the roster's next."""
        fixture = replace(self.fixture, seed=derive_seed(self.fixture.seed, "retry"))
        again = Play(self.app, fixture, self.rounds)
        again.pace.speed = self.pace.speed
        self.app.close(self)
        self.app.push(again)

    def move_on(self) -> None:
        """A new game on the next level, against an opponent that keeps what it has learnt."""
        first, *rest = self.fixture.levels
        self.fixture = replace(self.fixture, levels=(*rest, first))
        self.game = view_of(self.fixture.mode).start(self)

    def leave(self) -> None:
        close = partial(self.app.close, self)
        if self.lets_go(close):
            close()

    def show_help(self) -> None:
        self.app.push(Help(self.app, self.fixture.mode))

    def offer_to_save(self) -> None:
        self.app.push(SaveBot(self.app, self.series))

    def submit_score(self, score: int) -> tuple[bool, int]:
        """Whether a finished game's score is a record, and the best score."""
        mode = self.fixture.mode.name
        return not self.rounds.no_record and record_score(mode, score), best_score(mode)

    def _step(self) -> None:
        if self.game.timeline.ticks_back:
            self.game.timeline.go(1)
            return
        self.pace.paused = True
        self.game.tick()
        self.game.animate(1 / TICKS_PER_SECOND, 0.0)

    def _retry_if_meant(self) -> None:
        """The key lies beside the driving keys, and a slip should not cost a long game."""
        if not self.game.has_much_to_lose or self.game.banners.is_saying("retry"):
            self.retry()
        else:
            words = f"Press {keys.RETRY.label} again to start over"
            self.game.banners.say("retry", words, style.GOLD, seconds=2)
