"""A ladder's results: the cross-table, the ratings that fit it, and both as CSV."""

import csv
import io
from collections.abc import Mapping

import numpy as np

from ai.difficulty.challenge import fit_odds
from ai.difficulty.ratings import MIDDLING, POINTS
from game.lab.ladder.plan import Bout, Entrant, Plan, Record
from game.lab.rating import RIDGE

Ratings = Mapping[Entrant, float]  # in the order of their places

_FORMULA_MARKS = ("=", "+", "-", "@")


class Table:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self._records: dict[tuple[Entrant, Entrant], Record] = {}
        self._totals = dict.fromkeys(plan.entrants, Record())

    def add(self, bout: Bout, record: Record) -> None:
        pair = bout.first, bout.second
        self._records[pair] = self._records.get(pair, Record()).plus(record)
        if bout.first in self._totals and bout.second in self._totals:
            self._totals[bout.first] = self._totals[bout.first].plus(record)
            self._totals[bout.second] = self._totals[bout.second].plus(record.opposite)

    def between(self, one: Entrant, other: Entrant) -> Record:
        return self._records.get((one, other)) or self._records.get((other, one), Record()).opposite

    def total(self, entrant: Entrant) -> Record:
        """Against the other entrants."""
        return self._totals[entrant]

    def ratings(self) -> Ratings:
        """One Bradley-Terry fit to all the games, in which the anchors keep their ratings."""
        plan, pairs = self.plan, sorted(self._records)
        unknown = sorted(each for each in plan.entrants if each not in plan.anchors)
        columns = {each: column for column, each in enumerate([*plan.anchors, *unknown])}
        leads = np.zeros((len(pairs), len(columns)))
        for row, (first, second) in enumerate(pairs):
            leads[row, columns[first]], leads[row, columns[second]] = 1.0, -1.0
        odds = (np.array(list(plan.anchors.values())) - MIDDLING) / POINTS
        if unknown:
            fixed, free = np.hsplit(leads, [len(odds)])
            shares = [self._records[pair].share for pair in pairs]
            odds = np.append(odds, fit_odds(free, shares, RIDGE / plan.games, fixed @ odds))
        rated = {
            each: round(MIDDLING + POINTS * float(odds[columns[each]]), 1) for each in plan.entrants
        }
        return dict(sorted(rated.items(), key=self._place))

    def _place(self, rated: tuple[Entrant, float]) -> tuple[float, float, Entrant]:
        """The round robin decides it. The rating, which has other games in it too, breaks ties."""
        entrant, rating = rated
        return -self.total(entrant).share, -rating, entrant

    def as_csv(self, ratings: Ratings) -> bytes:
        """A cell is the points taken from a column's bot, as 3-0-1 would be read as a date."""
        text = io.StringIO()
        writer = csv.writer(text)
        labels = {each: _as_text(each.label) for each in ratings}
        writer.writerow(["bot", "rating", "wins", "draws", "losses", *labels.values()])
        for one, rating in ratings.items():
            records = (self.between(one, other) for other in ratings)
            points = (f"{each.wins + each.draws / 2:g}" if sum(each) else "" for each in records)
            writer.writerow([labels[one], rating, *self.total(one), *points])
        return text.getvalue().encode(errors="replace")


def _as_text(label: str) -> str:
    """A spreadsheet runs a cell that starts like a formula, and some split cells at a semicolon."""
    pieces = "".join(each if each.isprintable() else " " for each in label).split(";")
    return ";".join(
        f"'{each}" if each.lstrip(' "').startswith(_FORMULA_MARKS) else each for each in pieces
    )
