"""Words that appear over the field for a moment."""

from dataclasses import dataclass

from pygame import FRect

from game.ui import style
from game.ui.canvas import CENTRE, Canvas
from game.ui.style import WIDE, Colour

_FADE_SECONDS = 0.3
_CAPTION_HEIGHT = 32


@dataclass
class _Banner:
    words: str
    colour: Colour
    seconds: float

    @property
    def opacity(self) -> float:
        return min(self.seconds / _FADE_SECONDS, 1.0)


class Banners:
    """One large headline at a time, and one caption for each topic."""

    def __init__(self) -> None:
        self._headline = _Banner("", style.TEXT, 0.0)
        self._captions: dict[str, _Banner] = {}

    def proclaim(self, words: str, colour: Colour = style.TEXT, seconds: float = 1.4) -> None:
        self._headline = _Banner(words, colour, seconds)

    def say(self, topic: str, words: str, colour: Colour = style.TEXT, seconds: float = 4) -> None:
        self._captions[topic] = _Banner(words, colour, seconds)

    def is_saying(self, topic: str) -> bool:
        return topic in self._captions

    def update(self, seconds: float) -> None:
        for banner in (self._headline, *self._captions.values()):
            banner.seconds -= seconds
        self._captions = {topic: said for topic, said in self._captions.items() if said.seconds > 0}

    def draw(self, canvas: Canvas, field: FRect) -> None:
        top = field.top
        for caption in self._captions.values():
            _draw_plate(canvas, caption, style.STRONG, field, top, _CAPTION_HEIGHT)
            top += _CAPTION_HEIGHT + style.TIGHT
        if self._headline.seconds > 0:
            _draw_plate(canvas, self._headline, style.TITLE, field, max(top, field.top + 144), 60)


def _draw_plate(
    canvas: Canvas, banner: _Banner, face: style.Face, field: FRect, top: float, height: float
) -> None:
    room = field.width - 4 * WIDE
    width = min(canvas.measure(banner.words, face), room) + 2 * WIDE
    plate = FRect(field.centerx - width / 2, top, width, height)
    edge = style.mix(style.BACKGROUND, banner.colour, 0.5)
    canvas.box(plate, style.BACKGROUND, edge, opacity=0.85 * banner.opacity)
    canvas.text(banner.words, plate.center, face, banner.colour, CENTRE, room, banner.opacity)
