"""The hall's list: which bots it shows, in what order, and which is chosen."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Generic, TypeVar

from pygame import FRect

from game.modes.registry import MODES
from game.ui import keys
from game.ui.hall.exhibits import Collection, Exhibit
from game.ui.terms import Term
from game.ui.widgets.list_box import ListBox, Row

T = TypeVar("T")

_ORDERS = {order: f"Order: {order}" for order in ("newest", "name", "rating")}


class LiveRows(Sequence[Row[T]], Generic[T]):
    """Rows that are worded only as they are shown."""

    def __init__(self, values: Sequence[T], word: Callable[[T], Row[T]]) -> None:
        self._values, self._word = values, word

    def __len__(self) -> int:
        return len(self._values)

    def __getitem__(self, index: Any) -> Any:
        return self._word(self._values[index])


class Catalogue:
    box: ListBox[Exhibit]

    def __init__(self, area: FRect) -> None:
        self._area, self.collection = area, Collection()
        modes = {None: "Mode: all"} | {name: f"Mode: {name}" for name in MODES}
        self.mode = Term("mode", keys.NEXT_MODE, modes)
        self.order = Term("order", keys.letter("O"), _ORDERS)
        self._shown: list[Exhibit] = []
        self._wanted: Path | None = None

    @property
    def chosen(self) -> Exhibit:
        return self.box.chosen

    def turn_to(self, path: Path) -> None:
        """At the next `refresh`."""
        self._wanted = path

    def refresh(self) -> None:
        self.collection.refresh()
        shown = self._arranged()
        if self._wanted and self._wanted not in (each.path for each in shown):
            while self.mode.value:
                self.mode.step()
            shown = self._arranged()
        if shown != self._shown or self._wanted:
            rows, index = LiveRows(shown, self._row), self._place_in(shown)
            self.box = ListBox(self._area, f"{len(shown):,} bots", rows, index)
            self._shown, self._wanted = shown, None

    def read_on(self) -> bool:
        """Returns whether the list is due a `refresh`."""
        return self.collection.read_on() and self.order.value == "rating"

    def _place_in(self, shown: list[Exhibit]) -> int:
        """Of the bot that is wanted or chosen, or if that has gone, of its neighbour."""
        if not self._shown:
            return 0
        paths, wanted = [each.path for each in shown], self._wanted or self.chosen.path
        if wanted in paths:
            return paths.index(wanted)
        return 0 if self.chosen in self.collection.exhibits else self._shown.index(self.chosen)

    def _arranged(self) -> list[Exhibit]:
        shown = self.collection.exhibits
        if self.mode.value:
            shown = [each for each in shown if each.mode.name == self.mode.value]
        if self.order.value == "name":
            return sorted(shown, key=lambda each: each.name.casefold())
        return self.collection.by_rating(shown) if self.order.value == "rating" else shown

    def _row(self, exhibit: Exhibit) -> Row[Exhibit]:
        if not exhibit.fingerprint:
            return Row(exhibit, exhibit.name, exhibit.kind)
        rating = self.collection.rating_of(exhibit)
        rated = "" if rating is None else f" · {rating:.0f}"
        return Row(exhibit, exhibit.name, f"{exhibit.mode.name} {exhibit.kind}{rated}")
