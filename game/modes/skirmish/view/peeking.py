"""Looking into an enemy's brain, which shows what the fog hides and so costs the rating."""

from collections.abc import Sequence

from game.modes.skirmish.seats import Seat
from game.ui.banners import Banners
from game.ui.difficulty.forfeit import PEEKING
from game.ui.series import Series


class Peeking:
    def __init__(self, series: Series, seats: Sequence[Seat], banners: Banners) -> None:
        self._series, self._seats, self._banners = series, seats, banners

    def costs(self, seat: int) -> bool:
        return self._series.is_rated and self._seats[seat].team != self._seats[0].team

    def allows(self, seat: int) -> bool:
        return not self.costs(seat) or PEEKING.is_accepted(self._series, self._banners)
