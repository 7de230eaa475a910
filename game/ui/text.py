"""Setting plain text in the game's one typeface. Sizes and widths here are in pixels."""

from bisect import bisect_right
from functools import cache, lru_cache
from importlib.resources import files

from pygame import Font, Surface

from game.ui.cache import cached_surface
from game.ui.style import Colour

_LONGEST_LINE = 300  # characters; more than any line has room for


@lru_cache(maxsize=32)
def font(size: int, bold: bool) -> Font:
    return _open(size, bold)


def zoomed_font(size: int) -> Font:
    """For use at once. All sizes share it, because a new font takes 4 ms over its first letter."""
    typeface = _zooming_font()
    if typeface.point_size != size:
        typeface.point_size = size
    return typeface


@cache
def _zooming_font() -> Font:
    return _open(12, bold=False)


def _open(size: int, bold: bool) -> Font:
    name = f"NotoSans-{'Bold' if bold else 'Regular'}.ttf"
    return Font(str(files("pygame_gui.data") / name), size)


@cached_surface
def lettering(words: str, typeface: Font, colour: Colour) -> Surface:
    return typeface.render(words, True, colour)


@lru_cache(maxsize=1024)
def elide(words: str, typeface: Font, width: int) -> str:
    """One printable line that fits, ending in an ellipsis if it had to be cut."""
    words = _printable(words[:_LONGEST_LINE])
    if typeface.size(words)[0] <= width:
        return words
    return words[: _fitting(words, typeface, width - typeface.size("…")[0])].rstrip() + "…"


@lru_cache(maxsize=128)
def wrap(words: str, typeface: Font, width: int, most_lines: int) -> tuple[str, ...]:
    """Break at spaces where there are any. What the last line has no room for is elided."""
    lines: list[str] = []
    rest = " ".join(_printable(words).split())
    while len(lines) < most_lines - 1 and (cut := _fitting(rest, typeface, width)) < len(rest):
        if (space := rest.rfind(" ", 0, cut + 1)) > 0:
            cut = space
        lines.append(rest[:cut])
        rest = rest[cut:].lstrip()
    return (*lines, elide(rest, typeface, width))


def titled(name: str) -> str:
    """With a capital, or in capitals if it is a set of initials."""
    return name.upper() if len(name) <= 3 else name.title()


def clock_time(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(int(seconds), 60))


def _fitting(words: str, typeface: Font, width: int) -> int:
    """How many of the first characters fit."""
    ends = range(1, min(len(words), _LONGEST_LINE) + 1)
    return bisect_right(ends, width, key=lambda end: typeface.size(words[:end])[0])


def _printable(words: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in words)
