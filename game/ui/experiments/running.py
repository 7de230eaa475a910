"""An experiment as it runs in another process, and all that it has found so far."""

from functools import partial

from pygame import FRect

from game.errors import UserError
from game.lab.experiments.conductor import Conductor
from game.lab.experiments.design import Request
from game.lab.experiments.findings import Plot, Table, table_of
from game.ui import keys, style
from game.ui.app import App
from game.ui.canvas import CENTRE, Canvas
from game.ui.experiments.chart import draw_plot
from game.ui.experiments.sheet import draw_table, pages_of
from game.ui.keys import Hint
from game.ui.lab.still import Still
from game.ui.scene import Page
from game.ui.style import GAP, PAD
from game.ui.text import clock_time
from game.ui.widgets.form import Form
from game.ui.widgets.list_box import ListBox, Row

_LIST = Page.body.move_to(size=(300, 412))
_NOTE = FRect(_LIST.left, _LIST.bottom + GAP, _LIST.width, Page.body.bottom - _LIST.bottom + PAD)
_BOARD = FRect(_LIST.right + PAD, _LIST.top, Page.body.right - _LIST.right - PAD, Page.body.h + PAD)
_TRACK = FRect(_BOARD.left, _BOARD.top - 20, _BOARD.width, 6)


class Running(Page):
    frame_rate = 30  # which leaves more of the processor to the experiment

    def __init__(self, app: App, request: Request) -> None:
        super().__init__(app)
        self.title = f"Experiment: {request.name}"
        self._conductor = Conductor(request)
        app.backstage.lab.callback(self._conductor.close)
        self._pages: dict[str, Table | Plot] = {}  # by title
        self._list: ListBox[str] | None = None
        self._still, self._seconds, self._is_over = Still(_BOARD), 0.0, False

    def hints(self) -> list[Hint]:
        turning = [Hint("Up / Down", "choose a table or a plot")] if len(self._pages) > 1 else []
        return [
            *turning,
            keys.BACK.hint("back" if self._is_over else "stop, and keep what is done"),
        ]

    def build(self, form: Form) -> None:
        if self._list:
            form.add(self._list, focused=True)
        super().build(form)

    def back(self) -> None:
        self.app.backstage.lab.close()
        super().back()

    def update(self, seconds: float) -> None:
        if self._is_over:
            return
        conductor, self._seconds = self._conductor, self._seconds + seconds
        self._is_over = conductor.has_ended
        if self._is_over and conductor.fault:
            self.back()
            raise UserError(conductor.fault)
        self._gather()
        stage, share, _ = conductor.progress
        self.subtitle = f"{stage}: {share:.0%} of all, after {clock_time(self._seconds)}"
        if self._is_over:
            self.subtitle = f"Its plots and runs are in {conductor.results.request.folder}"

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if not self._is_over:
            canvas.bar(_TRACK, self._conductor.progress.share, style.RED)
        departures = "; ".join(self._conductor.results.protocol.departures)
        note = f"Changed from the paper ({departures})." if departures else "The paper's sizes."
        canvas.paragraph(note, _NOTE, style.TINY, style.MUTED)
        if not self._list:
            canvas.box(_LIST)
            canvas.box(_BOARD)
            words = "Tables and plots appear here as they are ready."
            canvas.text(words, _BOARD.center, style.BODY, style.MUTED, CENTRE)
        elif isinstance(page := self._pages[self._list.chosen], Table):
            draw_table(canvas, _BOARD, page)
        else:
            self._still.draw(canvas, page, partial(draw_plot, canvas, _BOARD, page))

    def _gather(self) -> None:
        results, sketch = self._conductor.results, self._conductor.sketch
        tables = [table_of(results.rows)] * bool(results.rows) + results.tables
        pages: list[Table | Plot] = [sketch] if sketch and not self._is_over else []
        pages += [page for table in tables for page in pages_of(table, _BOARD)]
        pages += results.plots
        earlier, self._pages = list(self._pages), {page.title: page for page in pages}
        if (titles := list(self._pages)) != earlier and titles:
            chosen = self._list.chosen if self._list else None
            rows = [_row_for(page) for page in self._pages.values()]
            index = titles.index(chosen) if chosen in titles else 0
            self._list = ListBox(_LIST, "Findings", rows, index)
            self.app.rebuild()


def _row_for(page: Table | Plot) -> Row[str]:
    return Row(page.title, page.title.partition(":")[0], "table" * isinstance(page, Table))
