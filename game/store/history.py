"""`history.csv`: a line for each generation of a run. It is never all in memory."""

import csv
import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path

import msgspec

from ai.evolve.parameter_space import Spread
from ai.evolve.statistics import Statistics

_MOST_SAMPLES = 400
_COUNTS = ("node_usage", "species")  # written as `name=3;other=1`


class Generation(Statistics, frozen=True):
    species: dict[str, int]
    evaluations: int  # this and the next are totals so far
    game_seconds: float
    parameters: dict[str, Spread] = msgspec.field(default_factory=dict)  # where they are tuned


class Sample:
    """Enough of a history to chart: evenly spread generations, and always the latest."""

    def __init__(self, rows: Iterable[Generation] = ()) -> None:
        self.rows: list[Generation] = []
        self._stride = 1
        self.extend(rows)

    def extend(self, rows: Iterable[Generation]) -> None:
        kept = self.rows.copy()  # another thread may be drawing the old list
        for row in rows:
            if kept and not self._is_due(kept[-1]):
                kept.pop()
            if len(kept) >= _MOST_SAMPLES:
                self._stride *= 2
                kept = list(filter(self._is_due, kept))
            kept.append(row)
        self.rows = kept

    def _is_due(self, row: Generation) -> bool:
        return (row.generation - 1) % self._stride == 0


def course_of(name: str, rows: Iterable[Generation]) -> tuple[list[int], list[list[float]]]:
    """The generations, and over them a line for each field of one parameter's `Spread`."""
    spreads = {row.generation: row.parameters[name] for row in rows if name in row.parameters}
    return list(spreads), [[it[at] for it in spreads.values()] for at in range(len(Spread._fields))]


def append_history(path: Path, rows: Iterable[Generation]) -> None:
    """Only a run that tunes parameters has their column, so the header comes with the first row."""
    with path.open("a", encoding="utf-8", newline="") as file:
        for row in rows:
            cells = msgspec.structs.asdict(row)
            cells |= {name: _cell_of(cells[name]) for name in _COUNTS}
            if spreads := cells.pop("parameters"):
                cells["parameters"] = _cell_of({name: _joined(it) for name, it in spreads.items()})
            writer = csv.DictWriter(file, cells)
            if not file.tell():
                writer.writeheader()
            writer.writerow(cells)
        file.flush()
        os.fsync(file.fileno())


def read_history(path: Path) -> Iterator[Generation]:
    """A line that is torn, or that another program has changed past reading, is left out."""
    with (
        suppress(OSError, csv.Error),
        path.open(encoding="utf-8-sig", errors="replace", newline="") as file,
    ):
        for cells in csv.DictReader(file, restval=""):
            with suppress(KeyError, ValueError):
                counts = {name: _counts_in(cells[name]) for name in _COUNTS}
                spreads = _counts_in(cells.get("parameters", "")).items()
                row = cells | counts | {"bloat": cells["bloat"] or None}
                row["parameters"] = {name: spread.split("/") for name, spread in spreads}
                yield msgspec.convert(row, Generation, strict=False)


def cut_history(path: Path, generations: int) -> None:
    """Drop what was written after the checkpoint of so many generations."""
    with path.open("a+b") as file:
        file.seek(0)
        end, last, is_whole = 0, 0, True
        for line in file:
            cell, comma, _ = line.partition(b",")
            number = int(cell) if cell.isdigit() else None
            is_torn = not line.endswith(b"\n") and not (comma and number and number > last)
            if is_torn or (number or 0) > generations:
                break
            end, last, is_whole = end + len(line), number or last, line.endswith(b"\n")
        file.truncate(end)
        file.write(b"" if is_whole else b"\r\n")  # an editor may have dropped the last line's end


def _joined(spread: Spread) -> str:
    return "/".join(f"{value:.6g}" for value in spread)


def _cell_of(counts: Mapping[str, object]) -> str:
    return ";".join(f"{name}={count}" for name, count in counts.items())


def _counts_in(cell: str) -> dict[str, str]:
    return dict(pair.split("=") for pair in cell.split(";") if pair)
