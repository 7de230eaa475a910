"""A bot's tree while it is being worked on: its versions, and the file that it is kept in."""

from collections import deque
from pathlib import Path

from ai.trees.parts import check_parts
from ai.trees.printing import format_tree
from ai.trees.tree import Tree
from game.errors import UserError
from game.modes.bot import Bot
from game.modes.mode import Mode
from game.store.bots import path_for_new_tree
from game.store.files import exists
from game.store.tree_files import read_tree, write_tree
from game.store.watching import FileWatch

_MOST_UNDOS = 500


class Draft:
    def __init__(self, bot: Bot, mode: Mode) -> None:
        assert bot.tree
        self.name, self.leaves, self._mode = bot.name, mode.leaves, mode
        self.tree = self._original = self.saved = bot.tree
        self.was_altered = False  # at any time in this game
        self.fault: str | None = None  # what is wrong with its file at present
        self._watch = FileWatch(bot.source) if bot.source else None
        self._earlier: deque[Tree] = deque(maxlen=_MOST_UNDOS)
        self._later: deque[Tree] = deque()

    @property
    def path(self) -> Path | None:
        return self._watch.path if self._watch else None

    @property
    def is_unsaved(self) -> bool:
        return self.tree is not self.saved and self.tree != self.saved

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def can_redo(self) -> bool:
        return bool(self._later)

    def begin_game(self) -> None:
        self.was_altered = self.tree != self._original

    def revise(self, tree: Tree) -> None:
        """Raises a `TreeError`, and changes nothing, unless the tree can play."""
        check_parts(tree, self._mode.parts)
        self._earlier.append(self.tree)
        self._later.clear()
        self._adopt(tree)

    def undo(self) -> None:
        self._travel(self._earlier, self._later)

    def redo(self) -> None:
        self._travel(self._later, self._earlier)

    def is_overtaken(self) -> bool:
        """Whether its file holds something that was never taken up, which saving would destroy."""
        if not (self.path and exists(self.path)):
            return False
        try:
            return not self._is_as_saved(read_tree(self.path, self._mode))
        except UserError:
            return True

    def save(self) -> Path:
        """A bot without a tree file gets a new one among the player's own, and keeps to it."""
        path = self.path or path_for_new_tree(self.name)
        write_tree(path, self.tree, self._mode)
        # As read back, so that its return through the watch is never taken for a change.
        self.saved, self.fault = read_tree(path, self._mode), None
        self._watch = FileWatch(path)
        return path

    def follow_file(self, seconds: float) -> bool:
        """Let time pass, and take up what an editor has saved. Returns whether there was any."""
        if not (self._watch and self._watch.has_changed(seconds)):
            return False
        path = self._watch.path
        try:
            tree = read_tree(path, self._mode)
        except UserError as error:
            self.fault = str(error).replace(str(path), path.name)
            return False
        self.fault = None
        if self._is_as_saved(tree):
            return False
        self.saved = tree
        self.revise(tree)
        return True

    def _is_as_saved(self, tree: Tree) -> bool:
        """As text, because trees that differ only in their comments are equal."""
        return format_tree(tree) == format_tree(self.saved)

    def _travel(self, source: deque[Tree], behind: deque[Tree]) -> None:
        if source:
            behind.append(self.tree)
            self._adopt(source.pop())

    def _adopt(self, tree: Tree) -> None:
        self.tree, self.was_altered = tree, True
