"""Keeping a view's level, or one of its bots, among the player's own."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from game.modes.bot import Bot
from game.modes.mode import Mode
from game.sim.level import Level
from game.store.bots import save_bot, unused_name
from game.store.levels import save_level, unused_level_name
from game.ui.app import App
from game.ui.scene import Dialog
from game.ui.scenes.naming import Saving
from game.ui.scenes.notice import Notice


class LevelDraft:
    """A level that is being drawn. `latest` gives it as it now is."""

    name = "the level"

    def __init__(self, mode: Mode, stem: str, latest: Callable[[], Level]) -> None:
        self._mode, self._stem, self._latest = mode, stem, latest
        self._kept = {latest()}
        self.path: Path | None = None  # where `save` put it

    @property
    def is_unsaved(self) -> bool:
        return self._latest() not in self._kept

    def is_overtaken(self) -> bool:
        """Never, since each save makes a new file."""
        return False

    def save(self) -> Path:
        self.path = self._save_as(unused_level_name(self._stem))
        return self.path

    def ask_for_name(self, app: App) -> Dialog:
        def keep(name: str) -> Dialog:
            return Notice(app, f"Its file is {self._save_as(name)}", title="Saved")

        about = f"It will be listed among the {self._mode.name} levels."
        return Saving(app, "Save the level", unused_level_name(self._stem), about, keep)

    def _save_as(self, name: str) -> Path:
        path = save_level(level := self._latest(), name)
        self._kept.add(level)
        return path


def keep_bot(app: App, mode: Mode, bot: Bot, stem: str) -> Dialog:
    def keep(name: str) -> Dialog:
        path = save_bot(replace(bot, name=name), mode)
        return Notice(app, f"It is listed under Champions. Its file is {path}", title="Saved")

    return Saving(app, "Save the bot", unused_name(stem), bot.about, keep)
