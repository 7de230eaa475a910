"""Importing the files that are dropped on the window."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from game.errors import UserError
from game.modes.registry import MODES
from game.store.bot_files import rules_notices
from game.store.keeping import adopt

_MOST_NAMED = 4


class Arrival(NamedTuple):
    names: list[str]  # of the bots that are now among the player's own
    news: str
    problems: list[str]


def import_files(paths: Sequence[Path]) -> Arrival:
    """One bad file stops no other."""
    added: list[str] = []
    known: list[str] = []
    problems = []
    for path in paths:
        try:
            if path.is_dir():
                raise UserError(
                    f"{path} is a folder. Drop its files to import them, or drop it on the "
                    "ladder's screen, under Champions, to have them play each other."
                )
            bot, is_new = adopt(path)
        except UserError as error:
            problems.append(str(error))
        else:
            (added if is_new else known).append(bot.name)
            problems += rules_notices(MODES[bot.bred_in], bot) if bot.bred_in else []
    news = [f"Added {_listed(added)} to your champions."] if added else []
    news += [f"You already have {_listed(known)}."] if known else []
    return Arrival(added + known, " ".join(news), problems)


def _listed(names: Sequence[str]) -> str:
    return ", ".join(names) if len(names) <= _MOST_NAMED else f"{len(names)} bots"
