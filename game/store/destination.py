"""Where a champion will be saved: checked before the training, and settled after it."""

from dataclasses import replace
from itertools import chain, count
from pathlib import Path

from game.errors import UserError
from game.modes.bot import Bot
from game.modes.mode import Mode
from game.store.bot_files import encode_bot
from game.store.bots import is_taken, path_for_new_bot, save_bot, tidy_name, unused_name
from game.store.files import check_writable, write_atomically


class Destination:
    """`champion.json` in a folder, or with no folder, a name among the player's own bots."""

    def __init__(self, mode: Mode, name: str | None, folder: Path | None) -> None:
        self._mode, self._folder = mode, folder
        self._stem = f"{mode.name} trainee" if name is None else tidy_name(name)
        self.name = unused_name(self._stem) if name is None and not folder else self._stem
        check_writable(folder or path_for_new_bot(self.name).parent)
        if folder and (folder / "champion.json").exists():
            raise UserError(f"{folder} already holds a champion. Choose another folder.")

    def save(self, champion: Bot) -> Path:
        """If another run has taken the place meanwhile, this one takes a numbered one."""
        if not self._folder:
            self.name = unused_name(self._stem) if is_taken(self.name) else self.name
            return save_bot(replace(champion, name=self.name), self._mode)
        names = chain(["champion.json"], (f"champion-{number}.json" for number in count(2)))
        path = next(path for name in names if not (path := self._folder / name).exists())
        write_atomically(path, encode_bot(champion, self._mode))
        return path
