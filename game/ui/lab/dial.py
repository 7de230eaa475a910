"""The speeds at which a wall plays."""

import math
from collections.abc import Sequence
from functools import partial

from pygame import Event, FRect

from game.ui import keys, style
from game.ui.canvas import Canvas
from game.ui.keys import Hint, Key
from game.ui.pace import Pace
from game.ui.style import GAP
from game.ui.widgets.buttons import Action, Button
from game.ui.widgets.form import Form

PACED, FLAT_OUT = (1.0, 10.0, 100.0), math.inf
HINTS = (Hint("Arrows", "choose"), keys.ENTER.hint("enlarge"), keys.SPEED_HINT)

_WIDTH = 104


class Dial:
    def __init__(self, speeds: Sequence[float] = PACED) -> None:
        self._speeds, self._pace, self._steps = speeds, Pace(), 0
        self.speed, self.is_paused = speeds[0], False

    @property
    def is_flat_out(self) -> bool:
        return self.speed == FLAT_OUT and not self.is_paused

    def ticks_in(self, seconds: float, flat_out_speed: float = 1.0) -> int:
        steps, self._steps = self._steps, 0
        speed = flat_out_speed if self.speed == FLAT_OUT else self.speed
        return steps if self.is_paused else self._pace.ticks_in(seconds * speed)

    def build(self, form: Form, row: FRect) -> float:
        """Add its buttons from the left of a row. Returns where they end."""
        area = row.move_to(width=_WIDTH + GAP)
        form.add(Setting(area, "Pause", keys.PAUSE, self._pause, lambda: self.is_paused))
        area = area.move_to(left=area.right + GAP, width=_WIDTH)
        form.add(Button(area, "Step", keys.STEP, self._step))
        for number, speed in enumerate(self._speeds, start=1):
            label, width = ("Flat out", 128) if speed == FLAT_OUT else (f"{speed:g} ×", _WIDTH)
            area = area.move_to(left=area.right + GAP, width=width)
            turn, is_on = partial(self.turn_to, speed), partial(self._is_at, speed)
            form.add(Setting(area, label, keys.digit(number), turn, is_on))
        return area.right

    def handle(self, event: Event) -> None:
        if way := keys.FASTER.struck(event) - keys.SLOWER.struck(event):
            index = self._speeds.index(self.speed) + way
            self.turn_to(self._speeds[min(max(index, 0), len(self._speeds) - 1)])

    def turn_to(self, speed: float) -> None:
        self.speed, self.is_paused = speed, False

    def _is_at(self, speed: float) -> bool:
        return self.speed == speed and not self.is_paused

    def _pause(self) -> None:
        self.is_paused = not self.is_paused

    def _step(self) -> None:
        self.is_paused, self._steps = True, self._steps + 1


class Setting(Button):
    """Underlined while it is the one in force."""

    def __init__(self, area: FRect, label: str, key: Key, action: Action, is_on: Action) -> None:
        super().__init__(area, label, key, action)
        self._is_on = is_on

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._is_on():
            line = self.area.inflate(-2 * GAP, 0).move_to(height=3, bottom=self.area.bottom - 2)
            canvas.fill(line, style.GOLD)
