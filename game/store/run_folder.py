"""The folder of one training run: who may write in it, and its checkpoint."""

import shutil
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple, Self

import filelock
import msgspec

from ai.trees.printing import format_tree
from game.errors import UserError
from game.modes.bot import Bot
from game.modes.mode import Mode
from game.sim.level import Level, Place
from game.sim.level_text import format_level, parse_level
from game.store.bot_files import checked_bot
from game.store.files import check_format, check_writable, exists, home, write_atomically
from game.store.history import Generation, append_history, cut_history
from game.store.names import key_of
from game.store.recipes import Recipe, format_recipe, read_choices, recipe_of

FORMAT = 1
SETTINGS, HISTORY, CHECKPOINT = "settings.toml", "history.csv", "checkpoint.msgpack"
CHAMPION, REPORT = "champion.json", "report.html"

_MAX_BYTES = 1 << 30


class Cast(NamedTuple):
    """What a recipe's references meant when its run began. The files may have changed since."""

    bots: dict[str, Bot]
    levels: dict[str, Level]


class StoredCast(msgspec.Struct, frozen=True):
    bots: dict[str, tuple[Bot, str | None]]  # each without its tree, and then that as text
    levels: dict[str, tuple[str, dict[str, tuple[Place, ...]]]]  # text loses its marks' order

    @classmethod
    def of(cls, cast: Cast) -> Self:
        bots = {
            name: (
                replace(bot, tree=None, source=None),
                format_tree(bot.tree) if bot.tree else None,
            )
            for name, bot in cast.bots.items()
        }
        levels = cast.levels.items()
        return cls(bots, {name: (format_level(each), dict(each.marks)) for name, each in levels})

    def opened(self, path: Path, mode: Mode) -> Cast:
        return Cast(
            {name: checked_bot(path, *stored, mode) for name, stored in self.bots.items()},
            {name: _level_of(path, name, *stored) for name, stored in self.levels.items()},
        )


def _level_of(path: Path, name: str, text: str, order: dict[str, tuple[Place, ...]]) -> Level:
    level = parse_level(text, str(path), name)
    if any(sorted(level.marks.get(mark, ())) != sorted(order[mark]) for mark in order):
        raise UserError(f"{path} is damaged: the marks of {name} are not on its map.")
    return replace(level, marks=order)


class Crowning(msgspec.Struct, frozen=True):
    generations: int
    saved_as: str | None  # its name among the player's bots


class Checkpoint(msgspec.Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    recipe: Recipe  # with every default filled in
    cast: StoredCast
    title: str  # the champion's name
    is_among_bots: bool  # whether the champion joins the player's own
    generations: int = 0
    progress: bytes | None = None  # the training's own MessagePack
    crowning: Crowning | None = None  # the latest


class RunFolder:
    """Whoever has one is the only writer, until they `release` it or their process ends."""

    def __init__(self, path: Path) -> None:
        check_writable(path)
        self.path, self._lock = path, filelock.FileLock(path / ".lock", thread_local=False)
        try:
            self._lock.acquire(blocking=False)
        except filelock.Timeout:
            raise UserError(f"Another run is writing in {path}. Choose another folder.") from None
        except OSError as error:
            raise UserError(f"Cannot lock {path}: {error.strerror}. Choose another.") from None

    @classmethod
    def claim(cls, path: Path) -> Self:
        folder = cls(path)
        for name in (CHECKPOINT, CHAMPION, HISTORY, REPORT, SETTINGS):
            if exists(path / name):
                folder.release()
                what, mend = ("a run", "Add --resume, or c") if name == CHECKPOINT else (name, "C")
                raise UserError(f"{path} already holds {what}. {mend}hoose another folder.")
        return folder

    @classmethod
    def claim_at_home(cls, title: str) -> Self:
        check_writable(_runs())
        stem = f"run-{key_of(title)}"
        for name in chain([stem], (f"{stem}-{number}" for number in count(2))):
            with suppress(FileExistsError):
                (_runs() / name).mkdir()
                break
        return cls(_runs() / name)

    def release(self) -> None:
        self._lock.release()

    def read(self) -> Checkpoint:
        """Also clears away whatever a crash left after the checkpoint."""
        path = self.path / CHECKPOINT
        try:
            if path.stat().st_size > _MAX_BYTES:
                raise UserError(f"{path} is too large. The limit is {_MAX_BYTES >> 20} MB.")
            data = path.read_bytes()
            check_format(path, msgspec.msgpack.decode, data, FORMAT)
            checkpoint = msgspec.msgpack.decode(data, type=Checkpoint)
            cut_history(self.path / HISTORY, checkpoint.generations)
        except OSError as error:
            raise UserError(f"Cannot read {error.filename}: {error.strerror}.") from None
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            raise self.damage(error) from None
        for draft in self.path.glob(".saving-*"):
            shutil.rmtree(draft, ignore_errors=True)
        return checkpoint

    def damage(self, error: Exception) -> UserError:
        return UserError(
            f"{self.path / CHECKPOINT} is damaged: {error}. "
            f"To run it again from the start, give {self.path / SETTINGS} to --config."
        )

    def save(self, checkpoint: Checkpoint, rows: Iterable[Generation]) -> None:
        """The history goes first, so that it is never behind the checkpoint."""
        try:
            if checkpoint.progress:
                append_history(self.path / HISTORY, rows)
        except OSError as error:
            raise UserError(f"Cannot write {self.path / HISTORY}: {error.strerror}.") from None
        write_atomically(self.path / CHECKPOINT, msgspec.msgpack.encode(checkpoint))

    def save_settings(self, recipe: Recipe, usual: Recipe) -> None:
        note = "# This run's settings. Give the file to --config to run it again, or a variant.\n"
        write_atomically(self.path / SETTINGS, (note + format_recipe(recipe, usual)).encode())

    def save_champion(self, data: bytes, earlier: int) -> None:
        """Any other that is there is kept, under the number of its `earlier` generation."""
        path = self.path / CHAMPION
        if exists(path) and (old := path.read_bytes()) != data:
            suffixes = chain([""], (f"-{number}" for number in count(2)))
            copies = (self.path / f"champion-{earlier}{suffix}.json" for suffix in suffixes)
            write_atomically(next(copy for copy in copies if not exists(copy)), old)
        write_atomically(path, data)


class RunListing(NamedTuple):
    folder: Path
    recipe: Recipe


def list_runs() -> Iterator[RunListing]:
    """Those in the player's folder, the last to have been at work first."""
    for checkpoint in sorted(_runs().glob(f"*/{CHECKPOINT}"), key=_written, reverse=True):
        with suppress(UserError):
            folder = checkpoint.parent
            yield RunListing(folder, recipe_of(read_choices(folder / SETTINGS)))


def _written(path: Path) -> float:
    return path.stat().st_mtime


def _runs() -> Path:
    return home() / "runs"
