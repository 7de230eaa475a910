"""The bands of a stream chart, for the report and for the window."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence

from game.store.history import Generation

_MOST_BANDS = 9


def shares_over(
    history: Sequence[Generation], counts_in: Callable[[Generation], Mapping[str, int]]
) -> dict[str, list[float]]:
    """The commonest names' shares in each generation, and then those of all the others."""
    rows, totals = list(map(counts_in, history)), Counter[str]()
    for row in rows:
        totals.update(row)
    totals.pop("others", None)
    sums = [sum(row.values()) or 1 for row in rows]
    bands = {
        name: [row.get(name, 0) / total for row, total in zip(rows, sums, strict=True)]
        for name, _ in totals.most_common(_MOST_BANDS)
    }
    rest = [1.0 - sum(column) for column in zip(*bands.values(), strict=True)]
    return bands | ({"others": rest} if any(share > 1e-9 for share in rest) else {})
