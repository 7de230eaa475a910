"""Finding a bot by what the user calls it, and keeping the player's own."""

import re
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Literal, NamedTuple

from game.errors import UserError, unknown_name
from game.modes.bot import Bot, tree_bot
from game.modes.mode import Mode
from game.modes.registry import MODES
from game.store.bot_files import encode_bot, plays, read_bot, read_header
from game.store.careers import ME, load_model
from game.store.files import exists, home, is_path, read_text, shipped, write_atomically
from game.store.names import MAX_NAME, key_of
from game.store.settings import load_settings
from game.store.tree_files import SUFFIXES, is_tree_file, read_tree

# Keeps every file name clear of those that Windows reserves, such as "con".
_PREFIX = "bot-"
_FILE_MARKS = re.compile(r"[/\\]|\.json\Z", re.IGNORECASE)  # which no name may have
# These always mean the game's own bots. Other built-in bots give way to the player's.
_STANDARD = ("idle", "random", "veteran", "fresh")


class Listing(NamedTuple):
    reference: str  # what `find_bot` takes
    name: str
    about: str  # or what is wrong with it
    source: Literal["built-in", "shipped", "saved", "damaged"]


class Stored(NamedTuple):
    reference: str
    path: Path
    is_own: bool


def stored_bots() -> list[Stored]:
    """Every bot's file, unopened: the player's own from the newest, and then those that ship."""
    ours = {path.stem: path for mode in MODES.values() for path in _shipped_files(mode).values()}
    reserved = {*_STANDARD, *ours, "champion"}
    own = [
        Stored(str(path) if key in reserved or len(paths) > 1 or not key else key, path, True)
        for key, paths in _own_files().items()
        for path in paths
    ]
    own.sort(key=lambda each: -each.path.lstat().st_mtime_ns)
    return own + [Stored(name, path, False) for name, path in ours.items()]


def list_bots(mode: Mode) -> list[Listing]:
    """Every bot that can play a mode, and every saved one too damaged to tell."""
    files = _bot_files(mode)
    built_in = [Listing(name, name, bot.about, "built-in") for name, bot in mode.bots.items()]
    listings = [each for each in built_in if each.name in _STANDARD]
    for reference, path in files.items():
        try:
            listings += _listings_of(reference, path, mode)
        except UserError as error:
            listings.append(Listing(reference, reference, str(error), "damaged"))
    for key, paths in _own_files().items():
        for path in (path for path in paths if path != files.get(key) and _suits(path, mode)):
            fault = f"Another bot is called {key}. Rename this file, or give its whole path."
            listings.append(Listing(str(path), path.name, fault, "damaged"))
    return listings + [each for each in built_in if each.name not in (*_STANDARD, *files)]


def find_bot(mode: Mode, reference: str, to_play: bool = True) -> Bot:
    """A built-in name, a saved bot's name or a file, with an optional `@skill`.

    A tree that is only to be shown or converted may have foreign nodes.
    """
    parts = re.fullmatch(r"(.+)@([^@/\\]*)", reference, re.DOTALL)
    if not parts or reference.casefold().endswith((".json", *SUFFIXES)):
        return _find_unlimited(mode, reference, to_play)
    if not re.fullmatch(r"0?\.\d+|0\.?|1(\.0*)?", parts[2].strip()):
        raise UserError(f"In {reference!r}, the skill must be from 0 to 1, as in veteran@0.5.")
    bot = _find_unlimited(mode, parts[1], to_play)
    return replace(bot, skill=bot.skill * float(parts[2]))


def mode_for(reference: str) -> Mode:
    """The first mode that a bot can play, or failing that, the one that it seems meant for."""
    for mode in MODES.values():
        with suppress(UserError):
            find_bot(mode, reference)
            return mode
    path = _own_files().get(key_of(reference), [Path(reference)])[0]
    return likeliest_mode(path) if exists(path) else next(iter(MODES.values()))


def likeliest_mode(path: Path, usual: Mode | None = None) -> Mode:
    """The one that a file names, or whose leaves it names most. `usual` wins a tie."""
    modes = [usual, *MODES.values()] if usual else list(MODES.values())
    with suppress(UserError):
        if not is_tree_file(path):
            return MODES.get(read_header(path).mode, modes[0])
        words = set(re.findall(r"\w+", re.sub(r"#.*", "", read_text(path).casefold())))
        return max(modes, key=lambda mode: sum(leaf.casefold() in words for leaf in mode.leaves))
    return modes[0]


def open_bot(path: Path, mode: Mode, to_play: bool = True) -> Bot:
    if not is_tree_file(path):
        return read_bot(path, mode)
    name = "".join(filter(str.isprintable, path.stem))[:MAX_NAME]
    return tree_bot(name, read_tree(path, mode, to_play), path)


def save_bot(bot: Bot, mode: Mode) -> Path:
    """Keep a bot among the player's own, under a name that none of them has."""
    bot = replace(bot, name=tidy_name(bot.name))
    path = path_for_new_bot(bot.name)
    write_atomically(path, encode_bot(bot, mode))
    return path


def tidy_name(name: str) -> str:
    """A name without stray spaces, if it is one that a bot can have."""
    name = " ".join(name.split())
    ambiguous = "@" in name or _FILE_MARKS.search(name)
    if ambiguous or not key_of(name) or len(name) > MAX_NAME or not name.isprintable():
        raise UserError(
            f"A bot's name has up to {MAX_NAME} characters, with a letter or a digit, "
            "and no @, slash or .json."
        )
    return name


def path_for_new_bot(name: str) -> Path:
    if is_taken(name):
        raise UserError(f"There is already a bot called {name!r}. Choose another name.")
    return saved_path(name)


def saved_path(name: str) -> Path:
    return saved_folder() / f"{_PREFIX}{key_of(name)}.json"


def path_for_new_tree(stem: str) -> Path:
    """A free place among the player's own bots, for a `.bt` file that they can go on editing."""
    return saved_folder() / f"{key_of(unused_name(stem))}.bt"


def unused_name(stem: str) -> str:
    """The stem with the lowest number that makes it a new bot's name, as in "Nemesis 3"."""
    names = (f"{stem[: MAX_NAME - 6]} {number}" for number in count(1))
    taken = _taken_keys()
    return next(name for name in names if key_of(name) not in taken)


def is_taken(name: str) -> bool:
    return key_of(name) in _taken_keys()


def key_in(path: Path) -> str:
    """What a file among the player's own is called."""
    return key_of(path.stem.removeprefix(_PREFIX))


def _taken_keys() -> set[str]:
    ours = (key for mode in MODES.values() for key in (*mode.bots, *_shipped_files(mode)))
    return {*ours, *_own_files()}


def _listings_of(reference: str, path: Path, mode: Mode) -> list[Listing]:
    if is_tree_file(path):
        if not _suits(path, mode):
            return []
        bot = open_bot(path, mode)
        return [Listing(reference, bot.name, bot.about, "saved")]
    header = read_header(path)
    if path.parent == saved_folder():
        return [Listing(reference, header.name, header.origin, "saved")] * plays(header, mode)
    is_listed_twice = reference == f"{mode.name}-champion"  # also as plain `champion`
    return [] if is_listed_twice else [Listing(reference, reference, header.origin, "shipped")]


def _suits(path: Path, mode: Mode) -> bool:
    return likeliest_mode(path, mode).family == mode.family


def _find_unlimited(mode: Mode, reference: str, to_play: bool) -> Bot:
    known, key, path = _bot_files(mode), key_of(reference), Path(reference)
    if not (_FILE_MARKS.search(reference) or (is_tree_file(path) and exists(path))):
        if key in known:
            _check_unshared(key, known[key])
            return open_bot(known[key], mode, to_play)
        if key in mode.bots:
            return mode.bots[key]
        if key == ME:
            return load_model(load_settings().player, mode)
    if is_path(reference):
        return open_bot(path, mode, to_play)
    for other in MODES.values():
        if key in _shipped_files(other):
            mend = f"'redqueen bots list {mode.name}' shows those that play {mode.name}"
            raise UserError(f"{key} is for {other.family}. {mend}.")
    names = [*mode.bots, *known, *([] if mode.solo else [ME])]
    raise UserError(unknown_name("bot", reference, names))


def saved_folder() -> Path:
    return home() / "bots"


def _shipped_files(mode: Mode) -> dict[str, Path]:
    paths = {path.stem: path for path in sorted((shipped("saves") / mode.family).glob("*.json"))}
    champion = paths.get(f"{mode.name}-champion")  # a new mode has none until one is trained
    return {"champion": champion, **paths} if champion else paths


def _bot_files(mode: Mode) -> dict[str, Path]:
    own = {key: paths[0] for key, paths in _own_files().items() if key not in _STANDARD}
    for key in own.keys() & mode.bots.keys():  # a bot for another game hides none of this one's
        if not _suits(own[key], mode):
            del own[key]
    return own | _shipped_files(mode)


def _own_files() -> dict[str, list[Path]]:
    """By name. Two share one only if the player has put a file in the folder themselves."""
    found = defaultdict(list)
    for path in sorted(saved_folder().glob("*")) if exists(saved_folder()) else []:
        if is_tree_file(path) or path.suffix == ".json":
            found[key_in(path)].append(path)
    return dict(found)


def _check_unshared(key: str, path: Path) -> None:
    if len(sharers := _own_files().get(key, [])) > 1 and path in sharers:
        raise UserError(f"{' and '.join(map(str, sharers))} are both called {key}. Rename one.")
