"""Adding a player, by name."""

from collections.abc import Callable

from game.errors import UserError
from game.store.careers import enrol_player
from game.ui import keys
from game.ui.app import App
from game.ui.scenes.naming import Naming
from game.ui.widgets.buttons import Button, across
from game.ui.widgets.form import Form

_ABOUT = "Each player has a rating in each mode, and opponents that have evolved against them."


class NewPlayer(Naming):
    def __init__(self, app: App, on_enrolled: Callable[[str], None]) -> None:
        super().__init__(app, "New player", "", _ABOUT)
        self._on_enrolled = on_enrolled

    def build(self, form: Form) -> None:
        super().build(form)
        form.add(Button(across(self.foot, 2)[-1], "Play as this player", keys.ENTER, self._enrol))

    def _enrol(self) -> None:
        try:
            name = enrol_player(self.name.text)
        except UserError as error:
            self.complaint = str(error)
        else:
            self.back()
            self._on_enrolled(name)
