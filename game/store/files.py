"""Reading and writing the game's files: bounded, versioned, and replaced atomically."""

import os
import re
import tempfile
from collections.abc import Callable
from importlib.resources import files
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec
import platformdirs

from game.errors import UserError

MAX_BYTES = 16 << 20

T = TypeVar("T")


class _Versioned(msgspec.Struct):
    format: Annotated[int, msgspec.Meta(ge=1)] = 1


def home() -> Path:
    """The folder for the player's own bots and settings."""
    chosen = os.environ.get("REDQUEEN_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("redqueen", appauthor=False)


def shipped(folder: str) -> Path:
    """One of the data folders that come with the game: `assets`, `levels` or `saves`."""
    return Path(str(files(f"game.{folder}")))


def exists(path: str | Path) -> bool:
    """Unlike `Path.exists`, it answers no where the system refuses to look."""
    return os.path.lexists(path)


def is_path(reference: str) -> bool:
    """Whether a word that matched no name is meant as a file."""
    return exists(reference) or any(mark in reference for mark in "/\\.")


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise UserError(f"{path} is too large. The limit is {MAX_BYTES >> 20} MB.")
        return data.decode("utf-8-sig")
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}. Check the path.") from None
    except UnicodeDecodeError:
        raise UserError(f"{path} is not UTF-8 text. Save it with the encoding UTF-8.") from None


def read_document(path: Path, kind: type[T], version: int, mend: str) -> T:
    """Read a JSON file that has a `format` number. `mend` says what to do if it is damaged."""
    text = read_text(path)
    try:
        check_format(path, msgspec.json.decode, text, version)
        return msgspec.json.decode(text, type=kind)
    except (msgspec.DecodeError, RecursionError) as error:
        raise UserError(f"{path} is damaged: {_with_line(error, text)}. {mend}") from None


def check_format(path: Path, decode: Callable[..., Any], data: str | bytes, version: int) -> None:
    if (found := decode(data, type=_Versioned).format) > version:
        raise UserError(
            f"{path} has format {found}, from a newer Red Queen; this one reads up to "
            f"{version}. Update the game."
        )


def _with_line(error: Exception, text: str) -> str:
    """The decoder counts bytes, and people count lines."""

    def line(offset: re.Match[str]) -> str:
        return "line " + str(text.encode().count(b"\n", 0, int(offset[1])) + 1)

    return re.sub(r"byte (\d+)", line, str(error))


def write_atomically(path: Path, data: bytes) -> None:
    """Whatever interrupts this, `path` holds either all of its old content or all of the new."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".saving-", dir=path.parent) as folder:
            draft = Path(folder, "draft")
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
    except OSError as error:
        raise UserError(f"Cannot write {path}: {error.strerror}. Nothing was changed.") from None


def check_writable(folder: Path) -> None:
    """Find out before long work, not after it, that its result cannot be saved."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise UserError(f"Cannot write in {folder}: {error.strerror}. Choose another.") from None


def check_absent(path: Path) -> None:
    if exists(path):
        raise UserError(f"{path} already exists. Choose another name, or delete it first.")


def write_new(path: Path, data: bytes) -> None:
    """As `write_atomically`, for a path that the user typed and that must not hold a file yet."""
    check_absent(path)
    write_atomically(path, data)
