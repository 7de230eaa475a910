"""The career that a game is played on, and keeping it on disk."""

from ai.difficulty.career import Career
from game.errors import UserError
from game.modes.mode import Mode
from game.store.careers import load_career, save_career
from game.store.rosters import Kit


class Ledger:
    """It outlasts retries, so that the file is read, and any damage reported, only once."""

    def __init__(self, player: str | None, mode: Mode) -> None:
        """A bot that is watched is no `player`: its career lasts only as long as the game."""
        self._player, self._mode = player, mode
        self.career: Career[Kit] = Career()
        self._unreported: UserError | None = None
        if player:
            try:
                self.career = load_career(player, mode)
            except UserError as error:
                self._unreported = error
        self.is_damaged = self._unreported is not None

    def keep(self, career: Career[Kit]) -> None:
        """Save it if it has changed. Each fault with the file is raised once."""
        if error := self._unreported:
            self._unreported = None
            raise UserError(f"{error} Until then, matches are unrated.")
        if career is not self.career:
            self.career = career
            if self._player:
                save_career(self._player, self._mode, career)
