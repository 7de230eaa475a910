"""The lab's column of live charts."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.lab.methods import Method
from game.lab.shares import shares_over
from game.store.history import Generation, course_of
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
_PARAMETER_ROWS = 4

_Chart = tuple[FRect, Callable[[Canvas, FRect, Sequence[Generation]], None]]


class Charts:
    def __init__(self, area: FRect, method: Method) -> None:
        fitness = area.move_to(height=146)
        rest = FRect(area.left, fitness.bottom + TIGHT, area.width, area.h - fitness.h - TIGHT)
        self._charts: list[_Chart] = [(fitness, partial(draw_measure, "Fitness"))]
        self._charts += (
            [(rest, _draw_parameters)] if method == Method.PARAMS else _breeding(rest, method)
        )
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


def _breeding(area: FRect, method: Method) -> list[_Chart]:
    size = FRect(area.topleft, ((area.width - TIGHT) / 2, 108))
    species = area.move_to(top=size.bottom + TIGHT)
    species.height = (area.bottom - species.top - TIGHT) / 2
    kinds = Stream("Species, by commonest leaf" if method.breeds_trees else "Species")
    usage = Stream("Nodes in use" if method.breeds_trees else "Senses and neurons in use")
    return [
        (size, partial(draw_measure, "Size")),
        (size.move_to(right=area.right), partial(draw_measure, "Variety")),
        (species, partial(_draw_stream, kinds, "species")),
        (species.move_to(bottom=area.bottom), partial(_draw_stream, usage, "node_usage")),
    ]


def _draw_parameters(canvas: Canvas, area: FRect, rows: Sequence[Generation]) -> None:
    """Each one's band of values narrows as it converges. The report has any that do not fit."""
    names = list(rows[-1].parameters if rows else ())[: 2 * _PARAMETER_ROWS]
    columns = 1 + (len(names) > _PARAMETER_ROWS)
    width, height = (area.width + TIGHT) / columns, (area.height + TIGHT) / _PARAMETER_ROWS
    for index, name in enumerate(names):
        down, across = divmod(index, columns)
        box = FRect(area.x + across * width, area.y + down * height, width - TIGHT, height - TIGHT)
        generations, (low, mean, high, best) = course_of(name, rows)
        draw_pair(canvas, box, name, generations, {"best": best, "mean": mean}, (low, high))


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
