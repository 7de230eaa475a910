"""The leaders' family tree as a diagram, of which one member is chosen."""

import math
from collections import defaultdict
from collections.abc import Callable

import pygame
from pygame import Event, FRect

from game.lab.bulletin import Bulletin, Relative
from game.ui import style
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.lab.still import Still
from game.ui.style import GAP, PAD, Point, mix
from game.ui.widgets.form import Control

_REACH = 18  # from a member, within which a click chooses it
_WIDEST_ROW = 56
_LABEL_GAP = 56


class Pedigree(Control):
    """Time runs to the right, a step for each generation shown. The best's line is on top."""

    halo = 1

    def __init__(
        self, area: FRect, bulletin: Bulletin, on_choice: Callable[[Relative], object]
    ) -> None:
        self.area, self._family, self._on_choice = area, bulletin.family, on_choice
        self._leaders, self._still = bulletin.leaders, Still(area)
        self._children: defaultdict[int | None, list[int]] = defaultdict(list)
        for leader in bulletin.leaders:
            for key in self._line_of(leader):
                if key not in (siblings := self._children[self._family[key].forebear]):
                    siblings.append(key)
        self.spots = self._lay_out()
        self.chosen = self._family[bulletin.leaders[0]]

    def handle(self, event: Event, canvas: Canvas) -> bool:
        if event.type != pygame.MOUSEBUTTONDOWN or event.button != pygame.BUTTON_LEFT:
            return False
        pointer = canvas.from_window(event.pos)
        gap, key = min((math.dist(spot, pointer), key) for key, spot in self.spots.items())
        if gap <= _REACH:
            self._choose(key)
        return gap <= _REACH

    def take_key(self, event: Event) -> bool:
        ways = {
            pygame.K_LEFT: self.chosen.forebear,
            pygame.K_RIGHT: next(iter(self._children[self.chosen.key]), None),
            pygame.K_UP: self._neighbour(-1),
            pygame.K_DOWN: self._neighbour(1),
        }
        if (key := ways.get(event.key)) is not None:
            self._choose(key)
        return event.key in ways

    def draw(self, canvas: Canvas) -> None:
        self._still.draw(canvas, self.chosen.key, lambda: self._paint(canvas))

    def _choose(self, key: int) -> None:
        self.chosen = self._family[key]
        self._on_choice(self.chosen)

    def _line_of(self, key: int | None) -> list[int]:
        line = []
        while key is not None:
            line.append(key)
            key = self._family[key].forebear
        return line

    def _neighbour(self, way: int) -> int | None:
        x, y = self.spots[self.chosen.key]
        gaps = [((row - y) * way, abs(at - x), key) for key, (at, row) in self.spots.items()]
        return min((gap for gap in gaps if gap[0] > 0), default=(None,))[-1]

    def _lay_out(self) -> dict[int, Point]:
        family, rows, times = self._family, dict[int, int](), dict[int, tuple[int, int]]()
        waiting, row = self._children[None][::-1], 0
        while waiting:
            key, forebear, generation, *_ = family[waiting.pop()]
            rows[key] = row
            # In rtNEAT a parent and its child can be born in one generation.
            born, turn = times[forebear] if forebear is not None else (0, 0)
            times[key] = generation, turn + 1 if born == generation else 0
            waiting += self._children[key][::-1]
            row += not self._children[key]
        columns = sorted(set(times.values()))
        plot = self.area.inflate(-4 * PAD - GAP, -5 * PAD).move(-GAP, -GAP)
        across, down = (
            plot.width / max(len(columns) - 1, 1),
            min(plot.height / max(row - 1, 1), _WIDEST_ROW),
        )
        return {
            key: (plot.left + columns.index(times[key]) * across, plot.top + rows[key] * down)
            for key in rows
        }

    def _paint(self, canvas: Canvas) -> None:
        canvas.box(self.area, style.PANEL, style.RAISED)
        self._number_generations(canvas)
        line = self._line_of(self.chosen.key)
        for key in sorted(self.spots, key=line.__contains__):
            if (forebear := self._family[key].forebear) is not None:
                (left, top), (x, y) = self.spots[forebear], self.spots[key]
                pen = (style.GOLD, 3) if key in line else (style.LINE, 2)
                canvas.trace([(left - 1, top - 1), (left - 1, y - 1), (x, y - 1)], *pen)
        tried = sorted(each.fitness for each in self._family.values() if each.fitness is not None)
        for key, spot in self.spots.items():
            relative = self._family[key]
            merit = 0.0 if relative.fitness is None else tried.index(relative.fitness) / len(tried)
            canvas.disc(spot, 3.5 + 3.5 * merit, mix(style.MUTED, style.ORANGE, merit))
        for rank, key in enumerate(self._leaders, start=1):
            x, y = self.spots[key]
            canvas.text(str(rank), (x, y - 18), style.LABEL, align=CENTRE)
        canvas.icon("brackets", self.spots[self.chosen.key], 28)

    def _number_generations(self, canvas: Canvas) -> None:
        end, y = math.inf, self.area.bottom - PAD
        for key, (x, _) in sorted(self.spots.items(), key=lambda item: item[1], reverse=True):
            if x < end:
                words, align = f"{self._family[key].generation:,}", CENTRE
                if end == math.inf and x > self.area.centerx:
                    words, align = f"generation {words}", RIGHT
                canvas.fill(FRect(x, self.area.top + PAD, 1, y - self.area.top - 28), style.RAISED)
                end = canvas.text(words, (x, y), style.TINY, style.MUTED, align).left - _LABEL_GAP
