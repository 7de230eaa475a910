"""Handing the team to a bot, which takes the match out of the ratings."""

from game.modes.ctf.console import Console
from game.modes.ctf.view.minds import Minds
from game.ui.banners import Banners
from game.ui.difficulty.forfeit import Forfeit
from game.ui.series import Series

_FORFEIT = Forfeit(
    "That puts a deputy in command, and makes this match unrated. Do it again to go on",
    "a deputy was in command",
)


class Deputy:
    def __init__(self, console: Console, minds: Minds, series: Series, banners: Banners) -> None:
        self._console, self._minds, self._series, self._banners = console, minds, series, banners

    @property
    def commands(self) -> bool:
        return bool(self._console.team.is_bot)

    def appoint(self) -> bool:
        """Over the whole team, until the person gives orders of their own. Returns if it was."""
        if is_accepted := _FORFEIT.is_accepted(self._series, self._banners):
            self._console.appoint_deputy(self._minds.tree_of(0))
            self._console.release(range(self._console.team.heads))
        return is_accepted

    def dismiss(self) -> None:
        self._console.appoint_deputy(None)

    def toggle(self) -> None:
        self.dismiss() if self.commands else self.appoint()
