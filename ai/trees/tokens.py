"""Splitting a tree's text into tokens."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ai.trees.tree import Place, TreeError

MAX_CHARACTERS = 1 << 20

_TOKEN = re.compile(
    r"""(?P<comment>\#.*)
      | (?P<name>[^\W\d]\w*)
      | (?P<number>[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?(?![\w.]))
      | (?P<text>"(?:[^"\\]|\\.)*")
      | (?P<open>[\[(]) | (?P<close>[])]) | (?P<comma>,) | (?P<equals>=)
      | (?P<stray>[\w.+-]+|\S)""",
    re.VERBOSE,
)
_MENDS = {
    '"': "Close the quotation.",
    "'": 'Quote with ".',
    "/": "A comment starts with #.",
    "{": "Use [ and ].",
}


class Token(NamedTuple):
    kind: str  # a group of `_TOKEN`, or "end"
    text: str
    place: Place

    def __str__(self) -> str:
        return "the end of the file" if self.kind == "end" else repr(self.text[:60])


def check_length(text: str) -> None:
    if len(text) > MAX_CHARACTERS:
        raise TreeError(f"The text is too long. The limit is {MAX_CHARACTERS:,} characters.")


def tokens_of(text: str) -> Iterator[Token]:
    check_length(text)
    end = Place(1, 1)
    for number, line in enumerate(re.split(r"\r\n?|\n", text.removeprefix("\ufeff")), start=1):
        for found in _TOKEN.finditer(line):
            token = Token(str(found.lastgroup), found[0], Place(number, found.start() + 1))
            if token.kind == "stray":
                mend = _MENDS.get(token.text, "Remove or correct it.")
                raise TreeError(f"{token} is not a name or a number. {mend}", token.place)
            end = Place(number, found.end() + 1)
            yield token
    yield Token("end", "", end)
