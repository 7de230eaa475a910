"""The lab's column of live charts."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.lab.shares import shares_over
from game.store.history import Generation
from game.ui.canvas import Canvas
from game.ui.lab.plots import Stream, draw_pair
from game.ui.lab.still import Still
from game.ui.style import TIGHT

_PAIRS = {
    "Fitness": {"best": "best_fitness", "mean": "mean_fitness"},
    "Size": {"best": "best_size", "mean": "mean_size"},
    "Variety": {"whole": "program_variety", "parts": "subtree_variety"},
}
_REST_SECONDS = 0.1  # between the drawings of two charts, so that no frame pays for them all


class Charts:
    def __init__(self, area: FRect, breeds_trees: bool) -> None:
        fitness = area.move_to(height=146)
        size = FRect(area.left, fitness.bottom + TIGHT, (area.width - TIGHT) / 2, 108)
        species = area.move_to(top=size.bottom + TIGHT)
        species.height = (area.bottom - species.top - TIGHT) / 2
        boxes = fitness, size, size.move_to(right=area.right)
        self._charts = [
            (box, partial(draw_measure, title)) for box, title in zip(boxes, _PAIRS, strict=True)
        ]
        kinds = Stream("Species, by commonest leaf" if breeds_trees else "Species")
        usage = Stream("Nodes in use" if breeds_trees else "Senses and neurons in use")
        self._charts += [
            (species, partial(_draw_stream, kinds, "species")),
            (species.move_to(bottom=area.bottom), partial(_draw_stream, usage, "node_usage")),
        ]
        self._stills = [Still(box) for box, _ in self._charts]
        self._rows: list[Sequence[Generation]] = [[] for _ in self._charts]
        self._rested = 0.0

    def update(self, seconds: float, rows: Sequence[Generation], haste: float = 1.0) -> None:
        """Bring the stalest chart up to date."""
        self._rested += seconds * haste
        stalest = min(range(len(self._rows)), key=lambda at: _last_of(self._rows[at]))
        if self._rested >= _REST_SECONDS and _last_of(self._rows[stalest]) != _last_of(rows):
            self._rows[stalest], self._rested = rows, 0.0

    def draw(self, canvas: Canvas) -> None:
        for (box, paint), still, rows in zip(self._charts, self._stills, self._rows, strict=True):
            still.draw(canvas, _last_of(rows), partial(paint, canvas, box, rows))


def _last_of(rows: Sequence[Generation]) -> int:
    return rows[-1].generation if rows else 0


def draw_measure(title: str, canvas: Canvas, box: FRect, rows: Sequence[Generation]) -> None:
    lines = {name: [getattr(row, field) for row in rows] for name, field in _PAIRS[title].items()}
    draw_pair(canvas, box, title, [row.generation for row in rows], lines)


def _draw_stream(
    stream: Stream, field: str, canvas: Canvas, box: FRect, rows: Sequence[Generation]
) -> None:
    rows = [*rows[: -1 : len(rows) // 60 + 1], *rows[-1:]]  # finer bands would not show
    bands = shares_over(rows, lambda row: getattr(row, field))
    stream.draw(canvas, box, [row.generation for row in rows], bands)
