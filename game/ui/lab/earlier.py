"""The player's earlier runs, to resume, to reopen or to compare."""

from pygame import FRect

from game.lab.order import Order
from game.store.run_folder import list_runs
from game.ui import keys, style
from game.ui.app import App
from game.ui.canvas import CENTRE, Canvas
from game.ui.keys import Hint, letter
from game.ui.lab.asking import Asking, number_in
from game.ui.lab.charts import draw_measure
from game.ui.lab.comparing import Comparing, name_of, run_row
from game.ui.lab.histories import Histories
from game.ui.lab.opening import enter_lab, place
from game.ui.lab.room import describe
from game.ui.scene import Page
from game.ui.style import ROW, WIDE
from game.ui.widgets.buttons import Button, across
from game.ui.widgets.form import Form
from game.ui.widgets.list_box import ListBox

GENERATIONS = range(1, 10**9 + 1)

_LIST = Page.body.move_to(width=440)
_SIDE = FRect(_LIST.right + WIDE, _LIST.top, Page.body.right - _LIST.right - WIDE, _LIST.height)
_CHART = _SIDE.move_to(top=_SIDE.top + 120, height=_SIDE.height - 120 - ROW - WIDE)


class EarlierRuns(Page):
    title = "Earlier runs"
    subtitle = "A run goes on from its last checkpoint, just as if it had never stopped."

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._runs = {run.folder: run for run in list_runs()}
        self._list = ListBox(_LIST, "The latest first", list(map(run_row, self._runs.values())))

    def hints(self) -> list[Hint]:
        return [*(keys.CHOOSING if self._runs else ()), keys.BACK.hint("back")]

    def build(self, form: Form) -> None:
        self._histories = Histories(
            self.app.backstage.workers
        )  # one of them may have been trained on
        self._runs |= {run.folder: run for run in list_runs()}
        if self._runs:
            form.add(self._list, focused=True)
            compare, train_on, resume = across(_SIDE.move_to(height=ROW, bottom=_SIDE.bottom), 3)
            form.add(Button(compare, "Compare runs", letter("C"), self._compare))
            form.add(Button(train_on, "Train on", letter("T"), self._ask_total))
            form.add(Button(resume, "Open", keys.ENTER, self._open))
        super().build(form)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if not self._runs:
            words = "There are none yet. Each run that you start is kept here."
            canvas.text(words, self.body.center, style.BODY, style.MUTED, CENTRE)
            return
        (folder, recipe), rows, (x, y) = (
            self._runs[self._list.chosen],
            self._histories.of(self._list.chosen) or [],
            _SIDE.topleft,
        )
        reached = f"Generation {rows[-1].generation:,} of " if rows else "To generation "
        canvas.text(name_of(folder), (x, y + 12), style.LARGE, width=_SIDE.width)
        canvas.text(f"{reached}{recipe.generations or 0:,}", (x, y + 44), style.STRONG)
        for drop, words in ((72, describe(recipe)), (96, str(folder))):
            canvas.text(words, (x, y + drop), style.SMALL, style.MUTED, width=_SIDE.width)
        draw_measure("Fitness", canvas, _CHART, rows)

    def _compare(self) -> None:
        self.app.push(Comparing(self.app, self._runs[self._list.chosen]))

    def _open(self) -> None:
        enter_lab(self.app, place(Order((), self._list.chosen, resumes=True)))

    def _ask_total(self) -> None:
        folder, recipe = self._runs[self._list.chosen]

        def take(text: str) -> None:
            choices = {"generations": number_in(text, GENERATIONS)}
            enter_lab(self.app, place(Order((choices,), folder, resumes=True)))

        about, total = (
            "The total to reach, with those that are done.",
            2 * (recipe.generations or 1),
        )
        self.app.push(Asking(self.app, "Generations", about, str(total), take))
