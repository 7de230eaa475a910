"""Levels as plain text: settings, a legend and a map. docs/levels.md describes the format."""

import re
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from game.errors import UserError, unknown_name
from game.sim.level import KIND_NUMBERS, MAX_SIDE, Level

FORMAT = 1
# Add no letters: a level's own legend may have given one a meaning in either case.
LEGEND = {
    ".": "floor",
    "#": "wall",
    "~": "water",
    "%": "cover",
    "^": "hill",
    "=": "low wall",
    "$": "metal",
    "P": "start",
    "R": "rival",
    "H": "hive",
    "!": "turret",
    "&": "rover",
    "*": "flag",
    "1": "blue flag",
    "2": "orange flag",
    "(": "blue home",
    ")": "orange home",
    "@": "goal",
    "+": "guard",
    "?": "walker",
}
SYMBOLS = {meaning: symbol for symbol, meaning in LEGEND.items()}
_SETTINGS = ("format", "name", "about", "respawn")
_RESPAWNS = range(1, 301)
_LONGEST_SETTING = 200


class _LineError(Exception):
    """What is wrong with the line being read."""


def parse_level(text: str, source: str, default_name: str) -> Level:
    """Read a level. `source` names it in error messages."""
    settings: dict[str, str] = {}
    legend: dict[str, str] = {}
    rows: list[tuple[int, str]] = []
    section = ""
    number = 0
    try:
        for number, line in _meaningful_lines(text):
            if heading := re.fullmatch(r"\[\s*(\w+)\s*\]", line):
                section = _one_of("section", heading[1], ("legend", "map"))
            elif section == "map":
                rows.append((number, line))
                _check_shape(line, len(rows[0][1]), len(rows))
            elif section == "legend":
                _define(legend, *_legend_entry(line))
            else:
                _define(settings, *_setting(line))
        legend = _other_case(LEGEND | legend) | LEGEND | legend
        for number, row in rows:  # noqa: B007 - the handler below reports `number`
            _check_symbols(row, legend)
    except _LineError as error:
        raise UserError(f"{source}, line {number}: {error}") from None
    if not rows:
        raise UserError(f"{source} has no map. Add a line that says [map], then the rows of tiles.")
    name = settings.get("name") or _printable(default_name)
    level = _assemble(name, settings.get("about", ""), [row for _, row in rows], legend)
    return replace(level, respawn=int(settings.get("respawn", 0)) or None)


def format_level(level: Level) -> str:
    grid = np.array([SYMBOLS[kind] for kind in KIND_NUMBERS])[level.kinds]
    for mark, places in level.marks.items():
        for column, row in places:
            grid[row, column] = SYMBOLS[mark]
    lines = [f"format = {FORMAT}", f"name = {level.name}", f"about = {level.about}"]
    lines += [f"respawn = {level.respawn}"] * bool(level.respawn) + ["", "[legend]"]
    lines += [f"{symbol} = {meaning}" for symbol, meaning in LEGEND.items() if symbol in grid]
    return "\n".join([*lines, "", "[map]", *map("".join, grid), ""])


def _meaningful_lines(text: str) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(text.splitlines(), start=1):
        # A comment starts a line or follows a space, so a name may hold a semicolon.
        if content := re.split(r"(?:^|\s);", line, maxsplit=1)[0].strip():
            yield number, content


def _define(table: dict[str, str], key: str, value: str) -> None:
    if table.setdefault(key, value) != value:
        raise _LineError(f"{key} is already {table[key]!r}. Remove one of the two lines.")


def _other_case(legend: dict[str, str]) -> dict[str, str]:
    """A letter stands for the same in either case, unless the legend tells the two apart."""
    return {symbol.swapcase(): meaning for symbol, meaning in legend.items()}


def _one_of(kind: str, name: str, known: tuple[str, ...]) -> str:
    if name.casefold() not in known:
        raise _LineError(unknown_name(kind, name, known))
    return name.casefold()


def _setting(line: str) -> tuple[str, str]:
    key, equals, value = (part.strip() for part in line.partition("="))
    if not equals:
        raise _LineError("Expected a setting such as 'name = Crossroads'. Tiles go below [map].")
    key = _one_of("setting", key, _SETTINGS)
    if key == "format" and value != str(FORMAT):
        raise _LineError(
            f"This version of Red Queen reads level format {FORMAT}, not {value[:20]!r}. "
            "Update the game."
        )
    if key == "respawn" and value not in map(str, _RESPAWNS):
        raise _LineError(f"Give respawn in whole seconds, from {_RESPAWNS[0]} to {_RESPAWNS[-1]}.")
    if len(value) > _LONGEST_SETTING:
        raise _LineError(f"The {key} is too long. Keep it to {_LONGEST_SETTING} characters.")
    return key, _printable(value)


def _printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text)


def _legend_entry(line: str) -> tuple[str, str]:
    entry = re.fullmatch(r"(\S)\s*=\s*(.+)", line)
    if not entry:
        raise _LineError("Expected one symbol and its meaning, as in '# = wall', or else [map].")
    return entry[1], _one_of("kind of tile", " ".join(entry[2].split()), tuple(LEGEND.values()))


def _check_shape(row: str, width: int, height: int) -> None:
    if max(len(row), height) > MAX_SIDE:
        raise _LineError(f"The map is too large. The limit is {MAX_SIDE} × {MAX_SIDE} tiles.")
    if space := re.search(r"\s", row):
        raise _LineError(f"Tile {space.start() + 1} is a space. Write floor as '.'.")
    if len(row) != width:
        raise _LineError(
            f"This row has {len(row)} tiles and the first has {width}. Make them equal."
        )


def _check_symbols(row: str, legend: dict[str, str]) -> None:
    if strangers := set(row) - legend.keys():
        column = min(map(row.index, strangers))
        raise _LineError(
            f"Tile {column + 1} is {row[column]!r}, which is not in the legend. "
            f"Use one of {' '.join(LEGEND)}, or add it below [legend]."
        )


def _assemble(name: str, about: str, rows: list[str], legend: dict[str, str]) -> Level:
    meanings = list(dict.fromkeys([*KIND_NUMBERS, *LEGEND.values()]))
    codes = {ord(symbol): meanings.index(to) for symbol, to in legend.items() if len(symbol) == 1}
    grid = np.frombuffer("".join(rows).translate(codes).encode(), np.uint8).reshape(len(rows), -1)
    marks = {
        mark: tuple(map(tuple, np.argwhere(grid == code)[:, ::-1].tolist()))
        for code, mark in enumerate(meanings)
        if mark not in KIND_NUMBERS and code in grid
    }
    kinds = np.where(grid < len(KIND_NUMBERS), grid, KIND_NUMBERS["floor"]).astype(np.uint8)
    return Level(name, about, kinds, marks)
