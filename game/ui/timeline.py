"""The last ten seconds of a round, and the bar for going back through them."""

from collections import deque
from typing import Generic, TypeVar

import pygame
from pygame import Event, FRect

from game.sim.ticks import TICKS_PER_SECOND, seconds
from game.ui import keys, style
from game.ui.app import App
from game.ui.canvas import RIGHT, Canvas
from game.ui.pace import Pace
from game.ui.style import GAP, PAD

Moment = TypeVar("Moment")

KEPT_TICKS = seconds(10)
HEIGHT = 44
_HOLD_SECONDS = 0.3  # after which a held key runs on, at the speed of play


class Timeline(Generic[Moment]):
    """It only chooses what is shown. The game itself never leaves the present."""

    def __init__(self, app: App, pace: Pace) -> None:
        self._app, self._pace = app, pace
        self.moments: deque[Moment] = deque(maxlen=KEPT_TICKS + 1)  # one a tick
        self.bar = FRect()
        self._back = 0
        self._is_dragged = False
        self._held: tuple[int, int] | None = None  # a scancode, and the way that it goes
        self._held_seconds = 0.0

    @property
    def ticks_back(self) -> int:
        return self._back if self._pace.paused else 0

    @property
    def shown(self) -> Moment:
        return self.moments[-1 - self.ticks_back]

    @property
    def track(self) -> FRect:
        return FRect(self.bar.left + PAD, self.bar.bottom - 18, self.bar.width - 2 * PAD, 10)

    def dock_in(self, field: FRect) -> None:
        self.bar = FRect(0, 0, min(field.width - 2 * PAD, 720), HEIGHT)
        self.bar.midbottom = field.centerx, field.bottom - GAP

    def go(self, ticks: int) -> None:
        """Pause, and move on by so many of the recorded ticks, or back."""
        self._back = min(max(self.ticks_back - ticks, 0), len(self.moments) - 1)
        self._pace.paused = True

    def come_back(self) -> None:
        self._back = 0

    def handle(self, event: Event) -> bool:
        """Returns whether the event was the timeline's."""
        if way := keys.LATER.struck(event) - keys.EARLIER.struck(event):
            self.go(way * (TICKS_PER_SECOND if event.mod & pygame.KMOD_SHIFT else 1))
            self._held, self._held_seconds = (event.scancode, way), 0.0
        elif way := keys.PRESENT.struck(event) - keys.EARLIEST.struck(event):
            self.go(way * KEPT_TICKS)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._is_dragged = self._pace.paused and self.bar.collidepoint(self._app.pointer)
            self._follow_pointer()
            return self._is_dragged
        return bool(way)

    def update(self, real_seconds: float) -> None:
        held = self._app.held
        self._back = self.ticks_back
        self._is_dragged &= self._pace.paused and pygame.BUTTON_LEFT in held.buttons
        self._follow_pointer()
        if self._held and self._held[0] in held.scancodes and self._pace.paused:
            self._held_seconds += real_seconds
            if (ticks := int((self._held_seconds - _HOLD_SECONDS) * TICKS_PER_SECOND)) > 0:
                self._held_seconds -= ticks / TICKS_PER_SECOND
                self.go(self._held[1] * ticks)
        else:
            self._held = None

    def x_of(self, ticks_back: float) -> float:
        return self.track.right - self.track.width * ticks_back / KEPT_TICKS

    def draw_bar(self, canvas: Canvas, about: str) -> None:
        bar, track, y = self.bar, self.track, self.bar.top + 14
        canvas.box(bar, style.BACKGROUND, style.GOLD if self.ticks_back else style.LINE)
        when = f"{self.ticks_back / TICKS_PER_SECOND:.2f} s ago" if self.ticks_back else "Now"
        canvas.text(when, (track.right, y), style.LABEL, style.TEXT, RIGHT)
        canvas.text(about, (track.left, y), style.TINY, style.MUTED, width=track.width - 80)
        canvas.fill(track, style.PANEL)
        start = self.x_of(len(self.moments) - 1)
        canvas.fill(FRect(start, track.top, track.right - start, track.height), style.RAISED)

    def draw_knob(self, canvas: Canvas) -> None:
        knob = FRect(0, 0, 5, 18).move_to(center=(self.x_of(self.ticks_back), self.track.centery))
        canvas.box(knob, style.TEXT, None, corner=2)

    def _follow_pointer(self) -> None:
        if self._is_dragged:
            back = (self.track.right - self._app.pointer[0]) / self.track.width * KEPT_TICKS
            self.go(self.ticks_back - round(back))
