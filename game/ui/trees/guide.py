"""The help screen for the panel: its keys, and what its signs mean."""

from pygame import FRect

from game.ui import keys, style
from game.ui.canvas import Canvas
from game.ui.keys import Hint
from game.ui.scene import Page
from game.ui.scenes.help import draw_key_table
from game.ui.style import PAD, WIDE
from game.ui.trees import bindings

_SIGNS = {
    "sequence": "Sequence: each in turn, until one fails",
    "selector": "Selector: each in turn, until one succeeds",
    "parallel": "Parallel: all at once",
    "reactive": "Reactive: from the first, at each decision",
    "random": "Random selector",
    "cooldown": "Cooldown, in seconds",
    "subtree": "A call of a subtree",
}
_NOTE = (
    "Conditions have round ends, and actions square ones. What a node read is written after it. "
    "The gold line is the path to what is running."
)


class Guide(Page):
    title = "The tree panel"
    subtitle = "While you drive, the arrows drive too. Pause, and they work the panel."

    def hints(self) -> list[Hint]:
        return [keys.BACK.hint("back")]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        left = self.body.left
        for heading, width in (
            ("Looking", 440),
            ("Editing the selected node", 360),
            ("Signs", 352),
        ):
            card = FRect(left, self.body.top, width, 472)
            canvas.box(card)
            canvas.text(heading, (card.left + PAD, card.top + WIDE + style.TIGHT), style.STRONG)
            inner = FRect(card.left + PAD, card.top + 56, width - WIDE, card.height - 72)
            if heading == "Signs":
                _draw_signs(canvas, inner)
            else:
                hints = bindings.LOOKING if heading == "Looking" else bindings.EDITING
                draw_key_table(canvas, hints, inner)
            left = card.right + PAD


def _draw_signs(canvas: Canvas, area: FRect) -> None:
    y = area.top + PAD
    for glyph, meaning in _SIGNS.items():
        canvas.icon(f"trees/{glyph}", (area.left + 10, y), 18)
        canvas.text(meaning, (area.left + 32, y), style.SMALL, width=area.width - 32)
        y += 32
    canvas.paragraph(_NOTE, FRect(area.left, y, area.width - PAD, 120), style.SMALL, style.MUTED)
