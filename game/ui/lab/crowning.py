"""The card at the end of a run: its champion, and where that was saved."""

from pathlib import Path

from pygame import FRect

from game.lab.run import Crowned
from game.store.run_folder import REPORT
from game.ui import keys, style
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.keys import Hint, letter
from game.ui.scene import Dialog
from game.ui.widgets.buttons import Action, Button, across
from game.ui.widgets.form import Form


class Crowning(Dialog):
    def __init__(
        self,
        app: App,
        crowned: Crowned,
        folder: Path,
        verb: str,
        fight: Action,
        train_on: Action,
        leave: Action,
    ) -> None:
        super().__init__(app, f"{crowned.bot.name} is the champion", (800, 320))
        self._places = {"Saved as": crowned.path, "The run's report": folder / REPORT}
        self._verb, self._fight, self._train_on, self._leave = verb, fight, train_on, leave

    def hints(self) -> list[Hint]:
        return [*keys.CHOOSING, keys.BACK.hint("back to the lab")]

    def build(self, form: Form) -> None:
        fight, train_on, leave = across(self.foot, 3)
        form.add(Button(fight, f"{self._verb} it", keys.ENTER, self._start_fight))
        form.add(Button(train_on, "Train on", letter("T"), self._train_on))
        form.add(Button(leave, "Leave the lab", keys.LEAVE, self._leave))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        area = FRect(self.body.left, self.body.top + style.WIDE, self.body.width, 48)
        for label, path in self._places.items():
            canvas.text(label.upper(), (area.left, area.top - 12), style.LABEL, style.MUTED)
            canvas.paragraph(str(path), area)
            area = area.move(0, 76)

    def _start_fight(self) -> None:
        self.back()
        self._fight()
