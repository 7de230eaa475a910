"""Where the window puts the files that are meant for other people."""

from itertools import chain, count
from pathlib import Path

from game.store.files import exists, home
from game.store.names import key_of


def export_path(name: str, suffix: str) -> Path:
    """A place that holds no file yet."""
    folder, stem = home() / "exports", f"redqueen-{key_of(name)}"
    stems = chain([stem], (f"{stem}-{number}" for number in count(2)))
    return next(path for each in stems if not exists(path := folder / f"{each}{suffix}"))
