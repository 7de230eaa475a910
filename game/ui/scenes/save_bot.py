"""Keeping an opponent, under a typed name."""

from functools import partial

from pygame import FRect

from game.errors import UserError
from game.lab.session import Session
from game.store.bots import save_bot, tidy_name, unused_name
from game.store.names import MAX_NAME
from game.ui import keys, style
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.keys import Hint
from game.ui.scene import Dialog
from game.ui.scenes.notice import Notice
from game.ui.style import PAD, ROW
from game.ui.widgets.buttons import Button, across
from game.ui.widgets.form import Form
from game.ui.widgets.text_field import TextField


class SaveBot(Dialog):
    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, "Keep this opponent as a nemesis", (640, 328))
        self._session = session
        area = FRect(self.body.left, self.body.top + style.WIDE + style.GAP, self.body.width, ROW)
        self._name = TextField(area, unused_name("Nemesis"), MAX_NAME)
        self._complaint = ""

    def hints(self) -> list[Hint]:
        return [keys.ENTER.hint("save"), keys.TAB.hint("next control"), keys.BACK.hint("cancel")]

    def build(self, form: Form) -> None:
        form.add(self._name, focused=True)
        whole, best = across(self.foot, 2)
        form.add(Button(whole, "Save the whole swarm", keys.ENTER, partial(self._save, True)))
        form.add(Button(best, "Save only its best tank", None, partial(self._save, False)))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.text("Type a name", (self.body.left, self.body.top + 12), style.SMALL, style.MUTED)
        session = self._session
        about = f"It is at generation {session.generation}, after {session.births:,} births."
        area = FRect(self.body.left, self._name.area.bottom + PAD, self.body.width, 84)
        colour = style.RED if self._complaint else style.MUTED
        canvas.paragraph(self._complaint or about, area, style.SMALL, colour)

    def _save(self, whole: bool) -> None:
        try:
            name = tidy_name(self._name.text)
            save_bot(self._session.champion(name, whole), self._session.mode)
        except UserError as error:
            self._complaint = str(error)
        else:
            words = f"{name} is waiting for you under Champions, in the main menu."
            self.app.swap(Notice(self.app, words, title="Saved"))
