"""Who enters a ladder: bots that were named, and the sound ones in any folder."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from game.errors import UserError
from game.modes.bot import Bot
from game.modes.mode import Mode
from game.store.bots import find_bot, is_taken
from game.store.tree_files import SUFFIXES


class Entry(NamedTuple):
    label: str  # in the table
    reference: str  # what `find_bot` takes
    is_optional: bool = False  # if it is broken, the ladder goes on without it


class Admitted(NamedTuple):
    bots: dict[Entry, Bot]
    broken: dict[str, str]  # what is wrong, by label


def entries_for(references: Sequence[str]) -> list[Entry]:
    """A folder stands for the files in it, each of which goes by its file's name."""
    entries: list[Entry] = []
    for reference in references:
        if _is_folder(reference):
            entries += [entry_for(path) for path in files_in(Path(reference))]
        else:
            entries.append(Entry(reference, reference))
    return entries


def entry_for(path: Path) -> Entry:
    # Never a bare file name, which could be taken for a bot's.
    return Entry(path.stem, str(path if len(path.parts) > 1 else path.absolute()), True)


def files_in(folder: Path) -> list[Path]:
    try:
        return sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    except OSError as error:
        raise UserError(f"Cannot read {folder}: {error.strerror}. Check the path.") from None


def admit(mode: Mode, entries: Sequence[Entry]) -> Admitted:
    admitted = Admitted({}, {})
    for entry in _told_apart(entries):
        try:
            admitted.bots[entry] = _open(mode, entry)
        except UserError as error:
            if not entry.is_optional:
                raise
            admitted.broken[entry.label] = str(error)
    if len(admitted.bots) < 2:
        complaint = f"A ladder needs two bots that can play, and this has {len(admitted.bots)}."
        raise UserError("\n".join([complaint, *admitted.broken.values()]))
    return admitted


def _is_folder(reference: str) -> bool:
    """A bot's name comes first, as it does before a file's."""
    is_a_name = is_taken(reference) and not {"/", "\\"} & set(reference)
    try:
        return bool(reference) and not is_a_name and Path(reference).is_dir()
    except OSError:
        return False


def _told_apart(entries: Sequence[Entry]) -> list[Entry]:
    """Those that share a label go by their references, and one that is there twice plays once."""
    distinct = {entry.reference: entry for entry in entries}.values()
    labels = Counter(entry.label for entry in distinct)
    return [
        each._replace(label=each.reference) if labels[each.label] > 1 else each for each in distinct
    ]


def _open(mode: Mode, entry: Entry) -> Bot:
    path = Path(entry.reference)
    is_a_path = entry.is_optional and len(path.parts) > 1
    if is_a_path and not (path.suffix.casefold() in (".json", *SUFFIXES) and path.is_file()):
        raise UserError(f"{path} is not a bot's file, which ends in .json, .bt or .xml.")
    return find_bot(mode, entry.reference)
