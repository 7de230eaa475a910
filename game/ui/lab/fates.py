"""The steps of a birth, and how each thing that can befall a gene or a node looks."""

from collections.abc import Iterable
from enum import IntEnum
from typing import Protocol

from pygame import FRect

from game.lab.heredity import Fate
from game.ui import style
from game.ui.badges import Look
from game.ui.canvas import Canvas

LOOKS = {
    Fate.KEPT: Look(style.ORANGE, "dot"),
    Fate.CROSSED: Look(style.BLUE, "diamond"),
    Fate.AVERAGED: Look((226, 108, 255), "bars"),
    Fate.CHANGED: Look(style.GOLD, "triangle"),
    Fate.ADDED: Look(style.GREEN, "plus"),
    Fate.REMOVED: Look(style.RED, "cross"),
}


class Step(IntEnum):
    PARENTS = 0
    CROSSOVER = 1
    MUTATION = 2
    CHILD = 3


class Dissection(Protocol):
    """A birth laid out, for one kind of brain."""

    def story(self, step: Step) -> str: ...

    def details(self, step: Step) -> Iterable[tuple[Fate, str]]:
        """A line for each thing that happened in a step."""

    def draw(self, canvas: Canvas, area: FRect, step: Step, scroll: int) -> None: ...


def draw_mark(canvas: Canvas, fate: Fate, centre: style.Point, side: float = 12) -> None:
    canvas.icon(f"marks/{LOOKS[fate].mark}", centre, side, LOOKS[fate].colour)
