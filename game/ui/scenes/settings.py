"""The settings screen."""

from msgspec.structs import replace
from pygame import FRect

from game.store.settings import DEFAULT_BUDGET, MAX_BUDGET, change_settings
from game.ui import keys, style
from game.ui.app import App
from game.ui.audio import melody
from game.ui.canvas import Canvas
from game.ui.keys import Hint
from game.ui.scene import Dialog
from game.ui.style import ROW
from game.ui.widgets.buttons import Button, across
from game.ui.widgets.form import Form
from game.ui.widgets.slider import Slider

_SAMPLE = melody(660)
_ABOUT_BUDGET = (
    "While you play, your opponent practises against a model of you in the background. More "
    f"practice makes it learn faster, and takes more of one core. The default is {DEFAULT_BUDGET}. "
    "A change takes effect from the next game."
)


class SettingsPage(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app, "Settings", (640, 380))
        self._unsaved: dict[str, float] = {}
        self._volume = FRect(self.body.topleft, (self.body.width, ROW))
        self._budget = self._volume.move(0, ROW + style.WIDE + style.GAP)

    def hints(self) -> list[Hint]:
        return [Hint("Arrows", "choose and adjust"), keys.BACK.hint("back")]

    def build(self, form: Form) -> None:
        volume, budget = round(100 * self.app.settings.volume), self.app.settings.rehearsal_budget
        form.add(Slider(self._volume, "Volume", range(0, 101, 5), volume, "%", self._set_volume))
        budgets, unit = range(0, MAX_BUDGET + 1, 10), " simulated ticks per real tick"
        form.add(Slider(self._budget, "Rehearsal budget", budgets, budget, unit, self._set_budget))
        form.add(Button(across(self.foot, 3)[-1], "Done", keys.ENTER, self.back))

    def back(self) -> None:
        super().back()
        self._save()

    def update(self, seconds: float) -> None:
        if not self.app.held.buttons:  # once a drag has ended
            self._save()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        area = FRect(self.body.left, self._budget.bottom + style.PAD, self.body.width, 84)
        canvas.paragraph(_ABOUT_BUDGET, area, style.SMALL, style.MUTED)

    def _set_volume(self, percent: int) -> None:
        self._change(volume=percent / 100)
        self.app.speaker.play(_SAMPLE)

    def _set_budget(self, ticks: int) -> None:
        self._change(rehearsal_budget=ticks)

    def _change(self, **changes: float) -> None:
        self.app.apply(replace(self.app.settings, **changes))
        self._unsaved |= changes

    def _save(self) -> None:
        changes, self._unsaved = self._unsaved, {}
        if changes:
            change_settings(**changes)
