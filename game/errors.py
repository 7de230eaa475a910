"""Mistakes that the player can mend, as opposed to bugs."""

from collections.abc import Iterable
from difflib import get_close_matches


class UserError(Exception):
    """Its message says what is wrong, where, and how to mend it. No traceback is shown."""


def unknown_name(kind: str, name: str, known: Iterable[str]) -> str:
    """A sentence that lists the known names nearest to `name`, or all of them if none is near."""
    names = list(dict.fromkeys(known))
    complaint = f"There is no {kind} called {name[:60]!r}."
    if near := get_close_matches(name[:60].casefold(), names, n=3):
        return f"{complaint} Did you mean {' or '.join(near)}?"
    return f"{complaint} Choose from: {', '.join(names)}."
