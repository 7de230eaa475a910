"""Choosing a node to add, from all that a tree can use."""

from itertools import groupby
from typing import NamedTuple

import pygame
from pygame import Event, FRect

from ai.trees.controls import CONTROLS
from ai.trees.node_types import NodeType, Role
from ai.trees.tree import Node
from game.lab.draft import Part
from game.ui import keys, style
from game.ui.app import App
from game.ui.canvas import RIGHT, Canvas
from game.ui.keys import Hint
from game.ui.style import GAP, PAD, mix
from game.ui.trees.bindings import ARROWS
from game.ui.trees.editor import Editor
from game.ui.trees.prompt import Prompt, retyped
from game.ui.trees.tooltip import meaning_of

_ROWS, _COLUMNS, _ROW = 20, 4, 21
_GROUPS = {Role.CONDITION: "CONDITIONS", Role.ACTION: "ACTIONS"}
_CONTROLS, _SUBTREES = "CONTROL NODES", "SUBTREES"


class _Entry(NamedTuple):
    group: str
    name: str
    node_type: NodeType | None


class Palette(Prompt):
    def __init__(self, app: App, part: Part, editor: Editor, selected: Node) -> None:
        super().__init__(app, "Add a node", (820, 630))
        self._editor, self._selected = editor, selected
        types = [*part.leaves.values(), *CONTROLS.values()]
        entries = [_Entry(_GROUPS.get(it.role, _CONTROLS), it.name, it) for it in types]
        entries.sort(key=lambda entry: [*_GROUPS.values(), _CONTROLS].index(entry.group))
        self._entries = entries + [_Entry(_SUBTREES, name, None) for name, _ in part.tree.subtrees]
        self._column = self._row = self._first = 0  # the choice, and the first column in view
        self._search("")

    def hints(self) -> list[Hint]:
        picks = [Hint("Enter / Click", "add"), Hint("Shift+Enter", "replace the selected node")]
        return [Hint("Type", "search"), Hint("Arrows", "choose"), *picks, keys.BACK.hint("cancel")]

    def handle(self, event: Event) -> None:
        if (typed := retyped(self._typed, event)) is not None:
            self._search(typed)
        elif not self._columns:
            return
        elif keys.ENTER.struck(event):
            self._pick(replacing=keys.direction_of(event) < 0)
        elif event.type == pygame.KEYDOWN and event.key in ARROWS:
            across, down = ARROWS[event.key]
            self._column = (self._column + across) % len(self._columns)
            rows = len(self._columns[self._column])
            self._row = (min(self._row, rows - 1) + down) % rows
            self._first = min(max(self._first, self._column - _COLUMNS + 1), self._column)
        elif event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            for column, row, area in self._cells():
                if area.collidepoint(self.app.pointer):
                    self._column, self._row = column, row
                    if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
                        self._pick(replacing=bool(pygame.key.get_mods() & pygame.KMOD_SHIFT))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        words, colour = (
            (self._typed, style.BLUE) if self._typed else ("Type to search", style.MUTED)
        )
        canvas.text(words, (self.body.right, self.card.top + 38), style.BODY, colour, RIGHT)
        for column, row, area in self._cells():
            entry = self._columns[column][row]
            if row == 0:
                at = area.left + GAP, area.top - 12
                canvas.text(entry.group, at, style.LABEL, style.MUTED)
            if (column, row) == (self._column, self._row):
                canvas.box(area, mix(style.PANEL, style.BLUE, 0.3), style.BLUE, style.TIGHT)
            canvas.text(entry.name, (area.x + GAP, area.centery), style.SMALL, width=area.w - PAD)
        about = FRect(self.body.left + GAP, self.body.bottom - 76, self.body.width - PAD, 44)
        canvas.fill(FRect(about.left, about.top - GAP, about.width, 1), style.LINE)
        if not self._columns:
            canvas.paragraph("No node has that in its name.", about, style.SMALL, style.MUTED)
            return
        entry = self._columns[self._column][self._row]
        canvas.paragraph(meaning_of(entry.name, entry.node_type), about, style.SMALL)
        at = about.left, self.body.bottom - PAD
        canvas.text(self._destination(entry), at, style.SMALL, style.BLUE, width=about.width)

    def _search(self, typed: str) -> None:
        self._typed, wanted = typed, typed.casefold().replace(" ", "")
        found = [entry for entry in self._entries if wanted in entry.name.casefold()]
        groups = [list(group) for _, group in groupby(found, lambda entry: entry.group)]
        self._columns = [it[at : at + _ROWS] for it in groups for at in range(0, len(it), _ROWS)]
        lengths = {
            (column, row): len(entry.name) if wanted else 0
            for column, entries in enumerate(self._columns)
            for row, entry in enumerate(entries)
        }
        self._column, self._row = min(lengths, key=lengths.__getitem__, default=(0, 0))
        self._first = max(self._column - _COLUMNS + 1, 0)

    def _cells(self) -> list[tuple[int, int, FRect]]:
        width = self.body.width / _COLUMNS
        cell = FRect(self.body.left - self._first * width, self.body.top + 20, width - GAP, _ROW)
        return [
            (column, row, cell.move(column * width, row * _ROW))
            for column in range(self._first, min(self._first + _COLUMNS, len(self._columns)))
            for row in range(len(self._columns[column]))
        ]

    def _destination(self, entry: _Entry) -> str:
        name = self._selected.label or self._selected.name
        if entry.group == _CONTROLS:
            return f"It goes round {name}."
        return f"It goes {'last in' if self._editor.has_room(self._selected) else 'after'} {name}."

    def _pick(self, replacing: bool) -> None:
        self.back()
        name = self._columns[self._column][self._row].name
        (self._editor.swap_for if replacing else self._editor.add)(name)
