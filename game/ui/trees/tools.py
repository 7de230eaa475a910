"""What the panel's buttons and keys do."""

from functools import partial

import pygame
from pygame import Event

from ai.trees.tree import Node, TreeError
from game.ui import keys, style
from game.ui.app import App
from game.ui.banners import Banners
from game.ui.trees import bindings
from game.ui.trees.chips import Chip
from game.ui.trees.editor import Editor
from game.ui.trees.numbers import Numbers
from game.ui.trees.palette import Palette
from game.ui.trees.tabs import Tabs
from game.ui.widgets.buttons import Action


class Tools:
    def __init__(self, app: App, banners: Banners, tabs: Tabs) -> None:
        self._app, self._banners, self._tabs = app, banners, tabs
        self.follows, self.shows_heat, self.is_wide = True, False, False

    @property
    def editor(self) -> Editor:
        return Editor(self._tabs.sheet, self._banners)

    def for_looking(self) -> list[Chip]:
        sheet = self._tabs.sheet
        box = sheet.selected
        is_branch = bool(box and (box.children or box.is_folded))
        breaks = bool(box and box.address in sheet.study.breaks)
        return [
            Chip("Fit", sheet.viewport.fit, bindings.FIT, sheet.viewport.shows_all),
            self._switch("Follow", "follows", bindings.FOLLOW),
            self._switch("Wide", "is_wide", bindings.WIDEN),
            self._switch("Heat", "shows_heat", bindings.HEAT),
            Chip("Fold", self.fold, bindings.FOLD, bool(box and box.is_folded), is_branch),
            Chip("Break", self.cycle_break, bindings.BREAK, breaks, bool(box)),
        ]

    def for_editing(self) -> list[Chip]:
        sheet, editor = self._tabs.sheet, self.editor
        box, draft = sheet.selected, sheet.study.draft
        has_numbers = bool(box and box.node_type and box.node_type.parameters)
        return [
            Chip("Add", self._open_palette, bindings.ADD, is_useful=bool(box)),
            Chip("Numbers", self.open_numbers, bindings.NUMBERS, is_useful=has_numbers),
            Chip("Delete", editor.delete, bindings.DELETE, is_useful=bool(box)),
            Chip("Undo", draft.undo, bindings.UNDO, is_useful=draft.can_undo),
            Chip("Redo", draft.redo, bindings.REDO, is_useful=draft.can_redo),
            Chip("Save", editor.save, bindings.SAVE, draft.is_unsaved),
        ]

    def take_key(self, event: Event) -> bool:
        """Returns whether the key was one of the panel's."""
        sheet, shifted = self._tabs.sheet, event.mod & pygame.KMOD_SHIFT
        zoom = partial(sheet.viewport.zoom_by, about=sheet.viewport.area.center)
        actions: dict[keys.Key | None, Action] = {
            **{chip.key: chip.action for chip in (*self.for_looking(), *self.for_editing())},
            bindings.ZOOM_IN: partial(zoom, 1),
            bindings.ZOOM_OUT: partial(zoom, -1),
            bindings.PREVIOUS_TAB: partial(self._tabs.turn, -1),
            bindings.NEXT_TAB: partial(self._tabs.turn, 1),
        }
        if shifted:
            actions[bindings.UNDO] = sheet.study.draft.redo
            actions[bindings.DELETE] = partial(self.editor.delete, keep_children=True)
        if event.key in bindings.ARROWS:
            step = self.editor.nudge if keys.is_chord(event) else sheet.select_next
            step(*bindings.ARROWS[event.key])
            return True
        for key, action in actions.items():
            if key and key.struck(event):
                action()
                return True
        return False

    def fold(self) -> None:
        def toggle(_: Node) -> None:
            if (box := self._tabs.sheet.selected) and (box.children or box.is_folded):
                self._tabs.sheet.study.fold(box.address, not box.is_folded)

        self.editor.with_selection(toggle)

    def cycle_break(self) -> None:
        def cycle(node: Node) -> None:
            study, name = self._tabs.sheet.study, node.label or node.name
            kind = study.selected and study.cycle_break(study.selected)
            words = f"Pause when {name} {kind.value}" if kind else f"No break on {name}"
            self._banners.say("tree", words, style.TEXT, seconds=2.5)

        self.editor.with_selection(cycle)

    def open_numbers(self) -> None:
        def open_dialog(node: Node) -> None:
            box = self._tabs.sheet.selected
            if not (box and box.node_type and box.node_type.parameters):
                raise TreeError(f"{node.name} has no numbers.")
            self._app.push(Numbers(self._app, self.editor, node, box.node_type))

        self.editor.with_selection(open_dialog)

    def _open_palette(self) -> None:
        app, editor, part = self._app, self.editor, self._tabs.sheet.study.part
        editor.with_selection(lambda node: app.push(Palette(app, part, editor, node)))

    def _switch(self, label: str, setting: str, key: keys.Key) -> Chip:
        is_on: bool = getattr(self, setting)
        return Chip(label, partial(setattr, self, setting, not is_on), key, is_on)
