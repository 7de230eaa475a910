"""Looking into an enemy's brain, which shows what the fog hides and so costs the rating."""

from collections.abc import Sequence

from game.modes.skirmish.seats import Seat
from game.ui import style
from game.ui.banners import Banners
from game.ui.series import Series

_WARNING = "Looking into an enemy's brain makes this match unrated. Do it again to look"
_TOPIC = "peeking"


class Peeking:
    def __init__(self, series: Series, seats: Sequence[Seat], banners: Banners) -> None:
        self._series, self._seats, self._banners = series, seats, banners

    def costs(self, seat: int) -> bool:
        return self._series.is_rated and self._seats[seat].team != self._seats[0].team

    def allows(self, seat: int) -> bool:
        """One slip of a finger draws only a warning."""
        if not self.costs(seat):
            return True
        if is_meant := self._banners.is_saying(_TOPIC):
            self._banners.hush(_TOPIC)
            self._series.session.direction.spoil("you looked into an enemy's brain")
        else:
            self._banners.say(_TOPIC, _WARNING, style.GOLD)
        return is_meant
