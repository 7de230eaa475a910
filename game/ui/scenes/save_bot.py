"""Keeping an opponent, under a typed name."""

from functools import partial

from game.errors import UserError
from game.modes.mode import has_strategy
from game.store.bots import save_bot, tidy_name, unused_name
from game.ui import keys
from game.ui.app import App
from game.ui.scenes.naming import Naming
from game.ui.scenes.notice import Notice
from game.ui.series import Series
from game.ui.widgets.buttons import Button, across
from game.ui.widgets.form import Form


class SaveBot(Naming):
    def __init__(self, app: App, series: Series) -> None:
        self._session = series.session
        session = series.session
        about = (
            f"{session.opponent.name} is at generation {session.generation}, after "
            f"{session.births:,} births. It is kept at full skill, whatever level it plays at now."
        )
        super().__init__(app, "Keep this opponent as a nemesis", unused_name("Nemesis"), about)

    def build(self, form: Form) -> None:
        super().build(form)
        left, right = across(self.foot, 2)
        whole, best = partial(self._save, True), partial(self._save, False)
        if self._session.mode.school:
            form.add(Button(left, "Save the whole swarm", keys.ENTER, whole))
            form.add(Button(right, "Save only its best tank", None, best))
        else:
            what = (
                "trees and its present strategy" if has_strategy(self._session.mode) else "blocks"
            )
            form.add(Button(self.foot, f"Save its {what}", keys.ENTER, best))

    def _save(self, whole: bool) -> None:
        try:
            name = tidy_name(self.name.text)
            save_bot(self._session.champion(name, whole), self._session.mode)
        except UserError as error:
            self.complaint = str(error)
        else:
            words = f"{name} is waiting for you under Champions, in the main menu."
            self.app.swap(Notice(self.app, words, title="Saved"))
