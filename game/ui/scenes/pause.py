"""The menu that Esc opens in a game."""

from typing import TYPE_CHECKING

from pygame import FRect

from game.ui import keys
from game.ui.scene import Dialog
from game.ui.scenes.settings import SettingsPage
from game.ui.style import GAP, ROW
from game.ui.widgets.buttons import Action, Button, column
from game.ui.widgets.form import Form

if TYPE_CHECKING:
    from game.ui.scenes.play import Play


class PauseMenu(Dialog):
    def __init__(self, play: "Play") -> None:
        app = play.app
        self._entries: list[tuple[str, keys.Key, Action]] = [
            ("Resume", keys.ENTER, self.back),
            ("Retry from the start", keys.RETRY, play.retry),
            ("Help", keys.HELP, play.show_help),
            ("Settings", keys.letter("S"), lambda: app.push(SettingsPage(app))),
            ("Leave this game", keys.LEAVE, play.leave),
        ]
        if play.session.can_evolve:
            self._entries.insert(2, ("Keep this opponent", keys.SAVE, play.offer_to_save))
        super().__init__(app, "Paused", (400, 88 + len(self._entries) * (ROW + GAP)))

    def build(self, form: Form) -> None:
        areas = column(FRect(self.body.topleft, (self.body.width, ROW)), len(self._entries))
        for area, entry in zip(areas, self._entries, strict=True):
            form.add(Button(area, *entry))
