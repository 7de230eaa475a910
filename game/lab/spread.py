"""Several runs' curves, and how far apart they lie."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.store.history import Generation, Sample, read_history
from game.store.run_folder import HISTORY

_MOST_POINTS = 200


class Curve(NamedTuple):
    generations: Sequence[int]
    values: Sequence[float]


class Spread(NamedTuple):
    generations: NDArray[Any]
    low: NDArray[Any]
    mean: NDArray[Any]
    high: NDArray[Any]


def history_in(folder: Path) -> list[Generation]:
    return Sample(read_history(folder / HISTORY)).rows


def spread_of(curves: Sequence[Curve]) -> Spread | None:
    """As far as two runs reach. At each generation it takes in those that got so far."""
    if len(curves) < 2:
        return None
    last = sorted(curve.generations[-1] for curve in curves)[-2]
    generations = np.linspace(1, last, min(last, _MOST_POINTS))
    table = np.array([np.interp(generations, *curve, right=np.nan) for curve in curves])
    return Spread(generations, np.nanmin(table, 0), np.nanmean(table, 0), np.nanmax(table, 0))
