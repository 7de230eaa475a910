"""Telling whether two copies of the game would play a match alike."""

import hashlib
from importlib.metadata import version
from importlib.resources import files
from pathlib import Path

_PACKAGES = ("ai", "game.sim", "game.modes", "game.store", "game.lab", "game.levels", "game.saves")
_SUFFIXES = (".py", ".bt", ".xml", ".template", ".csv", ".txt", ".json", ".toml")


def edition() -> str:
    """The version, and a hash of the rules and their data as they now are on disk.

    It is the same for a wheel and a checkout, on any system. Screens have no part in it.
    """
    digest = hashlib.sha256()
    for package in _PACKAGES:
        root = Path(str(files(package)))
        for name in sorted(path.relative_to(root).as_posix() for path in root.rglob("[!.]*")):
            if name.endswith(_SUFFIXES) and "/view/" not in name:
                content = (root / name).read_bytes().replace(b"\r\n", b"\n")
                digest.update(f"{package}/{name} {len(content)}\n".encode() + content)
    return f"{version('redqueen')}+{digest.hexdigest()[:12]}"
