"""The rules and the keys."""

from collections.abc import Sequence

from pygame import FRect

from game.modes.mode import Mode
from game.modes.registry import MODES
from game.ui import keys, style
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.keys import NEXT_MODE, Hint, draw_cap
from game.ui.scene import Page
from game.ui.style import PAD, WIDE
from game.ui.view import title_of, view_of
from game.ui.widgets.buttons import Button
from game.ui.widgets.form import Form

MODE_BUTTON = FRect(Page.body.right - 336, 40, 192, style.ROW)

_KEY_ROW = 32
_KEY_COLUMN = 136
_RULES_WIDTH = 660
_ICON = 56


class Help(Page):
    def __init__(self, app: App, mode: Mode) -> None:
        super().__init__(app)
        self.title, self.subtitle = f"How to play: {mode.name}", mode.about
        self._view = view_of(mode)
        self._rules = self._view.rules(mode)
        shared = (hint for hint in keys.SHARED if not (mode.solo and hint in keys.SWITCHES))
        self._keys = (*self._view.controls, *shared)
        self._next = next_mode(mode)

    def hints(self) -> list[Hint]:
        return [NEXT_MODE.hint("next mode"), keys.BACK.hint("back")]

    def build(self, form: Form) -> None:
        label = f"{title_of(self._next)} rules"
        form.add(Button(MODE_BUTTON, label, NEXT_MODE, self._turn_page))
        super().build(form)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        body = self.body.move(0, -PAD)
        left = body.left + _ICON + PAD
        for index, rule in enumerate(self._rules):
            top = body.top + index * body.height / len(self._rules)
            canvas.icon(rule.icon, (body.left + _ICON / 2, top + 34), _ICON, rule.colour)
            canvas.text(rule.heading, (left, top + PAD), style.STRONG)
            area = FRect(left, top + 28, body.left + _RULES_WIDTH - left, 62)
            canvas.paragraph(rule.words, area, style.SMALL, style.MUTED)
        panel = FRect(body.x + _RULES_WIDTH + WIDE, body.y, body.w - _RULES_WIDTH - WIDE, body.h)
        canvas.box(panel)
        draw_key_table(canvas, self._keys, panel.inflate(-40, -40))

    def _turn_page(self) -> None:
        self.app.swap(Help(self.app, self._next))


def next_mode(mode: Mode) -> Mode:
    modes = list(MODES.values())
    return modes[(modes.index(mode) + 1) % len(modes)]


def draw_key_table(canvas: Canvas, hints: Sequence[Hint], area: FRect) -> None:
    for index, hint in enumerate(hints):
        y = area.top + (index + 0.5) * min(_KEY_ROW, area.height / len(hints))
        draw_cap(canvas, hint.keys, (area.left, y))
        canvas.text(
            hint.meaning, (area.x + _KEY_COLUMN, y), style.SMALL, width=area.w - _KEY_COLUMN
        )
