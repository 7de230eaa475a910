"""The builder's side panel and top bar: its tools, its buttons, and how the population is doing."""

from collections.abc import Sequence
from functools import partial

from pygame import Event, FRect

from game.modes.outcome import Outcome
from game.modes.stealth.view import looks
from game.modes.stealth.view.brush import TOOLS, Brush, Tool
from game.modes.stealth.view.flock import Flock
from game.modes.stealth.view.looks import draw_reading
from game.modes.stealth.view.siege import Siege
from game.ui import keys, style
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.lab.plots import draw_pair
from game.ui.style import GAP, PAD, ROW, WIDE
from game.ui.widgets.buttons import Action, Button, across, column
from game.words import counted

_INNER = looks.SIDE.inflate(-PAD, -PAD)
_TOOL_ROW = FRect(_INNER.topleft, (_INNER.width, 88))
_CHART = FRect(_INNER.left, _TOOL_ROW.bottom + PAD, _INNER.width, 244)
_BUTTON_ROW = FRect(_INNER.left, _CHART.bottom + PAD - 4, _INNER.width, ROW)
_TALLY = FRect(470, 32, 380, 12)

Entry = tuple[str, keys.Key, Action]


class _ToolButton(Button):
    def __init__(self, area: FRect, tool: Tool, key: keys.Key, brush: Brush) -> None:
        super().__init__(area, tool.label, key, partial(setattr, brush, "tool", tool))
        self._tool, self._brush, self._cap = tool, brush, key.label

    def _draw_contents(self, canvas: Canvas) -> None:
        x, tool = self.area.centerx, self._tool
        canvas.icon(tool.icon, (x, self.area.top + 24), 30, tool.colour)
        canvas.text(self.label, (x, self.area.top + 51), style.LABEL, align=CENTRE)
        keys.draw_cap(canvas, self._cap, (x, self.area.bottom - 15), CENTRE)
        if self._brush.tool is tool:
            canvas.outline(self.area, style.GOLD)


class Bench:
    def __init__(self, brush: Brush, rows: Sequence[Sequence[Entry]]) -> None:
        each = (_TOOL_ROW.width + style.TIGHT) / len(TOOLS)
        cell = _TOOL_ROW.move_to(width=each - style.TIGHT)
        self.buttons: list[Button] = [
            _ToolButton(cell.move(number * each, 0), tool, keys.digit(number + 1), brush)
            for number, tool in enumerate(TOOLS)
        ]
        for line, row in zip(column(_BUTTON_ROW, len(rows)), rows, strict=True):
            areas = zip(across(line, len(row)), row, strict=True)
            self.buttons += [Button(area, *entry) for area, entry in areas]

    def handle(self, event: Event, canvas: Canvas) -> None:
        for button in self.buttons:
            button.handle(event, canvas)

    def draw(self, canvas: Canvas, siege: Siege) -> None:
        for button in self.buttons:
            button.draw(canvas)
        rows = siege.history
        lines = {"past you": [row.arrived for row in rows], "caught": [row.caught for row in rows]}
        generations, colours = [row.generation for row in rows], (looks.GOAL, style.RED)
        draw_pair(canvas, _CHART, "Per cent, by generation", generations, lines, colours=colours)


def draw_top_bar(canvas: Canvas, siege: Siege, flock: Flock | None, beats: float) -> None:
    draw_reading(canvas, WIDE, "Generation", f"{siege.generation or 1:,}", width=110)
    held = counted(siege.held, "generation")
    label, colour = ("Breached after", style.RED) if siege.is_breached else ("Held for", style.GOLD)
    draw_reading(canvas, 150, label, held, colour, 190)
    draw_reading(canvas, 340, "Your longest", f"{siege.longest_hold:,}", width=110)
    breed = "Pierce's" if siege.preset else "The default"
    draw_reading(canvas, style.WIDTH - WIDE, "Method", breed, align=RIGHT)
    canvas.fill(_TALLY, style.RAISED)
    if not flock:
        return
    count = len(flock.crowd.steps)
    for outcome, words, colour, side in (
        (Outcome.WIN, "PAST YOU", looks.GOAL, 0.0),
        (Outcome.LOSS, "CAUGHT", style.RED, 1.0),
    ):
        ended = int(flock.have(outcome, beats).sum())
        width, x = _TALLY.width * ended / count, _TALLY.left + side * _TALLY.width
        canvas.fill(FRect(x - side * width, _TALLY.top, width, _TALLY.height), colour)
        canvas.text(f"{ended} {words}", (x, 16), style.LABEL, colour, side)
    canvas.fill(FRect(_TALLY.centerx - 1, _TALLY.top - GAP / 2, 2, _TALLY.height + GAP), style.TEXT)
    canvas.text("HALF IS A BREACH", (_TALLY.centerx, 16), style.LABEL, style.MUTED, CENTRE)
