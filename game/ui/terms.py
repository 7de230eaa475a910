"""The terms of a game that its set-up screen offers, besides the level and the bots."""

from collections.abc import Mapping
from typing import Any

from game.modes.registry import MODES
from game.store.bots import list_bots
from game.ui.keys import Key

_UNSKILLED = ("idle", "random", "fresh")


class Term:
    """One of `arrange`'s keywords, and the values that it steps through, each with its label."""

    def __init__(self, keyword: str, key: Key, labels: Mapping[Any, str]) -> None:
        self.keyword, self.key, self._labels = keyword, key, labels
        self.value = next(iter(labels))

    def describe(self) -> str:
        return self._labels[self.value]

    def step(self) -> None:
        values = list(self._labels)
        self.value = values[(values.index(self.value) + 1) % len(values)]


def bot_term(keyword: str, key: Key, mode_name: str, unset: str, title: str = "") -> Term:
    """A choice among a mode's bots, with the evolved ones first."""
    bots = sorted(list_bots(MODES[mode_name]), key=lambda bot: bot.source == "built-in")
    able = (bot for bot in bots if bot.source != "damaged" and bot.reference not in _UNSKILLED)
    names = {None: unset} | {bot.reference: bot.name for bot in able}
    title = title or keyword.title()
    return Term(keyword, key, {bot: f"{title}: {name}" for bot, name in names.items()})
