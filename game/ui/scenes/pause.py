"""The menu that Esc opens in a game."""

from typing import TYPE_CHECKING

from pygame import FRect

from game.ui import keys
from game.ui.scene import Dialog
from game.ui.scenes.settings import SettingsPage
from game.ui.style import GAP, ROW
from game.ui.widgets.buttons import Action, Button, Switch, column
from game.ui.widgets.form import Form

if TYPE_CHECKING:
    from game.ui.scenes.play import Play


class PauseMenu(Dialog):
    def __init__(self, play: "Play") -> None:
        app, self._play, self._is_warned = play.app, play, False
        self._entries: list[tuple[str, keys.Key, Action]] = [
            ("Resume", keys.ENTER, self.back),
            ("Retry from the start", keys.RETRY, play.retry),
            ("Help", keys.HELP, play.show_help),
            ("Settings", keys.letter("S"), lambda: app.push(SettingsPage(app))),
        ]
        if play.session.can_evolve:
            self._entries.insert(2, ("Keep this opponent", keys.SAVE, play.offer_to_save))
        super().__init__(app, "Paused", (400, 88 + (len(self._entries) + 1) * (ROW + GAP)))

    def build(self, form: Form) -> None:
        first = FRect(self.body.topleft, (self.body.width, ROW))
        *areas, last = column(first, len(self._entries) + 1)
        for area, entry in zip(areas, self._entries, strict=True):
            form.add(Button(area, *entry))
        form.add(Switch(last, self._describe_leaving, keys.LEAVE, self._leave_if_meant))

    def _describe_leaving(self) -> str:
        return "Again, to give up this game" if self._is_warned else "Leave this game"

    def _leave_if_meant(self) -> None:
        """In a skirmish its key also builds, and one Esc too many opens this menu."""
        if self._is_warned or not self._play.game.has_much_to_lose:
            self._play.leave()
        else:
            self._is_warned = True
