"""Choosing an experiment, and its scale."""

from pygame import FRect

from game.lab.experiments.catalogue import EXPERIMENTS
from game.lab.experiments.design import RUNS, Request, protocol_for
from game.lab.experiments.findings import Table
from game.lab.experiments.scale import Scale
from game.ui import keys, style
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.experiments.running import Running
from game.ui.experiments.sheet import draw_table
from game.ui.keys import Hint, letter
from game.ui.lab.asking import Asking, number_in
from game.ui.scene import Page
from game.ui.style import PAD, ROW, WIDE
from game.ui.widgets.buttons import Button, Switch, column
from game.ui.widgets.form import Form
from game.ui.widgets.list_box import ListBox, Row

_LIST = Page.body.move_to(size=(360, 280))
_SIDE = FRect(_LIST.right + WIDE, _LIST.top, Page.body.right - _LIST.right - WIDE, Page.body.height)
_SIZES = _SIDE.move_to(top=_SIDE.top + 148, height=280)
_START = _LIST.move_to(height=68, bottom=Page.body.bottom)
_PROMISES = {
    Scale.QUICK: "It takes under three minutes on two cores.",
    Scale.PAPER: "This can take half an hour. If you leave, it goes on from there the next time.",
}


class Choosing(Page):
    title = "Experiments"
    subtitle = "Repeat the papers behind the game, and see our figures beside theirs."

    def __init__(self, app: App) -> None:
        super().__init__(app)
        rows = [Row(each, each.name, each.mode) for each in EXPERIMENTS.values()]
        self._list = ListBox(_LIST, "The papers", rows)
        self._scale, self._seed = Scale.QUICK, 0
        self._runs: int | None = None

    @property
    def _request(self) -> Request:
        assignments = (f"{RUNS}={self._runs}",) if self._runs else ()
        return Request(self._list.chosen.name, self._scale, assignments, self._seed)

    def hints(self) -> list[Hint]:
        return [Hint("Up / Down", "choose"), keys.ENTER.hint("start"), keys.BACK.hint("back")]

    def build(self, form: Form) -> None:
        form.add(self._list, focused=True)
        scale, runs, seed = column(_LIST.move_to(top=_LIST.bottom + PAD, height=ROW), 3)
        form.add(Switch(scale, lambda: f"Scale: {self._scale}", letter("A"), self._step_scale))
        form.add(Button(runs, f"Runs: {self._runs or 'usual'}", letter("R"), self._ask_runs))
        form.add(Button(seed, f"Seed: {self._seed}", letter("S"), self._ask_seed))
        form.add(Button(_START, "Start", keys.ENTER, self._start))
        super().build(form)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        experiment, (x, y) = self._list.chosen, _SIDE.topleft
        canvas.text(experiment.name, (x, y + 12), style.LARGE)
        end = canvas.paragraph(experiment.about, _SIDE.move_to(top=y + 36, height=50))
        source = _SIDE.move_to(top=end + style.GAP, height=44)
        canvas.paragraph(f"After {experiment.source}.", source, style.SMALL, style.MUTED)
        ours = protocol_for(experiment, self._request).sizes
        cells = [
            [size.meaning[0].upper() + size.meaning[1:], f"{size.paper:,}", f"{ours[name]:,}"]
            for name, size in experiment.sizes.items()
        ]
        draw_table(canvas, _SIZES, Table("Its sizes", [["", "Paper", "Here"], *cells]))
        if not self._runs:
            canvas.text(_PROMISES[self._scale], (x, _START.centery), style.BODY, style.MUTED)

    def _step_scale(self) -> None:
        self._scale = Scale.PAPER if self._scale == Scale.QUICK else Scale.QUICK

    def _ask_runs(self) -> None:
        def take(text: str) -> None:
            self._runs = number_in(text, self._list.chosen.sizes[RUNS].allowed) if text else None

        about = "How many times to repeat each run. Leave it empty for the scale's own number."
        self.app.push(Asking(self.app, "Runs", about, str(self._runs or ""), take))

    def _ask_seed(self) -> None:
        def take(text: str) -> None:
            self._seed = number_in(text, range(10**18))

        about = "The same seed gives the same results."
        self.app.push(Asking(self.app, "Seed", about, str(self._seed), take))

    def _start(self) -> None:
        self.app.push(Running(self.app, self._request))
