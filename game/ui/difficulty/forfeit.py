"""What a person may do only at the cost of the match's rating."""

from typing import NamedTuple

from game.ui import style
from game.ui.banners import Banners
from game.ui.series import Series


class Forfeit(NamedTuple):
    warning: str
    reason: str  # as the end of "Unrated, because ..."

    def is_accepted(self, series: Series, banners: Banners) -> bool:
        """It must be asked for twice, so one slip of a finger draws only the warning."""
        if not series.is_rated:
            return True
        if is_meant := banners.is_saying(self.reason):
            banners.hush(self.reason)
            series.session.direction.spoil(self.reason)
        else:
            banners.say(self.reason, self.warning, style.GOLD)
        return is_meant


PEEKING = Forfeit(
    "Looking into an enemy's brain makes this match unrated. Do it again to look",
    "you looked into an enemy's brain",
)
