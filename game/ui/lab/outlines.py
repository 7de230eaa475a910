"""A tree's birth, as outlines side by side: the parent, any mate, and the child."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from pygame import FRect

from ai.trees.printing import format_head
from ai.trees.tree import Tree
from game.lab.heredity import Address, Fate, addresses, trace_branches
from game.ui import style
from game.ui.canvas import Canvas
from game.ui.lab.fates import LOOKS, Step, draw_mark
from game.ui.style import GAP, PAD
from game.ui.widgets.buttons import across

_ROW, _INDENT, _DEEPEST = 17, 12, 9
_LEAD = 8  # lines that are shown above the first one that changed


class _Line(NamedTuple):
    depth: int
    words: str
    fate: Fate | None


class Outlines:
    def __init__(self, child: Tree, parent: Tree, mate: Tree | None, operator: str) -> None:
        fates = trace_branches(child, parent, mate)
        parts = {address[0] for marks in fates for address in marks} or child.parts.keys()
        self._columns = {"Parent": list(_lines_of(parent, parts, fates.parent))}
        if mate:
            self._columns["Mate"] = list(_lines_of(mate, parts, fates.mate))
        self._columns["Child"] = list(_lines_of(child, parts, fates.child))
        self._operator, self._step = operator, Step.CROSSOVER if mate else Step.MUTATION

    def story(self, step: Step) -> str:
        if step == Step.PARENTS:
            who = "Two trees were" if "Mate" in self._columns else "One tree was"
            return f"{who} picked, the fitter the likelier."
        if step == Step.CHILD:
            return "The child, and a game of its own."
        if step == Step.MUTATION != self._step and " and " in self._operator:
            return f"After the crossover comes {self._operator.partition(' and ')[2]}."
        if step != self._step:
            return f"There is no {step.name.lower()}. This child comes from {self._operator} alone."
        counts = Counter(fate for fate, _ in self.details(step))
        tally = ", ".join(f"{count} {fate}" for fate, count in counts.items())
        return f"The operator is {self._operator}. Nodes: {tally or 'none differ'}."

    def details(self, step: Step) -> Iterator[tuple[Fate, str]]:
        if step == self._step:
            gone = (line for line in self._columns["Parent"] if line.fate == Fate.REMOVED)
            yield from (
                (line.fate, line.words) for line in (*gone, *self._columns["Child"]) if line.fate
            )

    def draw(self, canvas: Canvas, area: FRect, step: Step, scroll: int) -> None:
        columns = across(area.inflate(-2 * PAD, -2 * GAP), len(self._columns))
        for column, (title, lines) in zip(columns, self._columns.items(), strict=True):
            canvas.text(title, (column.left, column.top + PAD), style.STRONG)
            if title != "Child" or step >= self._step:
                _draw_lines(canvas, column, lines, step >= self._step, scroll)


def _lines_of(
    tree: Tree, parts: Collection[object], fates: Mapping[Address, Fate]
) -> Iterator[_Line]:
    for part, root in tree.parts.items():
        for address, node in addresses(root, (part,)) if part in parts else ():
            name = f"{part} = " if part and len(address) == 1 else ""
            yield _Line(len(address) - 1, name + format_head(node), fates.get(address))


def _draw_lines(
    canvas: Canvas, area: FRect, lines: list[_Line], is_marked: bool, scroll: int
) -> None:
    room = int((area.height - 40) // _ROW) - 1
    change = next((number for number, line in enumerate(lines) if line.fate), 0)
    last_page = max(len(lines) - room, 0)
    first = min(max(min(max(change - _LEAD, 0), last_page) + scroll, 0), last_page)
    y = area.top + 44
    for depth, words, fate in lines[first : first + room]:
        x, colour = area.left + PAD + min(depth, _DEEPEST) * _INDENT, style.TEXT
        if is_marked and fate:
            colour = LOOKS[fate].colour
            canvas.fill(
                FRect(area.left, y - 8, area.width, _ROW), style.mix(style.PANEL, colour, 0.14)
            )
            draw_mark(canvas, fate, (area.left + GAP, y), 11)
        canvas.text(words, (x, y), style.TINY, colour, width=area.right - x)
        y += _ROW
    if last_page:
        words = f"Lines {first + 1} to {first + room} of {len(lines)}"
        canvas.text(words, (area.left, y + 4), style.TINY, style.MUTED)
