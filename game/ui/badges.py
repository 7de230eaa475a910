"""Telling sides apart: each has a marking as well as a hue."""

from typing import NamedTuple

from game.ui import style
from game.ui.canvas import Canvas
from game.ui.style import Colour, Point


class Look(NamedTuple):
    colour: Colour
    mark: str


def draw_badge(canvas: Canvas, look: Look, centre: Point, radius: float = 9) -> None:
    canvas.icon("marks/dot", centre, radius * 3.85, look.colour)
    canvas.icon(f"marks/{look.mark}", centre, radius * 1.35, style.BACKGROUND)
