"""The settings screen."""

from pygame import FRect

from game.store.settings import DEFAULT_BUDGET, DEFAULT_MATCHING_BUDGET, MAX_BUDGET
from game.ui import keys, style
from game.ui.app import App
from game.ui.audio import melody
from game.ui.canvas import Canvas
from game.ui.keys import Hint
from game.ui.preferences import Preferences
from game.ui.scene import Dialog
from game.ui.style import ROW
from game.ui.widgets.buttons import Button, across
from game.ui.widgets.form import Form
from game.ui.widgets.slider import Slider

_SAMPLE = melody(660)
_UNIT = " simulated ticks per real tick"
_MOST_MATCHING = 100  # on its slider, unless the file has more
_ABOUT_BUDGETS = (
    "While you play, your opponent practises against a model of you in the background: on the "
    f"rehearsal budget to win ({DEFAULT_BUDGET} by default), or on the matching budget to keep "
    f"the match close ({DEFAULT_MATCHING_BUDGET}). More takes more of one core. A new budget "
    "applies from the next game, and a new share of wins from the next match."
)


class SettingsPage(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app, "Settings", (640, 536))
        self._preferences = Preferences(app)
        first = FRect(self.body.topleft, (self.body.width, ROW))
        self._rows = [first.move(0, row * (ROW + style.WIDE + style.GAP)) for row in range(4)]

    def hints(self) -> list[Hint]:
        return [Hint("Arrows", "choose and adjust"), keys.BACK.hint("back")]

    def build(self, form: Form) -> None:
        settings, (volume, share, rehearsal, matching) = self.app.settings, self._rows
        percent = round(100 * settings.volume)
        form.add(Slider(volume, "Volume", range(0, 101, 5), percent, "%", self._set_volume))
        form.add(self._preferences.share_slider(share))
        steps, budget = range(0, MAX_BUDGET + 1, 10), settings.rehearsal_budget
        form.add(Slider(rehearsal, "Rehearsal budget", steps, budget, _UNIT, self._set_rehearsal))
        budget = settings.matching_budget
        steps = range(max(_MOST_MATCHING, budget) + 1)
        form.add(Slider(matching, "Matching budget", steps, budget, _UNIT, self._set_matching))
        form.add(Button(across(self.foot, 3)[-1], "Done", keys.ENTER, self.back))

    def back(self) -> None:
        super().back()
        self._preferences.save()

    def update(self, seconds: float) -> None:
        self._preferences.update()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        area = FRect(self.body.left, self._rows[-1].bottom + style.PAD, self.body.width, 104)
        canvas.paragraph(_ABOUT_BUDGETS, area, style.SMALL, style.MUTED)

    def _set_volume(self, percent: int) -> None:
        self._preferences.change(volume=percent / 100)
        self.app.speaker.play(_SAMPLE)

    def _set_rehearsal(self, ticks: int) -> None:
        self._preferences.change(rehearsal_budget=ticks)

    def _set_matching(self, ticks: int) -> None:
        self._preferences.change(matching_budget=ticks)
