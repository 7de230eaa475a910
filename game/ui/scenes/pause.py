"""The menu that Esc opens in a game."""

from typing import TYPE_CHECKING

from pygame import FRect

from game.ui import keys, style
from game.ui.canvas import Canvas
from game.ui.scene import Dialog
from game.ui.scenes.settings import SettingsPage
from game.ui.style import GAP, PAD, ROW
from game.ui.widgets.buttons import Action, Button, Switch, column
from game.ui.widgets.form import Form

if TYPE_CHECKING:
    from game.ui.scenes.play import Play

_NOTE = 68  # the room under the switches


class PauseMenu(Dialog):
    def __init__(self, play: "Play") -> None:
        app, self._play, self._is_warned = play.app, play, False
        self._entries: list[tuple[str, keys.Key, Action]] = [
            ("Resume", keys.ENTER, self.back),
            ("Retry from the start", keys.RETRY, play.retry),
            ("Help", keys.HELP, play.show_help),
            ("Settings", keys.letter("S"), lambda: app.push(SettingsPage(app))),
        ]
        self._has_switches = not play.fixture.mode.solo
        if self._has_switches and play.session.can_evolve:
            self._entries.insert(2, ("Keep this opponent", keys.SAVE, play.offer_to_save))
        rows = len(self._entries) + 1  # with leaving
        height = 88 + rows * (ROW + GAP) + self._has_switches * (2 * (ROW + GAP) + _NOTE)
        super().__init__(app, "Paused", (456, height))

    def build(self, form: Form) -> None:
        first = FRect(self.body.topleft, (self.body.width, ROW))
        *areas, last, evolution, dynamic = column(first, len(self._entries) + 3)
        for area, entry in zip(areas, self._entries, strict=True):
            form.add(Button(area, *entry))
        form.add(Switch(last, self._describe_leaving, keys.LEAVE, self._leave_if_meant))
        if not self._has_switches:
            return
        switches = self._play.switches
        for area, describe, key, flip in (
            (evolution, switches.describe_evolution, keys.EVOLUTION, switches.flip_evolution),
            (dynamic, switches.describe_dynamic, keys.DYNAMIC, switches.flip_dynamic),
        ):
            form.add(Switch(area.move(0, PAD), describe, key, flip))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if not self._has_switches:
            return
        play, (x, y) = self._play, self.body.bottomleft
        canvas.text(f"{play.switches.effect}.", (x, y - 28), style.SMALL, width=self.body.width)
        if unrated := play.session.direction.unrated:
            note = f"Unrated, because {unrated}."
        else:
            note = "Switching either makes this match unrated." * play.series.is_rated
        canvas.text(note, (x, y - 6), style.SMALL, style.MUTED, width=self.body.width)

    def _describe_leaving(self) -> str:
        return "Again, to give up this game" if self._is_warned else "Leave this game"

    def _leave_if_meant(self) -> None:
        """In a skirmish its key also builds, and one Esc too many opens this menu."""
        if self._is_warned or not self._play.game.has_much_to_lose:
            self._play.leave()
        else:
            self._is_warned = True
