"""Looking after the player's own bots: adopting, renaming, deleting and restoring them."""

import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import msgspec

from game.errors import UserError, unknown_name
from game.modes.bot import Bot
from game.modes.mode import Mode
from game.store import bots
from game.store.bot_files import read_bot, read_header
from game.store.files import check_absent, exists, home, read_text, write_atomically
from game.store.names import MAX_NAME, key_of
from game.store.tree_files import is_tree_file

_DELETED = re.compile(r"(\d+)-(.+)", re.DOTALL)  # its turn, and the name that its file had


def own_file(reference: str) -> Path:
    """The file of one of the player's own bots, by its name or its path."""
    own = [each for each in bots.stored_bots() if each.is_own]
    for each in own:
        if each.path == Path(reference).absolute() or each.reference == reference:
            return each.path
    named = [each.path for each in own if bots.key_in(each.path) == key_of(reference)]
    if len(named) > 1:
        raise UserError(f"{' and '.join(map(str, named))} share that name. Give a whole path.")
    if named:
        return named[0]
    if bots.is_taken(reference):
        raise UserError(f"{reference} comes with the game. Only your own bots can be changed.")
    if not own:
        raise UserError(f"There is no bot called {reference[:60]!r}: you have none of your own.")
    raise UserError(unknown_name("bot of yours", reference, (each.reference for each in own)))


def read_newcomer(file: Path, mode: Mode) -> Bot:
    """`mode` is for a bare tree, which names none."""
    return bots.open_bot(file, mode) if is_tree_file(file) else read_bot(file, None)


def adopt(file: Path) -> tuple[Bot, bool]:
    """Import a file, under a numbered name if need be. It is not new if the same one is there."""
    mode = bots.mode_for(str(file.absolute()))
    bot = read_newcomer(file, mode)
    try:
        name = bots.tidy_name(bot.name)
    except UserError:
        name = key_of(bot.name)[:MAX_NAME] or "Guest"
    if twin := _twin_of(bot, name, mode):
        return twin, False
    bot = replace(bot, name=bots.unused_name(name) if bots.is_taken(name) else name)
    bots.save_bot(bot, mode)
    return bot, True


def rename(path: Path, name: str) -> Path:
    name = bots.tidy_name(name)
    if key_of(name) != bots.key_in(path):
        bots.path_for_new_bot(name)  # which refuses one that is taken
    target = path.with_stem(name) if is_tree_file(path) else bots.saved_path(name)
    if is_tree_file(path) and not (
        re.fullmatch(r"[\w -]+", name) and bots.key_in(target) == key_of(name)
    ):
        raise UserError(
            "A tree is named by its file, so use letters, digits, spaces and hyphens only, "
            "and do not begin with bot-."
        )
    if not is_tree_file(path):
        read_header(path)
        document = msgspec.json.decode(read_text(path)) | {"name": name}
    if target != path:
        _move(path, target)
    if not is_tree_file(path):
        try:
            write_atomically(target, msgspec.json.encode(document) + b"\n")
        except UserError:
            _move(target, path)
            raise
    return target


def delete(path: Path) -> Path:
    """Move a bot to where `restore` finds it."""
    turn = max(_deleted(), default=0) + 1
    _move(path, target := _bin() / f"{turn:04}-{path.name}")
    return target


def last_deleted() -> Path | None:
    deleted = _deleted()
    return deleted[max(deleted)] if deleted else None


def restore(name: str | None = None) -> Path:
    """Bring back the bot that was deleted last, or the last of this name."""
    places = {
        path: bots.saved_folder() / path.name.partition("-")[2]
        for _, path in sorted(_deleted().items(), reverse=True)
    }
    if not places:
        raise UserError("No bot has been deleted.")
    for path, place in places.items():
        if name is None or key_of(name) == bots.key_in(place):
            if any(bots.key_in(place) == bots.key_in(other) for other in _own_paths()):
                raise UserError(
                    f"Another bot is now called {bots.key_in(place)}. Rename it, and try again."
                )
            _move(path, place)
            return place
    raise UserError(unknown_name("deleted bot", str(name), map(bots.key_in, places.values())))


def _twin_of(bot: Bot, name: str, mode: Mode) -> Bot | None:
    """The same bot, under this name or a numbered one."""
    namesakes = re.compile(rf"{re.escape(key_of(name))}(-\d+)?")
    for path in (path for path in _own_paths() if namesakes.fullmatch(bots.key_in(path))):
        with suppress(UserError):
            other = bots.open_bot(path, mode)
            if (other.fingerprint, other.score) == (bot.fingerprint, bot.score):
                return other
    return None


def _own_paths() -> list[Path]:
    return [each.path for each in bots.stored_bots() if each.is_own]


def _bin() -> Path:
    return home() / "deleted"


def _deleted() -> dict[int, Path]:
    paths = _bin().glob("*") if exists(_bin()) else ()
    return {int(parts[1]): path for path in paths if (parts := _DELETED.fullmatch(path.name))}


def _move(path: Path, target: Path) -> None:
    try:
        if not (target.exists() and target.samefile(path)):  # as it is, where case is ignored
            check_absent(target)
        target.parent.mkdir(parents=True, exist_ok=True)
        path.rename(target)
    except OSError as error:
        raise UserError(f"Cannot move {path}: {error.strerror}. Nothing was changed.") from None
