"""Dialogs that keep a view's level, or one of its bots, among the player's own."""

from dataclasses import replace

from game.modes.bot import Bot
from game.modes.mode import Mode
from game.sim.level import Level
from game.store.bots import save_bot, unused_name
from game.store.levels import save_level, unused_level_name
from game.ui.app import App
from game.ui.scene import Dialog
from game.ui.scenes.naming import Saving
from game.ui.scenes.notice import Notice


def keep_level(app: App, mode: Mode, level: Level, stem: str) -> Dialog:
    def keep(name: str) -> Dialog:
        return Notice(app, f"Its file is {save_level(level, name)}", title="Saved")

    about = f"It will be listed among the {mode.name} levels."
    return Saving(app, "Save the level", unused_level_name(stem), about, keep)


def keep_bot(app: App, mode: Mode, bot: Bot, stem: str) -> Dialog:
    def keep(name: str) -> Dialog:
        path = save_bot(replace(bot, name=name), mode)
        return Notice(app, f"It is listed under Champions. Its file is {path}", title="Saved")

    return Saving(app, "Save the bot", unused_name(stem), bot.about, keep)
