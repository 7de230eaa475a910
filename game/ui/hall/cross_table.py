"""A ladder's cross-table, which scrolls both ways."""

from pygame import FRect

from game.lab.ladder.table import Ratings, Table
from game.ui import style
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.style import GAP, PAD

_ROW, _NAMES, _RATING, _RECORD, _NARROWEST, _WIDEST = 34, 264, 64, 120, 78, 150


class CrossTable:
    def __init__(self, table: Table, area: FRect) -> None:
        self._table, self._area = table, area.inflate(-2 * GAP, -2 * GAP)
        self._order = table.plan.entrants
        self._ratings: Ratings = {}
        self._left = self._area.x + _NAMES + _RATING + _RECORD
        room, count = self._area.right - self._left, len(self._order)
        self._columns = range(min(int(room // _NARROWEST), count))
        self._rows = range(min(int(self._area.height // _ROW) - 1, count))
        self._width = min(room / len(self._columns), _WIDEST)

    @property
    def scrolls(self) -> bool:
        return len(self._columns) < len(self._order)

    def rank(self, ratings: Ratings) -> None:
        self._order, self._ratings = list(ratings), ratings

    def scroll(self, across: int, down: int) -> None:
        self._columns, self._rows = (
            self._moved(self._columns, across),
            self._moved(self._rows, down),
        )

    def draw(self, canvas: Canvas) -> None:
        x, y = self._area.x, self._area.y + _ROW / 2
        canvas.text("BOT", (x + 40, y), style.LABEL, style.MUTED)
        canvas.text("RATING", (x + _NAMES + _RATING, y), style.LABEL, style.MUTED, RIGHT)
        canvas.text("W–D–L", (self._left - PAD, y), style.LABEL, style.MUTED, RIGHT)
        for place, column in enumerate(self._columns):
            at, label = (self._left + (place + 0.5) * self._width, y), self._order[column].label
            canvas.text(
                f"{column + 1}  {label}", at, style.LABEL, style.MUTED, CENTRE, self._width - GAP
            )
        for place, row in enumerate(self._rows, start=1):
            self._draw_row(canvas, row, y + place * _ROW)

    def _draw_row(self, canvas: Canvas, row: int, y: float) -> None:
        one, x = self._order[row], self._area.x
        colour = style.GOLD if self._ratings and not row else style.TEXT
        canvas.text(str(row + 1), (x + 28, y), style.SMALL, style.MUTED, RIGHT)
        canvas.text(one.label, (x + 40, y), style.STRONG, colour, width=_NAMES - 40)
        if self._ratings:
            at = x + _NAMES + _RATING, y
            canvas.text(f"{self._ratings[one]:.1f}", at, style.STRONG, colour, RIGHT)
        total = str(self._table.total(one))
        canvas.text(total, (self._left - PAD, y), style.SMALL, style.MUTED, RIGHT, _RECORD - PAD)
        for place, column in enumerate(self._columns):
            cell = FRect(self._left + place * self._width, y - _ROW / 2, self._width, _ROW)
            if column == row:
                continue
            record = self._table.between(one, self._order[column])
            lead = 2 * record.share - 1 if sum(record) else 0.0
            hue = style.BLUE if lead > 0 else style.ORANGE
            canvas.fill(cell.inflate(-2, -2), style.mix(style.RAISED, hue, 0.4 * abs(lead)))
            if sum(record):
                canvas.text(str(record), cell.center, style.SMALL, align=CENTRE, width=cell.w)

    def _moved(self, shown: range, step: int) -> range:
        start = max(min(shown.start + step, len(self._order) - len(shown)), 0)
        return range(start, start + len(shown))
