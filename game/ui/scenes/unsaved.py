"""The question before a game is left with edits that have not been saved."""

from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

from pygame import FRect

from game.ui import keys, style
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.scene import Dialog
from game.ui.scenes.notice import Notice
from game.ui.widgets.buttons import Action, Button, across
from game.ui.widgets.form import Form


class Work(Protocol):
    """Something that the player edits: a tree, or a level."""

    name: str

    @property
    def path(self) -> Path | None: ...
    @property
    def is_unsaved(self) -> bool: ...

    def is_overtaken(self) -> bool: ...
    def save(self) -> Path: ...


class Unsaved(Dialog):
    def __init__(self, app: App, drafts: Sequence[Work], leave: Action) -> None:
        super().__init__(app, "Save your edits?", (680, 232))
        self._drafts, self._leave = drafts, leave
        names = " and ".join(draft.name for draft in drafts)
        self._words = f"Your edits to {names} are in no file, and will be lost if you leave now."
        if any(draft.is_overtaken() for draft in drafts):
            self._words += " Saving writes over changes that were made in another editor."

    def build(self, form: Form) -> None:
        save, discard, stay = across(self.foot, 3)
        form.add(Button(save, "Save", keys.ENTER, self._save))
        form.add(Button(discard, "Discard", keys.letter("X"), self._leave))
        form.add(Button(stay, "Stay", keys.BACK, self.back))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.paragraph(
            self._words, FRect(self.body.topleft, (self.body.width, 3 * style.BODY.leading))
        )

    def _save(self) -> None:
        """A new file's place is worth knowing, so that is shown before going."""
        unsaved = [draft for draft in self._drafts if draft.is_unsaved]
        homeless = [draft for draft in unsaved if draft.path is None]
        for draft in unsaved:
            draft.save()
        self._leave()
        if homeless:
            places = " and ".join(str(draft.path) for draft in homeless)
            self.app.push(Notice(self.app, f"Saved to {places}", title="Saved"))
