"""Several runs' curves on one chart, with their spread."""

from functools import partial
from pathlib import Path

from pygame import FRect

from game.lab.spread import Curve, spread_of
from game.store.history import Generation
from game.store.run_folder import RunListing, list_runs
from game.ui import keys, style
from game.ui.app import App
from game.ui.badges import draw_badge
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.keys import Hint
from game.ui.lab.checklist import TICK, Checklist
from game.ui.lab.dial import Setting
from game.ui.lab.histories import Histories
from game.ui.lab.plots import LOOKS, Axes
from game.ui.lab.still import Still
from game.ui.scene import Page
from game.ui.style import GAP, PAD, mix
from game.ui.widgets.buttons import across
from game.ui.widgets.form import Form
from game.ui.widgets.list_box import Row

_MEASURES = {
    "Best fitness": "best_fitness",
    "Mean fitness": "mean_fitness",
    "Mean size": "mean_size",
    "Variety": "subtree_variety",
}
_LIST = Page.body.move_to(width=380)
_TABS = FRect(_LIST.right + PAD, _LIST.top, Page.body.right - _LIST.right - PAD, 36)
_CHART = FRect(_TABS.left, _TABS.bottom + GAP, _TABS.width, 400)
_LEGEND = FRect(_CHART.left, _CHART.bottom + GAP, _CHART.width, 68)


class Comparing(Page):
    title = "Compare runs"
    subtitle = "Tick up to nine. Fitness compares only runs of one mode, method and teacher."

    def __init__(self, app: App, present: RunListing) -> None:
        """Those like the `present` run are ticked to begin with."""
        super().__init__(app)
        mode = present.recipe.mode
        runs = {run.folder: run for run in (present, *list_runs()) if run.recipe.mode == mode}
        alike = [folder for folder, run in runs.items() if _kind_of(run) == _kind_of(present)]
        self._ticked, self._measure = alike[: len(LOOKS)], next(iter(_MEASURES))
        self._list = Checklist(
            _LIST, f"{mode} runs", list(map(run_row, runs.values())), self._ticked
        )
        self._histories = Histories(app.backstage.workers)
        self._still = Still(_CHART.union(_LEGEND))

    def hints(self) -> list[Hint]:
        return [Hint("Arrows", "choose"), TICK.hint("tick"), keys.BACK.hint("back")]

    def build(self, form: Form) -> None:
        form.add(self._list, focused=True)
        tabs = zip(_MEASURES, across(_TABS, len(_MEASURES)), strict=True)
        for number, (measure, area) in enumerate(tabs, start=1):
            choose, is_on = partial(self._choose, measure), partial(self._shows, measure)
            form.add(Setting(area, measure, keys.digit(number), choose, is_on))
        super().build(form)

    def update(self, seconds: float) -> None:
        del self._ticked[: -len(LOOKS)]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        asked = zip(self._ticked, map(self._histories.of, self._ticked), strict=True)
        read = {folder: rows for folder, rows in asked if rows is not None}
        subject = self._measure, list(read), len(self._ticked)
        self._still.draw(canvas, subject, partial(self._paint, canvas, read))

    def _choose(self, measure: str) -> None:
        self._measure = measure

    def _shows(self, measure: str) -> bool:
        return self._measure == measure

    def _paint(self, canvas: Canvas, histories: dict[Path, list[Generation]]) -> None:
        field = _MEASURES[self._measure]
        curves = {
            folder: Curve([row.generation for row in rows], [getattr(row, field) for row in rows])
            for folder, rows in histories.items()
            if rows
        }
        last = max((curve.generations[-1] for curve in curves.values()), default=1)
        values = (value for curve in curves.values() for value in curve.values)
        axes = Axes.framed(canvas, _CHART, self._measure, last, values)
        if not curves:
            words = (
                "Reading"
                if len(histories) < len(self._ticked)
                else "Tick a run that has saved some generations."
            )
            canvas.text(words, _CHART.center, style.BODY, style.MUTED, CENTRE)
        if spread := spread_of(list(curves.values())):
            axes.fill(
                canvas,
                spread.generations,
                spread.low,
                spread.high,
                mix(style.PANEL, style.MUTED, 0.25),
            )
            about = "The band runs from the lowest to the highest. The thick line is their mean."
            canvas.text(
                about, (_CHART.right - PAD, _CHART.top + 14), style.TINY, style.MUTED, RIGHT
            )
        for curve, look in zip(curves.values(), LOOKS, strict=False):
            axes.trace(canvas, *curve, look.colour, 1)
        if spread:
            axes.trace(canvas, spread.generations, spread.mean, style.TEXT, 3)
        for number, ((folder, curve), look) in enumerate(zip(curves.items(), LOOKS, strict=False)):
            draw_badge(canvas, look, axes.points(*curve)[-1], 7)
            row, column = divmod(number, 3)
            x, y = _LEGEND.left + column * _LEGEND.width / 3, _LEGEND.top + 12 + 22 * row
            draw_badge(canvas, look, (x + GAP, y), 7)
            words = f"{curve.values[-1]:z.3g}  {name_of(folder)}"
            canvas.text(words, (x + 22, y), style.SMALL, width=_LEGEND.width / 3 - 30)


def name_of(folder: Path) -> str:
    return folder.name.removeprefix("run-").replace("-", " ")


def run_row(run: RunListing) -> Row[Path]:
    return Row(run.folder, name_of(run.folder), f"{run.recipe.method}, seed {run.recipe.seed}")


def _kind_of(run: RunListing) -> object:
    recipe = run.recipe
    return recipe.method, recipe.role, recipe.fitness, recipe.against
