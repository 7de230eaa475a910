"""Finding a level by what the user calls it, and keeping the player's own."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path

from game.errors import UserError, unknown_name
from game.modes.mode import Mode, Options
from game.modes.registry import MODES
from game.sim.level import Level
from game.sim.level_text import format_level, parse_level
from game.store.files import home, is_path, read_text, shipped, write_new
from game.store.names import MAX_NAME, key_of

# Keeps every file name clear of those that Windows reserves, such as "con".
_PREFIX = "level-"


def level_names(mode: Mode) -> list[str]:
    """The levels that ship with a mode, in the order in which to meet them."""
    return list(_shipped_levels(mode))


def find_level(mode: Mode, reference: str) -> Level:
    """A built-in or saved name, `random:SEED[:WIDTHxHEIGHT]`, or a file, checked for this mode."""
    return find_level_for_any([mode], reference)[0]


def find_levels(
    mode: Mode, references: Sequence[str] | None, options: Options = Options()
) -> tuple[Level, ...]:
    """Those named, or else all that ship with the mode and suit the options."""
    levels = [find_level(mode, reference) for reference in references or level_names(mode)]
    suited = tuple(level for level in levels if not mode.fault_in(level, options))
    if not suited or (references and len(suited) < len(levels)):
        unsuited = next(level for level in reversed(levels) if level not in suited)
        raise UserError(f"{unsuited.name} cannot be played. {mode.fault_in(unsuited, options)}")
    return suited


def find_level_for_any(modes: Sequence[Mode], reference: str) -> tuple[Level, list[Mode]]:
    """A level, and those of the modes that it suits. The first mode generates a random one."""
    name = reference.strip().casefold()
    known = {name: path for mode in modes for name, path in _shipped_levels(mode).items()}
    own = own_level_files()
    if name == "random" or name.startswith("random:"):
        level = _generate(modes[0], name)
    elif name in known or is_path(reference):
        level = read_level(known.get(name, Path(reference)))
    elif key_of(name) in own:
        level = read_level(own[key_of(name)])
    else:
        kind = f"{' or '.join(mode.name for mode in modes)} level"
        owners = " and ".join(mode.name for mode in MODES.values() if name in _shipped_levels(mode))
        complaint = unknown_name(kind, reference, [*known, *own, "random:SEED"])
        raise UserError(f"{name} is for {owners}. {complaint}" if owners else complaint)
    if suited := [mode for mode in modes if not mode.fault_in(level)]:
        return level, suited
    if len(faults := {mode.fault_in(level) for mode in modes}) == 1:
        raise UserError(f"{reference} cannot be played. {faults.pop()}")
    lines = (f"  {mode.name}: {mode.fault_in(level)}" for mode in modes)
    raise UserError("\n".join([f"{reference} cannot be played in any mode.", *lines]))


def read_level(path: Path) -> Level:
    return parse_level(read_text(path), str(path), path.stem)


def own_level_files() -> dict[str, Path]:
    """The player's saved levels, by the name that `find_level` takes."""
    paths = sorted((home() / "levels").glob("*.txt"))
    return {key_of(path.stem.removeprefix(_PREFIX)): path for path in paths}


def own_levels(mode: Mode) -> dict[str, Level]:
    """Those of the player's that can be read and that suit a mode."""
    levels = {}
    for name in sorted(own_level_files().keys() - _shipped_levels(mode).keys()):
        with suppress(UserError):
            levels[name] = find_level(mode, name)
    return levels


def save_level(level: Level, name: str) -> Path:
    """Keep a level among the player's own, under a name that no level has."""
    name = " ".join(name.split())
    # The marks would make it read as a file, a generated level or a comment.
    if not (key_of(name) and name.isprintable()) or len(name) > MAX_NAME or {*name} & {*"/\\.:;"}:
        raise UserError(
            f"A level's name has up to {MAX_NAME} characters, with a letter or a digit, "
            "and no slash, full stop, colon or semicolon."
        )
    if _is_taken(name):
        raise UserError(f"There is already a level called {name!r}. Choose another name.")
    path = home() / "levels" / f"{_PREFIX}{key_of(name)}.txt"
    write_new(path, format_level(replace(level, name=name)).encode())
    return path


def unused_level_name(stem: str) -> str:
    return next(name for number in count(1) if not _is_taken(name := f"{stem} {number}"))


def _is_taken(name: str) -> bool:
    built_in = (known for mode in MODES.values() for known in _shipped_levels(mode))
    return key_of(name) in ("random", *built_in, *own_level_files())


def _shipped_levels(mode: Mode) -> dict[str, Path]:
    paths = sorted((shipped("levels") / mode.name).glob("*.txt"))
    return {path.stem.partition("-")[2]: path for path in paths}  # after the ordering number


def _generate(mode: Mode, name: str) -> Level:
    parts = re.fullmatch(r"random:(\d{1,19})(?::(\d{1,9})[x×](\d{1,9}))?", name.replace(" ", ""))
    if not parts:
        raise UserError(f"{name[:60]!r} is no generated level. Write random:7 or random:7:64x64.")
    width, height = (int(parts[2]), int(parts[3])) if parts[2] else mode.default_size
    if width not in mode.sides or height not in mode.sides:
        raise UserError(f"{name}: each side must be {mode.sides[0]} to {mode.sides[-1]} tiles.")
    return mode.generate(int(parts[1]), width, height)
