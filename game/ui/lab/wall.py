"""Several of a run's games, playing side by side."""

import math
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame
from pygame import Event, FRect

from game.lab.auditions import Audition, Venue
from game.modes.mode import Match
from game.modes.outcome import Outcome
from game.modes.registry import MODES
from game.sim.ticks import TICKS_PER_SECOND
from game.ui import keys, style
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.lab.still import Still
from game.ui.style import GAP, TIGHT
from game.ui.text import clock_time
from game.ui.view import view_of
from game.ui.widgets.form import Control

_BUDGET_SECONDS = 0.007  # of a frame, for opening matches and playing them
_STRIDE = 10  # ticks that each match plays before the budget is looked at again
_CAPTION = 22
_WON, _DREW, _LOST = ("Won", style.GREEN), ("Drew", style.TEXT), ("Lost", style.RED)


class Exhibit(NamedTuple):
    venue: Venue
    game: Audition
    caption: str

    def verdict(self, outcome: Outcome) -> tuple[str, style.Colour]:
        """On the pupil, who has the first side only in a solo mode."""
        if outcome == Outcome.DRAW:
            return _DREW
        return _WON if (outcome == Outcome.WIN) == MODES[self.venue.mode].solo else _LOST


class Wall(Control):
    """The scene paints it, so that it shows behind dialogs. A form gives it its input."""

    halo = 1

    def __init__(self, area: FRect, enlarge: Callable[[Exhibit, int], object]) -> None:
        """`enlarge` is given the game that was picked, and the tick to show it from."""
        self.area, self._enlarge, self._still = area, enlarge, Still(area)
        self._showings = self._chosen = 0
        self.show([])

    @property
    def is_over(self) -> bool:
        return len(self.matches) == len(self.exhibits) and not self._undecided()

    def show(self, exhibits: Sequence[Exhibit]) -> None:
        self.exhibits, self.matches, self.ticks = exhibits, list[Match](), 0
        self._showings += 1
        self._columns = max(math.ceil(math.sqrt(len(exhibits))), 1)
        self._cells = _grid(self.area, self._columns, math.ceil(len(exhibits) / self._columns))
        self._chosen = min(self._chosen, max(len(exhibits) - 1, 0))

    def advance(self, ticks: int) -> int:
        """As many of these as a frame has time for. Returns how many that was."""
        deadline, start = time.perf_counter() + _BUDGET_SECONDS, self.ticks
        for venue, game, _ in self.exhibits[len(self.matches) :]:
            self.matches.append(venue.open(game))
            if time.perf_counter() > deadline:
                return 0
        while (stride := min(start + ticks - self.ticks, _STRIDE)) and (left := self._undecided()):
            for match in left:
                match.advance(stride)
            self.ticks += stride
            if time.perf_counter() > deadline:
                break
        return self.ticks - start

    def handle(self, event: Event, canvas: Canvas) -> bool:
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            for index, cell in enumerate(self._cells[: len(self.exhibits)]):
                if cell.collidepoint(canvas.from_window(event.pos)):
                    self._chosen = index
                    self.enlarge()
                    return True
        return False

    def take_key(self, event: Event) -> bool:
        moves = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}
        moves |= {pygame.K_UP: -self._columns, pygame.K_DOWN: self._columns}
        if keys.ENTER.struck(event):
            self.enlarge()
        elif self._chosen + moves.get(event.key, 0) in range(len(self.exhibits)):
            self._chosen += moves.get(event.key, 0)
        return event.key in moves or keys.ENTER.struck(event)

    def enlarge(self) -> None:
        """The chosen game: from where it has got to, or if it is over, from its start."""
        if self._chosen < len(self.matches):
            match = self.matches[self._chosen]
            ticks = match.ticks if match.outcome == Outcome.UNDECIDED else 0
            self._enlarge(self.exhibits[self._chosen], ticks)

    def paint(self, canvas: Canvas) -> None:
        moment = self._showings, len(self.matches), self.ticks
        self._still.draw(canvas, moment, lambda: self._paint_cells(canvas))
        if len(self.exhibits) > 1:
            canvas.outline(self._cells[self._chosen], style.MUTED)

    def _undecided(self) -> list[Match]:
        return [match for match in self.matches if match.outcome == Outcome.UNDECIDED]

    def _paint_cells(self, canvas: Canvas) -> None:
        for index, (exhibit, cell) in enumerate(zip(self.exhibits, self._cells, strict=False)):
            canvas.box(cell, style.PANEL, style.RAISED)
            face = style.LABEL if cell.width < 400 else style.STRONG
            at = cell.left + GAP, cell.top + face.size + 1
            canvas.text(exhibit.caption, at, face, width=cell.width - 2 * GAP)
            if index < len(self.matches):
                _paint_match(canvas, exhibit, self.matches[index], cell, 2 * face.size)


def _paint_match(canvas: Canvas, exhibit: Exhibit, match: Match, cell: FRect, top: float) -> None:
    view, y = view_of(MODES[exhibit.venue.mode]), cell.bottom - _CAPTION / 2 - 1
    field = FRect(cell.left, cell.top + top, cell.width, cell.height - top - _CAPTION)
    canvas.surface.set_clip(canvas.pixels(field))
    view.draw_miniature(canvas, match, field)
    canvas.surface.set_clip(None)
    clock = clock_time(match.ticks / TICKS_PER_SECOND)
    canvas.text(view.standing(match), (cell.left + GAP, y), style.TINY, style.MUTED)
    canvas.text(clock, (cell.right - GAP, y), style.TINY, style.MUTED, RIGHT)
    if match.outcome != Outcome.UNDECIDED:
        words, colour = exhibit.verdict(match.outcome)
        plate = FRect(0, 0, 64, 26).move_to(center=field.center)
        canvas.box(plate, style.BACKGROUND, colour, opacity=0.85)
        canvas.text(words, plate.center, style.STRONG, colour, CENTRE)


def _grid(area: FRect, columns: int, rows: int) -> list[FRect]:
    width, height = (area.width + TIGHT) // columns, (area.height + TIGHT) // max(rows, 1)
    return [
        FRect(area.left + column * width, area.top + row * height, width - TIGHT, height - TIGHT)
        for row in range(rows)
        for column in range(columns)
    ]
