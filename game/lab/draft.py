"""A bot's tree while it is being worked on: its versions, and the file that it is kept in."""

from collections import deque
from dataclasses import replace
from pathlib import Path

from ai.trees.parts import check_parts, split, with_part
from ai.trees.printing import format_tree
from ai.trees.tree import MAIN, Tree
from game.errors import UserError
from game.modes.bot import Bot
from game.modes.mode import Mode
from game.store.bot_files import encode_bot
from game.store.bots import path_for_new_bot, path_for_new_tree, unused_name
from game.store.files import exists, write_atomically
from game.store.tree_files import read_tree, write_tree
from game.store.watching import FileWatch

_MOST_UNDOS = 500


class Draft:
    def __init__(self, bot: Bot, mode: Mode) -> None:
        assert bot.tree
        self.name, self.parts, self._bot, self._mode = bot.name, mode.parts, bot, mode
        self.tree = self._original = self.saved = bot.tree
        self.was_altered = False  # at any time in this game
        self.fault: str | None = None  # what is wrong with its file at present
        self._watch = FileWatch(bot.source) if bot.source else None
        self._bundle: Path | None = None  # the file that it shares with a network
        self._earlier: deque[Tree] = deque(maxlen=_MOST_UNDOS)
        self._later: deque[Tree] = deque()

    @property
    def path(self) -> Path | None:
        return self._watch.path if self._watch else self._bundle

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
        if not (self._watch and exists(self._watch.path)):
            return False
        try:
            return not self._is_as_saved(read_tree(self._watch.path, self._mode))
        except UserError:
            return True

    def save(self) -> Path:
        """A bot without a tree file gets a new one among the player's own, and keeps to it."""
        if self._bot.members or self._bot.pilot:
            return self._save_with_network()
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

    def _save_with_network(self) -> Path:
        """As a whole bot, because a tree's file has no room for a network or a pilot."""
        if not self._bundle:
            self._bot = replace(self._bot, name=unused_name(self.name))
        path = self._bundle or path_for_new_bot(self._bot.name)
        write_atomically(path, encode_bot(replace(self._bot, tree=self.tree), self._mode))
        self._bundle, self.saved = path, self.tree
        return path

    def _is_as_saved(self, tree: Tree) -> bool:
        """As text, because trees that differ only in their comments are equal."""
        return format_tree(tree) == format_tree(self.saved)

    def _travel(self, source: deque[Tree], behind: deque[Tree]) -> None:
        if source:
            behind.append(self.tree)
            self._adopt(source.pop())

    def _adopt(self, tree: Tree) -> None:
        self.tree, self.was_altered = tree, True


class Part:
    """One of a draft's trees, to be shown and edited as if it stood alone."""

    def __init__(self, draft: Draft, name: str = MAIN, stand_in: Tree | None = None) -> None:
        """`stand_in` plays while the draft lacks this part. Editing it makes it the draft's own."""
        self.draft, self.leaves = draft, draft.parts[name]
        self._name, self._stand_in = name, stand_in
        self._whole, self._tree = draft.tree, self._cut()

    @property
    def tree(self) -> Tree:
        """The same object, until this part changes."""
        if self._whole is not self.draft.tree:
            self._whole, tree = self.draft.tree, self._cut()
            if self._is_all or format_tree(tree) != format_tree(self._tree):
                self._tree = tree
        return self._tree

    def revise(self, tree: Tree) -> None:
        self.draft.revise(tree if self._is_all else with_part(self.draft.tree, self._name, tree))

    @property
    def _is_all(self) -> bool:
        return len(self.draft.parts) == 1

    def _cut(self) -> Tree:
        whole = self.draft.tree
        tree = whole if self._is_all else split(whole, [self._name]).get(self._name, self._stand_in)
        assert tree
        return tree
