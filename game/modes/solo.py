"""Modes that take one bot, and so have no opponent to choose, rate or evolve."""

from game.errors import UserError
from game.modes.bot import Bot
from game.modes.mode import Mode

NOBODY = Bot("nobody", script="idle")  # fills the second side, which such a mode ignores


def refuse_if_solo(mode: Mode, lack: str) -> None:
    """`lack` says what it has none of, and what to do about that."""
    if mode.solo:
        raise UserError(f"{mode.name} takes one bot, so it has no {lack}")
