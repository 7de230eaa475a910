"""The players, and how the present one has done in each mode."""

from collections import Counter
from functools import partial

from pygame import FRect

from ai.difficulty.career import Career
from game.errors import UserError
from game.modes.mode import Mode
from game.modes.registry import MODES
from game.store.careers import list_players, load_career, save_career
from game.store.names import player_key
from game.store.rosters import Kit
from game.store.scores import HighScore, high_scores
from game.ui import keys, style
from game.ui.app import App
from game.ui.canvas import CENTRE, Canvas
from game.ui.difficulty.progress import draw_progress, word_for
from game.ui.keys import Hint
from game.ui.preferences import Preferences
from game.ui.scene import Page
from game.ui.scenes.new_player import NewPlayer
from game.ui.score_table import draw_high_scores
from game.ui.style import GAP, PAD, ROW, WIDE
from game.ui.view import title_of
from game.ui.widgets.buttons import Button, Switch, across, column
from game.ui.widgets.form import Form
from game.ui.widgets.list_box import ListBox, Row

NEW, RESET = keys.letter("N"), keys.letter("X")

_LIST = FRect(Page.body.topleft, (288, Page.body.height - 2 * ROW - GAP - PAD))
_ROW = FRect(_LIST.right + WIDE, _LIST.top, Page.body.width - _LIST.width - WIDE, ROW)
_TABS = [tab for row in (_ROW, _ROW.move(0, ROW + PAD)) for tab in across(row, -(-len(MODES) // 2))]
_GRAPH = FRect(_ROW.left, _TABS[-1].bottom + PAD, _ROW.width, _LIST.height - 2 * (ROW + PAD))
_FACTS = FRect(_ROW.left, _LIST.bottom + PAD, _ROW.width, 2 * ROW + GAP)
_NO_MATCHES = "No rated matches yet. Play the roster with dynamic difficulty on."
_NONE_GAINED = "None yet. One that evolves in a close match joins your roster."


class Profile(Page):
    title = "Profile"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._preferences, self._mode = Preferences(app), next(iter(MODES.values()))
        self._list_players()

    def hints(self) -> list[Hint]:
        modes = Hint(" ".join(str(number + 1) for number in range(len(MODES))), "mode")
        own = [NEW.hint("new player"), *[RESET.hint("reset this mode")] * (not self._mode.solo)]
        return [Hint("Arrows", "switch player"), modes, *own, keys.BACK.hint("back")]

    def build(self, form: Form) -> None:
        form.add(self._players, focused=True)
        tabs = zip(_TABS, MODES.values(), strict=False)
        for number, (area, mode) in enumerate(tabs, start=1):
            describe, show = partial(self._describe, mode), partial(self._show, mode)
            form.add(Switch(area, describe, keys.digit(number), show))
        new, reset = column(FRect(_LIST.left, _FACTS.top, _LIST.width, ROW), 2)
        form.add(Button(new, "New player", NEW, self._ask_for_name))
        form.add(Switch(reset, self._describe_reset, RESET, self._reset_if_meant))
        super().build(form)

    def update(self, seconds: float) -> None:
        if self._players.chosen != self._player:
            self._preferences.change(player=self._players.chosen)
            self._read()
        self._preferences.update()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        tab = _TABS[list(MODES.values()).index(self._mode)]
        canvas.fill(FRect(tab.left, tab.bottom + style.TIGHT, tab.width, style.TIGHT), style.GOLD)
        card = _GRAPH.union(_FACTS) if self._mode.solo else _GRAPH
        canvas.box(card)
        if fault := self._faults.get(self._mode):
            canvas.paragraph(fault, _GRAPH.inflate(-2 * WIDE, -2 * WIDE), style.BODY, style.RED)
            return
        if self._mode.solo:
            draw_high_scores(canvas, card.inflate(-2 * PAD, -PAD), self._scores[self._mode])
            return
        career = self._careers[self._mode]
        if career.bouts:
            draw_progress(canvas, _GRAPH, career.bouts)
        else:
            canvas.text(_NO_MATCHES, _GRAPH.center, style.BODY, style.MUTED, CENTRE)
        _draw_facts(canvas, career)

    def _list_players(self) -> None:
        present = self.app.settings.player
        others = (name for name in list_players() if player_key(name) != player_key(present))
        names = sorted([present, *others], key=str.casefold)
        rows = [Row(name, name) for name in names]
        self._players = ListBox(_LIST, "Player", rows, names.index(present))
        self._read()

    def _read(self) -> None:
        self._player, self._is_warned = self._players.chosen, False
        self.subtitle = f"Playing as {self._player}. A rating of 50 is middling."
        self._careers: dict[Mode, Career[Kit]] = dict.fromkeys(MODES.values(), Career())
        self._scores: dict[Mode, list[HighScore]] = {}
        self._faults: dict[Mode, str] = {}
        for mode in MODES.values():
            try:
                if mode.solo:
                    self._scores[mode] = high_scores(mode)
                else:
                    self._careers[mode] = load_career(self._player, mode)
            except UserError as error:
                self._faults[mode] = str(error)

    def _describe(self, mode: Mode) -> str:
        rating = self._careers[mode].rating
        return title_of(mode) + (f" · {rating.mu:.0f}" if rating else "")

    def _show(self, mode: Mode) -> None:
        self._mode, self._is_warned = mode, False

    def _ask_for_name(self) -> None:
        self._is_warned = False
        self.app.push(NewPlayer(self.app, self._play_as))

    def _play_as(self, name: str) -> None:
        self._preferences.change(player=name)
        self._list_players()

    def _describe_reset(self) -> str:
        if not self._careers[self._mode].bouts:
            return ""
        return "Again, to erase it for good" if self._is_warned else f"Reset {self._mode.name}"

    def _reset_if_meant(self) -> None:
        if self._is_warned:
            save_career(self._player, self._mode, Career())
            self._read()
        else:
            self._is_warned = bool(self._careers[self._mode].bouts)


def _draw_facts(canvas: Canvas, career: Career[Kit]) -> None:
    canvas.box(_FACTS)
    inner, results = _FACTS.inflate(-2 * PAD, -PAD), Counter(map(word_for, career.bouts))
    rating = f"{career.rating.mu:.1f} ± {career.rating.sigma:.1f}" if career.rating else "None yet"
    record = ", ".join(f"{results[word]:,} {word}" for word in ("won", "drawn", "lost"))
    gained = FRect(inner.left + 224, inner.top, inner.width - 224, inner.height)
    for x, heading in ((inner.left, "RATING"), (gained.left, "OPPONENTS GAINED")):
        canvas.text(heading, (x, inner.top + 12), style.LABEL, style.MUTED)
    canvas.text(rating, (inner.left, inner.top + 38), style.LARGE)
    canvas.text(record, (inner.left, inner.top + 66), style.SMALL, style.MUTED, width=216)
    names = ", ".join(f"{rival.name} ({rival.style})" for rival in reversed(career.gained))
    colour = style.TEXT if names else style.MUTED
    canvas.paragraph(names or _NONE_GAINED, gained.move(0, 22), style.SMALL, colour)
