"""The panel's edits. Each either takes effect at once, or is refused with the reason."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace

from ai.trees import editing
from ai.trees.editing import beside, child_of, node_at, parent_of
from ai.trees.flatten import Address
from ai.trees.node_types import NodeType, Role
from ai.trees.tree import Node, Tree, TreeError
from game.errors import UserError
from game.ui import style
from game.ui.banners import Banners
from game.ui.trees import bindings
from game.ui.trees.sheet import Sheet

_TOPIC, _OVERWRITING = "tree", "overwriting"


class Editor:
    """It works on the selected node of a sheet."""

    def __init__(self, sheet: Sheet, banners: Banners) -> None:
        self._sheet, self._banners = sheet, banners
        self._study, self._part = sheet.study, sheet.study.part

    def add(self, name: str) -> None:
        """A control node goes round the selection. A leaf goes into it if it can, or after it."""
        with self._refusing():
            tree, at = self._selection()
            chosen, least = node_at(tree, at), self._children_allowed(name).start
            if least:
                children = (*[Node("alwaysSuccess") for _ in range(least - 1)], chosen)
                self._revise(editing.replaced(tree, at, self._fresh(name, children)), at)
            else:
                gap = child_of(at, len(chosen.children)) if self.has_room(chosen) else beside(at, 1)
                self._revise(editing.inserted(tree, gap, self._fresh(name)), gap)

    def swap_for(self, name: str) -> None:
        """Change its type. It keeps its label and comment, and its children if it can have any."""
        with self._refusing():
            tree, at = self._selection()
            old = node_at(tree, at)
            children = old.children if self._children_allowed(name).start else ()
            node = replace(self._fresh(name, children), label=old.label, comment=old.comment)
            self._revise(editing.replaced(tree, at, node), at)

    def delete(self, keep_children: bool = False) -> None:
        with self._refusing():
            tree, at = self._selection()
            tree = (editing.unwrapped if keep_children else editing.removed)(tree, at)
            is_last = at.path and at.path[-1] == len(node_at(tree, parent_of(at)).children)
            self._revise(tree, beside(at, -1) if is_last else at)

    def move_to(self, gap: Address) -> None:
        with self._refusing():
            self._revise(*editing.moved(*self._selection(), gap))

    def nudge(self, across: int, down: int) -> None:
        """Up or down among its siblings, out of its parent, or into the sibling above it."""
        with self._refusing():
            tree, at = self._selection()
            siblings, position = node_at(tree, parent_of(at)).children, at.path[-1]
            if across < 0:
                self.move_to(beside(parent_of(at), 1))
            elif across > 0 and position:
                self.move_to(child_of(beside(at, -1), len(siblings[position - 1].children)))
            elif down and 0 <= position + down < len(siblings):
                self.move_to(beside(at, 2 if down > 0 else -1))

    def set_numbers(self, numbers: Mapping[str, float]) -> None:
        """Unlike the rest it raises its `TreeError`, for the dialog to show."""
        tree, at = self._selection()
        self._revise(editing.with_numbers(tree, at, numbers), at)

    def save(self) -> None:
        draft, say = self._part.draft, self._banners.say
        if not self._banners.is_saying(_OVERWRITING) and draft.is_overtaken():
            words = f"Its file has changed. Press {bindings.SAVE.label} again to write over it"
            say(_OVERWRITING, words, style.GOLD)
            return
        try:
            say(_TOPIC, f"Saved to {draft.save()}", style.GREEN, seconds=6)
        except UserError as error:
            say(_TOPIC, str(error), style.RED, seconds=8)

    def has_room(self, node: Node) -> bool:
        return len(node.children) + 1 in self._children_allowed(node.name)

    def with_selection(self, action: Callable[[Node], object]) -> None:
        with self._refusing():
            action(node_at(*self._selection()))

    def _selection(self) -> tuple[Tree, Address]:
        if not self._sheet.is_current:
            raise TreeError("This is the tree as it was before an edit. Press End for the present.")
        if not (box := self._sheet.selected):
            raise TreeError("Select a node first: click it, or use the arrows.")
        return self._part.tree, box.address

    def _fresh(self, name: str, children: tuple[Node, ...] = ()) -> Node:
        """With its numbers written out, so that they show."""
        node, node_type = Node(name, children), self._type_of(name)
        if node_type is None or node_type.role == Role.COMPOSITE:
            return node
        return replace(node, arguments=tuple(node_type.values(node).items()))

    def _type_of(self, name: str) -> NodeType | None:
        return None if name in self._part.tree.parts else self._part.leaves.find(name)

    def _children_allowed(self, name: str) -> range:
        node_type = self._type_of(name)
        return node_type.children if node_type else range(1)

    def _revise(self, tree: Tree, selected: Address) -> None:
        if tree != self._part.tree:
            self._part.revise(tree)
            self._study.catch_up()
            self._study.selected = selected
            self._study.unfold_to(selected)

    @contextmanager
    def _refusing(self) -> Iterator[None]:
        try:
            yield
        except TreeError as error:
            self._banners.say(_TOPIC, f"Not done. {complaint_of(error)}", style.RED, seconds=5)


def complaint_of(error: TreeError) -> str:
    """Without the line and column, which are those of a file that the edit has left behind."""
    return str(error).partition(": ")[2] if error.place else str(error)
