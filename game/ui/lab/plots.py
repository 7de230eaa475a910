"""Charts over a run's generations."""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
import pygame
from numpy.typing import ArrayLike, NDArray
from pygame import FRect

from game.ui import style
from game.ui.badges import Look
from game.ui.canvas import RIGHT, Canvas
from game.ui.style import GAP, Colour, Point, mix

LOOKS = (
    Look(style.ORANGE, "dot"),
    Look(style.BLUE, "star"),
    Look(style.GREEN, "square"),
    Look((226, 108, 255), "plus"),
    Look(style.GOLD, "triangle"),
    Look(style.RED, "cross"),
    Look((70, 224, 208), "ring"),
    Look((255, 150, 190), "moon"),
    Look((184, 236, 64), "chevron"),
)

_HEADING, _FOOT, _SCALE = 28, 20, 42
_LEGEND, _LEGEND_ROW = 150, 13.5
_FEW = 12  # points, each of which is then marked


class Axes:
    """Generations across, and values up."""

    def __init__(self, area: FRect, last: int, low: float, high: float) -> None:
        self.area, self._last = area, last
        unit = 10 ** math.floor(math.log10(high - low or abs(high) or 1.0)) / 2
        self._low = math.floor(low / unit) * unit
        self._high = max(math.ceil(high / unit) * unit, self._low + unit)

    @classmethod
    def framed(
        cls, canvas: Canvas, box: FRect, title: str, last: int, values: Iterable[float]
    ) -> "Axes":
        """Draw a box with a title and scales that span the values."""
        draw_frame(canvas, box, title)
        area = FRect(box.x + _SCALE, box.y + _HEADING + 6, box.w - _SCALE - 14, 0)
        area.height = box.bottom - _FOOT - GAP / 2 - area.top
        numbers = list(values)
        axes = cls(area, last, min(numbers, default=0.0), max(numbers, default=1.0))
        for value, y in ((axes._low, area.bottom), (axes._high, area.top)):
            canvas.fill(FRect(area.left, y, area.width, 1), style.RAISED)
            canvas.text(f"{value:z.4g}", (area.left - 6, y), style.TINY, style.MUTED, RIGHT)
        axes.number_generations(canvas)
        return axes

    def number_generations(self, canvas: Canvas) -> None:
        area = self.area
        if self._last > 1:
            canvas.text("1", (area.left, area.bottom + 12), style.TINY, style.MUTED)
        at = area.right, area.bottom + 12
        canvas.text(f"generation {self._last:,}", at, style.TINY, style.MUTED, RIGHT)

    def points(self, generations: ArrayLike, values: ArrayLike) -> list[Point]:
        area = self.area
        xs = np.interp(generations, (min(1, self._last - 1), self._last), (area.left, area.right))  # type: ignore[arg-type]
        ys = np.interp(values, (self._low, self._high), (area.bottom, area.top))  # type: ignore[arg-type]
        return list(zip(np.ravel(xs).tolist(), np.ravel(ys).tolist(), strict=True))

    def trace(
        self, canvas: Canvas, generations: ArrayLike, values: ArrayLike, colour: Colour, width: int
    ) -> None:
        points = self.points(generations, values)
        canvas.trace(points, colour, width)
        for point in points if len(points) <= _FEW else ():
            canvas.disc(point, width + 0.5, colour)

    def fill(
        self,
        canvas: Canvas,
        generations: ArrayLike,
        low: ArrayLike,
        high: ArrayLike,
        colour: Colour,
    ) -> None:
        outline = self.points(generations, low) + self.points(generations, high)[::-1]
        if len(outline) > 2:
            pygame.draw.polygon(canvas.surface, colour, list(map(canvas.pixel, outline)))


def draw_frame(canvas: Canvas, box: FRect, title: str) -> None:
    canvas.box(box, style.PANEL, style.RAISED)
    canvas.text(title, (box.left + GAP, box.top + _HEADING / 2), style.LABEL)


def draw_pair(
    canvas: Canvas,
    box: FRect,
    title: str,
    generations: Sequence[int],
    lines: Mapping[str, Sequence[float]],
    band: tuple[Sequence[float], Sequence[float]] | None = None,
    colours: tuple[Colour, Colour] = (style.GOLD, style.BLUE),
) -> None:
    """A thick line and a thin one, which a legend names, over a band between two more."""
    values = (value for line in (*lines.values(), *(band or ())) for value in line)
    axes = Axes.framed(canvas, box, title, max(generations, default=1), values)
    if band:
        axes.fill(canvas, generations, *band, mix(style.PANEL, style.BLUE, 0.22))
    x, y = box.right - GAP, box.top + _HEADING / 2
    pens = zip(lines.items(), colours, (2, 1), strict=True)
    for (name, line), colour, width in reversed(list(pens)):
        axes.trace(canvas, generations, line, colour, width)
        words = f"{name} {line[-1]:z.3g}" if line and box.width > 300 else name
        x = canvas.text(words, (x, y), style.TINY, colour, RIGHT).left - 14
        canvas.fill(FRect(x, y, 10, width + (width > 1)), colour)
        x -= 6


class Stream:
    """Shares as stacked bands, and a legend in the same order. A band keeps its colour."""

    def __init__(self, title: str) -> None:
        self._title, self._colours = title, dict[str, Colour]()

    def draw(
        self,
        canvas: Canvas,
        box: FRect,
        generations: Sequence[int],
        bands: Mapping[str, Sequence[float]],
    ) -> None:
        draw_frame(canvas, box, self._title)
        area = FRect(box.x + GAP, box.y + _HEADING, box.w - _LEGEND - 2 * GAP, 0)
        area.height = box.bottom - _FOOT - GAP / 2 - area.top
        axes = Axes(area, max(generations, default=1), 0.0, 1.0)
        axes.number_generations(canvas)
        self._allot_colours(bands)
        across = generations if len(generations) > 1 else (0, max(generations, default=1))
        ceiling: NDArray[Any] = np.ones(len(across))
        x, y = area.right + GAP, box.centery - (len(bands) - 1) * _LEGEND_ROW / 2
        for name in sorted(bands, key=lambda name: name not in self._colours):
            colour, floor = self._colours.get(name, style.LINE), ceiling - bands[name]
            axes.fill(canvas, across, floor, ceiling, mix(style.PANEL, colour, 0.8))
            canvas.fill(FRect(x, y - 4, 8, 8), colour)
            canvas.text(name.replace("_", " "), (x + 12, y), style.TINY, width=_LEGEND - 54)
            at = box.right - GAP, y
            canvas.text(f"{bands[name][-1]:z.0%}", at, style.TINY, style.MUTED, RIGHT)
            ceiling, y = floor, y + _LEGEND_ROW

    def _allot_colours(self, names: Iterable[str]) -> None:
        named = [name for name in names if name != "others"]
        self._colours = {name: self._colours[name] for name in named if name in self._colours}
        free = [look.colour for look in LOOKS if look.colour not in self._colours.values()]
        self._colours |= zip(
            (name for name in named if name not in self._colours), free, strict=False
        )
