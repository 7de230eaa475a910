"""A dialog that asks for one setting to be typed."""

from collections.abc import Callable

from pygame import FRect

from game.errors import UserError
from game.store.names import MAX_NAME
from game.ui import keys, style
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.keys import Hint
from game.ui.scene import Dialog
from game.ui.style import GAP, PAD, ROW
from game.ui.widgets.buttons import Button, across
from game.ui.widgets.form import Form
from game.ui.widgets.text_field import TextField


class Asking(Dialog):
    def __init__(
        self, app: App, title: str, about: str, text: str, take: Callable[[str], object]
    ) -> None:
        """It stays open, and says why, if `take` raises a `UserError`."""
        super().__init__(app, title, (560, 280))
        area = FRect(self.body.left, self.body.top + GAP, self.body.width, ROW)
        self._field, self._about, self._take = TextField(area, text, MAX_NAME), about, take
        self._complaint = ""

    def hints(self) -> list[Hint]:
        return [keys.ENTER.hint("confirm"), keys.BACK.hint("cancel")]

    def build(self, form: Form) -> None:
        form.add(self._field, focused=True)
        form.add(Button(across(self.foot, 2)[-1], "Confirm", keys.ENTER, self._confirm))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        area = FRect(self.body.left, self._field.area.bottom + PAD, self.body.width, 64)
        colour = style.RED if self._complaint else style.MUTED
        canvas.paragraph(self._complaint or self._about, area, style.SMALL, colour)

    def _confirm(self) -> None:
        try:
            self._take(self._field.text.strip())
        except UserError as error:
            self._complaint = str(error)
        else:
            self.app.scenes.remove(self)  # and not what `take` may have opened


def number_in(text: str, allowed: range) -> int:
    try:
        if (number := int(text.replace(",", ""))) in allowed:
            return number
    except ValueError:
        pass
    raise UserError(f"Type a whole number from {allowed[0]:,} to {allowed[-1]:,}.")
