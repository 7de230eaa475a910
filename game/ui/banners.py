"""Words that appear over the field for a moment."""

from dataclasses import dataclass

from pygame import FRect

from game.ui import style
from game.ui.canvas import CENTRE, Canvas
from game.ui.style import WIDE, Colour

_FADE_SECONDS = 0.3
_RIM = 9
_MOST_LINES = 6  # of a caption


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

    def hush(self, topic: str) -> None:
        del self._captions[topic]

    def clear(self) -> None:
        self._headline.seconds, self._captions = 0.0, {}

    def update(self, seconds: float) -> None:
        for banner in (self._headline, *self._captions.values()):
            banner.seconds -= seconds
        self._captions = {topic: said for topic, said in self._captions.items() if said.seconds > 0}

    def draw(self, canvas: Canvas, field: FRect) -> None:
        top = field.top
        for caption in self._captions.values():
            top = _draw_plate(canvas, caption, style.STRONG, field, top) + style.TIGHT
        if self._headline.seconds > 0:
            _draw_plate(canvas, self._headline, style.TITLE, field, max(top, field.top + 144))


def _draw_plate(
    canvas: Canvas, banner: _Banner, face: style.Face, field: FRect, top: float
) -> float:
    """Returns where it ends."""
    room = FRect(0, 0, field.width - 3 * WIDE, (_MOST_LINES + 0.5) * face.leading)
    lines = canvas.lines(banner.words, face, room)
    width = max(canvas.measure(line, face) for line in lines) + 2 * WIDE
    plate = FRect(field.centerx - width / 2, top, width, round(len(lines) * face.leading) + _RIM)
    edge = style.mix(style.BACKGROUND, banner.colour, 0.5)
    canvas.box(plate, style.BACKGROUND, edge, opacity=0.85 * banner.opacity)
    for index, line in enumerate(lines):
        at = plate.centerx, top + _RIM / 2 + (index + 0.5) * face.leading
        canvas.text(line, at, face, banner.colour, CENTRE, opacity=banner.opacity)
    return plate.bottom
