"""The palette, the type scale and the spacing scale. Lengths are in stage units."""

from typing import NamedTuple

Colour = tuple[int, int, int]
Point = tuple[float, float]

# Every screen is laid out on a stage of this size, which is then scaled to the window.
WIDTH, HEIGHT = 1280, 720
MIDDLE = WIDTH // 2

TIGHT, GAP, PAD, WIDE, MARGIN = 4, 8, 16, 24, 48
ROW = 44  # the height of a button
CORNER = 6

BACKGROUND = (11, 14, 20)
PANEL = (19, 24, 34)
RAISED = (31, 38, 53)
LINE = (52, 62, 83)
MUTED = (150, 161, 182)
TEXT = (233, 237, 245)
WHITE = (255, 255, 255)
BLACK = (0, 0, 0)
BLUE = (72, 168, 255)
ORANGE = (255, 148, 54)
RED = (255, 84, 96)
CRIMSON = (205, 40, 62)
GREEN = (92, 222, 146)
GOLD = (255, 208, 92)


class Face(NamedTuple):
    size: float
    bold: bool = False

    @property
    def leading(self) -> float:
        return self.size * 1.45


TINY = Face(12)
LABEL = Face(12, bold=True)
SMALL = Face(14)
BODY = Face(16)
STRONG = Face(16, bold=True)
LARGE = Face(22, bold=True)
TITLE = Face(34, bold=True)
HUGE = Face(60, bold=True)


def mix(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


def hex_of(colour: Colour) -> str:
    return f"#{bytes(colour).hex()}"
