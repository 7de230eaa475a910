"""Drawing an experiment's tables."""

from pygame import FRect

from game.lab.experiments.findings import Table
from game.ui import style
from game.ui.canvas import RIGHT, Canvas
from game.ui.style import GAP, PAD

_HEADING, _LEAST_ROW, _MOST_ROW, _WIDEST_GAP = 44, 21, 36, 64


def pages_of(table: Table, area: FRect) -> list[Table]:
    """As many as it needs to fit, each under the same headings."""
    headings, *rows = table.cells
    most = int((area.height - _HEADING - GAP) // _LEAST_ROW) - 1
    size = -(-len(rows) // -(-len(rows) // most))  # evenly
    name, colon, remark = table.title.partition(":")
    return [
        Table(
            f"{name}{f', part {number}' * (number > 1)}{colon}{remark}",
            [headings, *rows[start : start + size]],
        )
        for number, start in enumerate(range(0, len(rows), size), start=1)
    ]


def draw_table(canvas: Canvas, box: FRect, table: Table) -> None:
    """The first column is set to the left, and takes whatever room the others leave."""
    canvas.box(box)
    area = box.inflate(-2 * PAD, 0)
    canvas.text(table.title, (area.left, area.top + _HEADING / 2), style.STRONG, width=area.width)
    for face in (style.SMALL, style.TINY):
        columns = zip(*table.cells, strict=True)
        widths = [max(canvas.measure(cell, face) for cell in column) for column in columns]
        gap = min((area.width - sum(widths)) / (len(widths) - 1), _WIDEST_GAP)
        if gap >= PAD:
            break
    gap = max(gap, GAP)
    height = min((area.height - _HEADING - GAP) / len(table.cells), _MOST_ROW)
    for number, (label, *cells) in enumerate(table.cells):
        line = FRect(area.left, area.top + _HEADING + number * height, area.width, height)
        if number % 2:
            canvas.fill(line.inflate(2 * GAP, 0), style.mix(style.PANEL, style.RAISED, 0.6))
        colour, x = style.TEXT if number else style.MUTED, line.right
        for cell, width in zip(reversed(cells), reversed(widths), strict=False):
            canvas.text(cell, (x, line.centery), face, colour, RIGHT)
            x -= width + gap
        canvas.text(label, line.midleft, face, colour, width=x - line.left + 2)
