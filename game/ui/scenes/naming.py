"""A dialog that asks for a name."""

from collections.abc import Callable

from pygame import FRect

from game.errors import UserError
from game.store.names import MAX_NAME
from game.ui import keys, style
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.keys import Hint
from game.ui.scene import Dialog
from game.ui.style import PAD, ROW
from game.ui.widgets.buttons import Button
from game.ui.widgets.form import Form
from game.ui.widgets.text_field import TextField


class Naming(Dialog):
    def __init__(self, app: App, title: str, suggestion: str, about: str) -> None:
        super().__init__(app, title, (640, 328))
        area = FRect(self.body.left, self.body.top + style.WIDE + style.GAP, self.body.width, ROW)
        self.name, self._about = TextField(area, suggestion, MAX_NAME), about
        self.complaint = ""

    def hints(self) -> list[Hint]:
        return [keys.ENTER.hint("save"), keys.TAB.hint("next control"), keys.BACK.hint("cancel")]

    def build(self, form: Form) -> None:
        form.add(self.name, focused=True)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.text("Type a name", (self.body.left, self.body.top + 12), style.SMALL, style.MUTED)
        area = FRect(self.body.left, self.name.area.bottom + PAD, self.body.width, 84)
        colour = style.RED if self.complaint else style.MUTED
        canvas.paragraph(self.complaint or self._about, area, style.SMALL, colour)


class Saving(Naming):
    """`keep` takes the name, and returns the dialog that comes next."""

    def __init__(
        self, app: App, title: str, suggestion: str, about: str, keep: Callable[[str], Dialog]
    ) -> None:
        super().__init__(app, title, suggestion, about)
        self._keep = keep

    def build(self, form: Form) -> None:
        super().build(form)
        form.add(Button(self.foot, "Save", keys.ENTER, self._save))

    def _save(self) -> None:
        try:
            self.app.swap(self._keep(self.name.text))
        except UserError as error:
            self.complaint = str(error)
