"""A ladder being played by other processes, and its result."""

import os
from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Event, FRect

from game.errors import UserError
from game.lab.ladder.entries import Entry
from game.lab.ladder.plan import Bout, Plan, Record, plan_ladder, play_bout
from game.lab.ladder.table import Ratings, Table
from game.modes.mode import Mode
from game.store.exports import export_path
from game.store.files import write_new
from game.store.standings import Standing, keep_standings
from game.ui import keys, style
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.hall.cross_table import CrossTable
from game.ui.hall.errand import Awaiting, Errand
from game.ui.keys import Hint
from game.ui.scene import Page
from game.ui.scenes.help import MODE_BUTTON
from game.ui.scenes.notice import Notice
from game.ui.widgets.buttons import Button
from game.ui.widgets.form import Form

_BOARD = FRect(Page.body.x, Page.body.y - style.WIDE, Page.body.w, Page.body.h + style.WIDE + 6)
_CSV, _FAULTS = keys.letter("C"), keys.letter("F")
_FAULTS_A_PAGE = 4
_SCROLLS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
    pygame.K_PAGEUP: (-10, -10),
    pygame.K_PAGEDOWN: (10, 10),
}


class Ladder(Awaiting, Page):
    subtitle = "Loading the bots and the simulation. A mode's first time takes half a minute."

    def __init__(self, app: App, mode: Mode, entries: Sequence[Entry], games: int) -> None:
        super().__init__(app)
        self.title, self._mode = f"Ladder: {mode.name}", mode
        self._board: CrossTable | None = None
        self._csv = b""
        self._faults: list[str] = []
        self._played = self._bouts = 0
        self._errand = Errand(os.cpu_count() or 1)
        self._errand.post(partial(plan_ladder, mode.name, entries, games=games), self._begin)

    def hints(self) -> list[Hint]:
        scrolling = [Hint("Arrows", "scroll")] if self._board and self._board.scrolls else []
        saving = [_CSV.hint("save as CSV")] if self._csv else []
        return [*scrolling, *saving, keys.BACK.hint("back" if self._csv else "stop")]

    def build(self, form: Form) -> None:
        if self._faults:
            area = MODE_BUTTON.move(-MODE_BUTTON.width - style.PAD, 0)
            form.add(Button(area, f"Problems: {len(self._faults)}", _FAULTS, self._show_faults))
        if self._csv:
            form.add(Button(MODE_BUTTON, "Save as CSV", _CSV, self._save))
        super().build(form)

    def handle(self, event: Event) -> None:
        if self._board and event.type == pygame.KEYDOWN and event.key in _SCROLLS:
            self._board.scroll(*_SCROLLS[event.key])
        elif self._board and event.type == pygame.MOUSEWHEEL:
            self._board.scroll(event.x, -event.y)

    def update(self, seconds: float) -> None:
        try:
            self._errand.update()
        except UserError:
            if not self._csv:
                self.app.pop()
            raise

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.box(_BOARD)
        if self._board:
            self._board.draw(canvas)
        if not self._csv:
            track = FRect(_BOARD.x, _BOARD.top - 12, _BOARD.w, 6)
            canvas.bar(track, self._played / max(self._bouts, 1), style.RED)

    def _begin(self, plan: Plan) -> None:
        table, bouts = Table(plan), plan.bouts()
        self._board, self._bouts = CrossTable(table, _BOARD), len(bouts)
        self._faults = [*(f"Left out: {fault}" for fault in plan.broken.values()), *plan.notices]
        self.subtitle = f"Playing {plan.games} games a pair."
        for bout in bouts:
            self._errand.post(partial(play_bout, bout), partial(self._note, table, bout))
        self.app.rebuild()

    def _note(self, table: Table, bout: Bout, record: Record) -> None:
        table.add(bout, record)
        self._played += 1
        if self._played == self._bouts:
            self._errand.post(table.ratings, partial(self._finish, table))

    def _finish(self, table: Table, ratings: Ratings) -> None:
        assert self._board
        self._errand.stop()
        self._board.rank(ratings)
        self._csv = table.as_csv(ratings)
        self.subtitle = (
            f"{next(iter(ratings)).label[:40]} comes first, over {table.plan.games} games a pair. "
            "Cells are the row's wins, draws and losses."
        )
        self.app.rebuild()
        latest = {one.fingerprint: Standing(it, *table.total(one)) for one, it in ratings.items()}
        keep_standings(self._mode, latest)

    def _show_faults(self) -> None:
        for first in reversed(range(0, len(self._faults), _FAULTS_A_PAGE)):
            self.app.push(
                Notice(self.app, " ".join(self._faults[first : first + _FAULTS_A_PAGE]), "Problems")
            )

    def _save(self) -> None:
        write_new(path := export_path(f"{self._mode.name} ladder", ".csv"), self._csv)
        self.app.push(Notice(self.app, f"The table is in {path}", "Saved"))
