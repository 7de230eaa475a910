"""The panel's small buttons: its tools and its tabs."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.ui import style
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.keys import Key
from game.ui.style import TIGHT, Point, mix

_ON = mix(style.PANEL, style.BLUE, 0.3)
_OFF_DUTY = mix(style.PANEL, style.MUTED, 0.5)


class Chip(NamedTuple):
    label: str
    action: Callable[[], object]
    key: Key | None = None
    is_on: bool = False
    is_useful: bool = True  # one that is not can still be pressed, and says why not


Placed = list[tuple[FRect, Chip]]


def in_a_row(chips: Sequence[Chip], row: FRect, widest: float) -> Placed:
    each = min((row.width + TIGHT) / len(chips), widest)
    return [
        (FRect(row.left + index * each, row.top, each - TIGHT, row.height), chip)
        for index, chip in enumerate(chips)
    ]


def draw_chips(canvas: Canvas, chips: Placed, pointer: Point | None) -> None:
    for area, chip in chips:
        fill, edge = (_ON, style.BLUE) if chip.is_on else (style.PANEL, style.LINE)
        if pointer and area.collidepoint(pointer):
            fill = mix(fill, edge, 0.5)
        canvas.box(area, fill, edge, corner=TIGHT)
        colour = style.TEXT if chip.is_useful else _OFF_DUTY
        if chip.key and len(chip.key.label) == 1:
            canvas.text(chip.label, (area.left + 6, area.centery), style.TINY, colour)
            canvas.text(
                chip.key.label, (area.right - TIGHT, area.centery), style.LABEL, style.MUTED, RIGHT
            )
        else:
            canvas.text(chip.label, area.center, style.TINY, colour, CENTRE, area.width - TIGHT)
