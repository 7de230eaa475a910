"""Both sides' challenge ratings through a match, with a mark at each replacement."""

from bisect import bisect_right
from collections.abc import Hashable, Sequence
from operator import attrgetter

from pygame import FRect, Surface

from game.lab.direction import Direction, Replacement, Sample
from game.sim.ticks import seconds
from game.ui import style
from game.ui.badges import Look, draw_badge
from game.ui.canvas import Canvas
from game.ui.style import GAP, TIGHT

OURS, THEIRS = Look(style.BLUE, "star"), Look(style.ORANGE, "ring")

_LEAST_TICKS = seconds(20)  # across, so that the lines grow from the left at first
_LEAST_SPAN = 2.0  # from foot to top, so that a close match looks close
_MARK = 4
_TICK = attrgetter("tick")


class Chart:
    """For one match. It is drawn afresh only when there is something new to show."""

    def __init__(self, direction: Direction) -> None:
        self._samples, self._replacements = direction.samples, direction.replacements
        self._kept: tuple[Hashable, Surface] | None = None

    def sample_at(self, tick: int) -> Sample | None:
        count = bisect_right(self._samples, tick, key=_TICK)
        return self._samples[count - 1] if count else None

    def draw(self, canvas: Canvas, area: FRect, tick: int) -> None:
        """As it stood at this tick."""
        samples = bisect_right(self._samples, tick, key=_TICK)
        replacements = bisect_right(self._replacements, tick, key=_TICK)
        pixels = canvas.pixels(area)
        key = samples, replacements, pixels.size
        if self._kept and self._kept[0] == key:
            canvas.surface.blit(self._kept[1], pixels)
        else:
            _paint(canvas, area, self._samples[:samples], self._replacements[:replacements])
            self._kept = key, canvas.surface.subsurface(pixels).copy()


def _paint(
    canvas: Canvas, area: FRect, samples: Sequence[Sample], replacements: Sequence[Replacement]
) -> None:
    canvas.box(area, style.BACKGROUND, style.LINE, corner=TIGHT)
    if not samples:
        return
    plot = FRect(area.x + TIGHT, area.y + GAP - 1, area.w - TIGHT - GAP, area.h - 2 * GAP)
    each = plot.width / max(samples[-1].tick, _LEAST_TICKS)
    for tick, _, is_new_style in replacements:
        height = _MARK * (1 + is_new_style)
        x = min(plot.left + tick * each, plot.right)
        canvas.fill(FRect(x, area.bottom - 1 - height, 1, height), style.GOLD)
    samples = samples[:: -1 - int(2 * len(samples) / plot.width)]  # the latest first
    theirs, ours = [it.theirs for it in samples], [it.ours for it in samples]
    low, high = min(*ours, *theirs), max(*ours, *theirs)
    middle, scale = (low + high) / 2, plot.height / max(high - low, _LEAST_SPAN)
    for look, values, width in ((THEIRS, theirs, 1), (OURS, ours, 2)):
        points = [
            (plot.left + sample.tick * each, plot.centery - (value - middle) * scale)
            for sample, value in zip(samples, values, strict=True)
        ]
        canvas.trace(points, look.colour, width)
        draw_badge(canvas, look, points[0], 5)
