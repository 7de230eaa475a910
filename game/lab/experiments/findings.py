"""What an experiment finds, as plain data for the terminal, the files and the window."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

Figure = float | str | None  # None where the paper gives none, or ours is undefined
Points = list[tuple[float, float]]


class Row(NamedTuple):
    measure: str
    paper: Figure
    ours: Figure

    @property
    def cells(self) -> list[str]:
        return [self.measure, written(self.paper), written(self.ours)]


class Table(NamedTuple):
    title: str
    cells: list[list[str]]  # by row, the headings first


class Plot(NamedTuple):
    name: str  # of its file
    title: str
    across: str
    up: str
    lines: dict[str, Points]
    span: tuple[float, float] | None = None  # of the values to show, if not all


Finding = Row | Table | Plot


def figure(measure: str, paper: Figure, ours: float | None, decimals: int = 2) -> Row:
    return Row(measure, paper, None if ours is None else round(float(ours), decimals))


def claim(statement: str, holds: bool | np.bool) -> Row:
    """Something that the paper found, and whether it is so here."""
    return Row(statement, "yes", "yes" if holds else "no")


def written(value: Figure) -> str:
    return "–" if value is None else value if isinstance(value, str) else f"{value:z,g}"


def beside(ours: float, paper: float | None) -> str:
    """A table's cell, with the paper's figure in brackets."""
    return f"{ours:.0f}" if paper is None else f"{ours:.0f} ({paper:g})"


def mean_line(lines: Iterable[Sequence[tuple[float, float | None]]]) -> Points:
    """At each place, the mean of those that have a value there."""
    values: dict[float, list[float]] = {}
    for line in lines:
        for place, value in line:
            if value is not None:
                values.setdefault(place, []).append(value)
    return [(float(place), float(np.mean(values[place]))) for place in sorted(values)]


def table_of(rows: Iterable[Row]) -> Table:
    return Table(
        "Results: ours beside the paper's", [["Measure", "Paper", "Ours"], *(r.cells for r in rows)]
    )
