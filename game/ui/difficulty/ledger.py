"""The career that a game is played on, and keeping it on disk."""

from ai.difficulty.career import Career
from game.errors import UserError
from game.modes.challenge import Traits
from game.modes.mode import Mode
from game.store.careers import add_to_model, load_career, save_career
from game.store.rosters import Kit


class Ledger:
    """It outlasts retries, so that damage is reported only once."""

    def __init__(self, player: str | None, mode: Mode) -> None:
        """A bot that is watched is no `player`: its career lasts only as long as the game."""
        self._player, self._mode = player, mode
        self._career: Career[Kit] = Career()
        self._unreported: UserError | None = None
        self.is_damaged = False

    def read(self) -> Career[Kit]:
        """Before each match, since another window may have played or reset it."""
        if self._player and not self.is_damaged:
            try:
                self._career = load_career(self._player, self._mode)
            except UserError as error:
                self._unreported, self.is_damaged = error, True
        return self._career

    def keep(self, career: Career[Kit]) -> None:
        """Add its latest match to the file, if that is new. Each fault is raised once."""
        if error := self._unreported:
            self._unreported = None
            raise UserError(f"{error} Until then, matches are unrated.")
        before, self._career = self._career, career
        if self._player and career is not before:
            heirs = (each for each in career.gained if each not in before.gained)
            stored = load_career(self._player, self._mode)
            save_career(self._player, self._mode, stored.after(career.bouts[-1], heirs))

    def keep_traits(self, traits: Traits) -> None:
        """Add how a match was played to the model of the player."""
        if self._player and not self.is_damaged:
            add_to_model(self._player, self._mode, traits)
