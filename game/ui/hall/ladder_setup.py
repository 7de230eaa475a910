"""Choosing who plays a ladder."""

from collections.abc import Sequence
from pathlib import Path

import pygame
from pygame import Event, FRect

from game.errors import UserError
from game.lab.ladder.entries import Entry, entry_for, files_in
from game.lab.ladder.plan import USUAL_GAMES
from game.modes.mode import Mode
from game.ui import keys, style
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.hall.catalogue import LiveRows
from game.ui.hall.exhibits import Exhibit
from game.ui.hall.ladder import Ladder
from game.ui.keys import Hint, Key
from game.ui.scene import Page
from game.ui.scenes.help import MODE_BUTTON, next_mode
from game.ui.style import GAP, ROW, WIDE
from game.ui.terms import Term
from game.ui.widgets.buttons import Action, Button, Switch, across, column
from game.ui.widgets.form import Form
from game.ui.widgets.list_box import ListBox, Row

_LIST = FRect(Page.body.topleft, (720, Page.body.height))
_SIDE = FRect(_LIST.right + WIDE, _LIST.top, Page.body.w - _LIST.w - WIDE, _LIST.h)
_START = FRect(_SIDE.left, _SIDE.bottom - 68, _SIDE.width, 68)
_TOGGLE, _ALL = Key("Space", (pygame.K_SPACE,)), keys.letter("A")
_GAMES = {games: f"Games a pair: {games}" for games in (USUAL_GAMES, 48, 192, 4)}
_USUAL_ENTRIES = 8
_ADVICE = (
    "Every bot plays every other, {how}, on the levels that ship. Ratings are on the "
    "game's scale, where 50 is a middling player, and the hall keeps them.",
    "Drop files or a folder on this screen, such as a class's entries, to enter them without "
    "importing them. Broken ones are reported, and the rest play.",
)


class LadderSetUp(Page):
    subtitle = "A round robin, with ratings and a cross-table."

    def __init__(self, app: App, mode: Mode, exhibits: Sequence[Exhibit]) -> None:
        """The first few `exhibits` that play the mode are entered to begin with."""
        super().__init__(app)
        self.title, self._mode, self._exhibits = f"Ladder: {mode.name}", mode, exhibits
        able = [each for each in exhibits if each.mode.family == mode.family]
        self._entries = [Entry(each.name, each.reference, True) for each in able]
        self._entered = {*self._entries[: _USUAL_ENTRIES - 1], Entry("veteran", "veteran")}
        hidden = {entry.reference for entry in self._entries}
        self._entries += [Entry(name, name) for name in mode.bots if name not in hidden]
        self._games = Term("games", keys.letter("G"), _GAMES)
        self._list()

    def hints(self) -> list[Hint]:
        choosing = [Hint("Arrows", "choose"), _TOGGLE.hint("in or out")]
        return [*choosing, keys.ENTER.hint("start"), keys.BACK.hint("back")]

    def build(self, form: Form) -> None:
        form.add(self._box, focused=True)
        ticks, games = column(FRect(_SIDE.x, _START.top - 2 * (ROW + GAP) - GAP, _SIDE.w, ROW), 2)
        one, every = across(ticks, 2)
        form.add(Button(one, "In or out", _TOGGLE, self._toggle))
        form.add(Button(every, "All or none", _ALL, self._toggle_all))
        form.add(Switch(games, self._games.describe, self._games.key, self._games.step))
        form.add(
            Switch(_START, lambda: f"Start, with {len(self._entered)}", keys.ENTER, self._start)
        )
        other = next_mode(self._mode)
        form.add(Button(MODE_BUTTON, f"To {other.name}", keys.NEXT_MODE, self._change_mode))
        super().build(form)

    def take_files(self, paths: Sequence[Path]) -> bool:
        """A folder's entries take the place of those that were in."""
        folders = [path for path in paths if path.is_dir()]
        files = [file for path in paths for file in (files_in(path) if path in folders else [path])]
        guests = [entry_for(file) for file in files]
        self._entries = list(dict.fromkeys([*guests, *self._entries]))
        self._entered = {*guests, *(() if folders else self._entered)}
        self._list()
        self.app.rebuild()
        return True

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        y, how = _SIDE.top, "for the higher score" if self._mode.solo else "from both sides"
        for words in (advice.format(how=how) for advice in _ADVICE):
            y = canvas.paragraph(words, FRect(_SIDE.x, y, _SIDE.w, 150), colour=style.MUTED) + WIDE

    def _list(self) -> None:
        self._box = _TickList(_LIST, "Who plays", LiveRows(self._entries, self._row))
        self._box.on_click = self._toggle

    def _row(self, entry: Entry) -> Row[Entry]:
        return Row(entry, entry.label, "plays" if entry in self._entered else "")

    def _toggle(self) -> None:
        self._entered ^= {self._box.chosen}

    def _toggle_all(self) -> None:
        self._entered = set() if len(self._entered) == len(self._entries) else set(self._entries)

    def _change_mode(self) -> None:
        self.app.swap(LadderSetUp(self.app, next_mode(self._mode), self._exhibits))

    def _start(self) -> None:
        if len(self._entered) < 2:
            raise UserError("A ladder needs two bots. Click one, or press Space, to enter it.")
        entries = [entry for entry in self._entries if entry in self._entered]
        self.app.push(Ladder(self.app, self._mode, entries, self._games.value))


class _TickList(ListBox[Entry]):
    """A click enters a row or withdraws it, and those that are in have a tick."""

    on_click: Action

    def handle(self, event: Event, canvas: Canvas) -> bool:
        if (was_hit := super().handle(event, canvas)) and event.button == pygame.BUTTON_LEFT:
            self.on_click()
        return was_hit

    def _draw_row(self, canvas: Canvas, area: FRect, index: int) -> None:
        square = FRect(area.x + GAP, area.centery - 9, 18, 18)
        canvas.box(square, style.BACKGROUND, style.MUTED, corner=3)
        if self._rows[index].tag:
            canvas.icon("trees/success", square.center, 13, style.GREEN)
        super()._draw_row(canvas, FRect(area.x + 32, area.y, area.w - 32, area.h), index)
