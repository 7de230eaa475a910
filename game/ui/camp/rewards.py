"""The six sliders."""

import pygame
from pygame import Event, FRect

from game.lab.camp import Camp
from game.modes.tanks.camp.layout import FLAG
from game.modes.tanks.camp.reports import AIMS
from game.ui import keys, style
from game.ui.camp.areas import SLIDERS
from game.ui.canvas import RIGHT, Canvas
from game.ui.widgets.form import Form
from game.ui.widgets.slider import Slider

_STEPS = range(-100, 101, 10)
_COLUMNS, _GUTTER, _HEIGHT = 3, 32, 40


def add_sliders(form: Form, camp: Camp) -> None:
    width = (SLIDERS.width - (_COLUMNS - 1) * _GUTTER) / _COLUMNS
    first = camp.lesson.aim if camp.lesson else next(iter(AIMS))
    for index, aim in enumerate(AIMS):
        row, column = divmod(index, _COLUMNS)
        left = SLIDERS.left + column * (width + _GUTTER)
        area = FRect(left, SLIDERS.top + row * (SLIDERS.height - _HEIGHT), width, _HEIGHT)
        form.add(_Reward(area, camp, aim), focused=aim == first)


def lack_of(camp: Camp, aim: str) -> str:
    """What the field needs before a slider can have any effect."""
    if aim == "flag":
        return "" if camp.match.level.marks.get(FLAG) else "no flag"
    return "no enemy" if aim in ("approach", "hit", "avoid") and not camp.match.posts else ""


def colour_of(weight: float) -> style.Colour:
    return style.GREEN if weight > 0 else style.RED if weight < 0 else style.MUTED


class _Reward(Slider):
    halo = 6

    def __init__(self, area: FRect, camp: Camp, aim: str) -> None:
        self._camp, self._aim, self._is_held = camp, aim, False
        percent = round(100 * camp.rewards[aim])
        super().__init__(area, AIMS[aim].label, _STEPS, percent, "", self._apply)

    def handle(self, event: Event, canvas: Canvas) -> bool:
        """A press anywhere on the track takes hold of the thumb."""
        is_pressed = super().handle(event, canvas)
        self._is_held = is_pressed or (self._is_held and event.type != pygame.MOUSEBUTTONUP)
        if self._is_held and event.type == pygame.MOUSEMOTION and not self._element.grabbed_slider:
            offset = canvas.from_window(event.pos)[0] - self._track.centerx
            self._move_to(2 * offset / self._track.width * _STEPS[-1])
        return is_pressed

    def take_key(self, event: Event) -> bool:
        """Tab is for looking into brains here, so the form must not move its focus on it."""
        return keys.TAB.struck(event) or super().take_key(event)

    def draw(self, canvas: Canvas) -> None:
        value, track, y = self._value, self._track, self.area.top + 10
        canvas.text(self._label, (self.area.left, y), style.Face(style.SMALL.size, bold=True))
        words = f"{'reward' if value > 0 else 'punish'} {abs(value)}" if value else "off"
        lack = lack_of(self._camp, self._aim) if value else ""
        colour = style.GOLD if lack else colour_of(value)
        canvas.text(lack or words, (self.area.right, y), style.SMALL, colour, RIGHT)
        reach = value / _STEPS[-1] * track.width / 2
        span = FRect(track.centerx + min(reach, 0) - 1, track.bottom + 1, abs(reach) + 2, 3)
        canvas.fill(span, colour_of(value))

    def _apply(self, percent: int) -> None:
        self._camp.reward(self._aim, percent / 100)
