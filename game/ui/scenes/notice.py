"""A message that the player must see before going on."""

from typing import TYPE_CHECKING

from pygame import FRect

from game.ui import keys, style
from game.ui.canvas import Canvas
from game.ui.keys import Hint
from game.ui.scene import Dialog
from game.ui.widgets.buttons import Button, across
from game.ui.widgets.form import Form

if TYPE_CHECKING:
    from game.ui.app import App

_WIDTH = 720
_ROOM = FRect(0, 0, _WIDTH - 2 * style.WIDE, 440)


class Notice(Dialog):
    def __init__(self, app: "App", message: str, title: str = "Something needs mending") -> None:
        height = len(app.canvas.lines(message, style.BODY, _ROOM)) * style.BODY.leading
        super().__init__(app, title, (_WIDTH, height + 168))
        self.message = message

    def hints(self) -> list[Hint]:
        return [keys.ENTER.hint("carry on"), keys.BACK.hint("back")]

    def build(self, form: Form) -> None:
        form.add(Button(across(self.foot, 3)[-1], "Carry on", keys.ENTER, self.back))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.paragraph(self.message, _ROOM.move(self.body.topleft))
