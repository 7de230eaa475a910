"""Renaming a bot, exporting it, and repeating its trial."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from game.errors import UserError
from game.lab.sharing import TRIAL_GAMES, export_named, tidy_author, trial_named
from game.store import keeping
from game.store.bot_files import PILOTED_FAMILY, PILOTS_MODE
from game.store.settings import Settings
from game.ui import keys, style
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.hall.errand import Awaiting, Errand
from game.ui.hall.exhibits import Exhibit
from game.ui.keys import Hint
from game.ui.scene import Dialog
from game.ui.scenes.naming import Naming
from game.ui.scenes.notice import Notice
from game.ui.terms import bot_term
from game.ui.widgets.buttons import Button, Switch, across
from game.ui.widgets.form import Form

_NEXT_PILOT = keys.chord(keys.letter("J"))  # a plain letter would be typed


class Rename(Naming):
    def __init__(self, app: App, exhibit: Exhibit, then: Callable[[Path], object]) -> None:
        about = "It keeps its rating and its record. Commands know it by the new name."
        super().__init__(app, f"Rename {exhibit.name}", exhibit.name, about)
        self._path, self._then = exhibit.path, then

    def build(self, form: Form) -> None:
        super().build(form)
        form.add(Button(self.foot, "Rename", keys.ENTER, self._rename))

    def _rename(self) -> None:
        try:
            self._then(keeping.rename(self._path, self.name.text))
        except UserError as error:
            self.complaint = str(error)
        else:
            self.back()


class Export(Naming):
    def __init__(self, app: App, exhibit: Exhibit) -> None:
        assert exhibit.bot
        bot, player = exhibit.bot, app.settings.player
        is_mine = exhibit.is_own and player != Settings().player
        about = (
            "You may leave this empty. The file also holds the bot's lineage and a score to beat, "
            f"from a trial of {TRIAL_GAMES} games that your friend can repeat."
        )
        title = f"Export {exhibit.name}: who is its author?"
        super().__init__(app, title, bot.author or player * is_mine, about)
        self._exhibit, self._pilot = exhibit, None
        if exhibit.mode.family == PILOTED_FAMILY:
            own = bot.pilot.name if bot.pilot else "none"
            self._pilot = bot_term("pilot", _NEXT_PILOT, PILOTS_MODE, unset=own)

    def build(self, form: Form) -> None:
        super().build(form)
        left, right = across(self.foot, 2)
        if self._pilot:
            form.add(Switch(left, self._pilot.describe, self._pilot.key, self._pilot.step))
        form.add(Button(right if self._pilot else self.foot, "Export", keys.ENTER, self._export))

    def _export(self) -> None:
        exhibit, pilot = self._exhibit, self._pilot.value if self._pilot else None
        try:
            author = tidy_author(self.name.text)
        except UserError as error:
            self.complaint = str(error)
        else:
            job = partial(export_named, exhibit.mode.name, exhibit.reference, author, pilot)
            self.app.swap(Waiting(self.app, "Exported", job))


class Waiting(Awaiting, Dialog):
    """While another process plays a trial. It gives way to what the job has to say."""

    def __init__(self, app: App, title_when_done: str, job: Callable[[], str]) -> None:
        super().__init__(app, "Playing the trial", (560, 152))
        self._errand, self._seconds = Errand(), 0.0
        self._errand.post(job, partial(self._tell, title_when_done))

    @classmethod
    def for_trial(cls, app: App, exhibit: Exhibit) -> "Waiting":
        return cls(app, "The trial", partial(trial_named, exhibit.mode.name, exhibit.reference))

    def hints(self) -> list[Hint]:
        return [keys.BACK.hint("cancel")]

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        super().update(seconds)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        words = f"{TRIAL_GAMES} games. A mode that is not yet compiled takes half a minute."
        canvas.text(words, (self.body.x, self.body.top + 8), style.SMALL, style.MUTED)
        track = FRect(self.body.x, self.body.bottom - 12, self.body.w, 6)
        canvas.bar(track, self._seconds / 2 % 1, style.RED)

    def _tell(self, title: str, words: str) -> None:
        self._errand.stop()
        self.app.swap(Notice(self.app, words, title))
