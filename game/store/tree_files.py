"""A behaviour tree as a `.bt` or `.xml` file."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ai.trees.parsing import parse_tree
from ai.trees.parts import check_parts
from ai.trees.printing import format_tree
from ai.trees.tree import Tree, TreeError
from ai.trees.xml_reading import parse_xml
from ai.trees.xml_writing import format_xml
from game.errors import UserError
from game.modes.bot import Bot
from game.modes.mode import Mode
from game.store.files import read_text, write_atomically

SUFFIXES = (".bt", ".xml")


def is_tree_file(path: Path) -> bool:
    return path.suffix.casefold() in SUFFIXES


def read_tree(path: Path, mode: Mode, to_play: bool = True) -> Tree:
    """A tree that is only to be shown or converted may have foreign nodes."""
    parse = parse_xml if _is_xml(path) else parse_tree
    with faults_in(str(path)):
        tree = parse(read_text(path), mode.leaves)
        if to_play:
            check_parts(tree, mode.parts)
    return tree


def encode_tree(path: Path, tree: Tree, mode: Mode) -> bytes:
    """In the form that the path's suffix asks for."""
    with faults_in(f"Cannot write {path}"):
        return (format_xml(tree, mode.leaves) if _is_xml(path) else format_tree(tree)).encode()


def encode_lone_tree(path: Path, bot: Bot, mode: Mode) -> bytes:
    """Likewise for a bot, if its tree is all that it has."""
    if not bot.tree:
        raise UserError(f"{bot.name} has networks, not a tree. Export it to a .json file.")
    if bot.members:
        raise UserError(
            f"{bot.name} has a strategy network, which only a .json file can hold. "
            "'redqueen bots show' prints its trees alone."
        )
    return encode_tree(path, bot.tree, mode)


def write_tree(path: Path, tree: Tree, mode: Mode) -> None:
    write_atomically(path.resolve(), encode_tree(path, tree, mode))


@contextmanager
def faults_in(source: str) -> Iterator[None]:
    """Report a tree's fault as the user's to mend."""
    try:
        yield
    except TreeError as error:
        raise UserError(f"{source}{',' if error.place else ':'} {error}") from None


def _is_xml(path: Path) -> bool:
    return path.suffix.casefold() == ".xml"
