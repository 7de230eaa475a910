"""The colours, sounds and places on the screen that stealth's two games share."""

from pygame import FRect

from game.ui import sounds, style
from game.ui.audio import Voice, melody
from game.ui.canvas import LEFT, Canvas
from game.ui.style import GAP, TIGHT, Colour

AGENT, GHOST, GOAL = style.BLUE, (206, 184, 255), style.GREEN
STANDER, WALKER = style.RED, style.ORANGE

AREA = FRect(0, 56, style.WIDTH, 632)
SIDE = FRect(AREA.right - 408, AREA.top + TIGHT, 400, AREA.height - GAP)
WIDE_SIDE = FRect(SIDE.right - 760, SIDE.top, 760, SIDE.height)

FOOTFALLS = tuple((Voice(hz, hz / 2, 0.05, 0.09, noise=0.6),) for hz in (190, 160))
HEARTBEAT = (Voice(85, 45, 0.12, 0.5), Voice(75, 40, 0.12, 0.35, delay=0.11))
WHISTLE = (Voice(1900, 2300, 0.12, 0.2), Voice(2300, 2000, 0.45, 0.22, delay=0.13))
CHIME = melody(1319, 1760, beat=0.05, gain=0.06)
SOUNDS = (*FOOTFALLS, HEARTBEAT, WHISTLE, CHIME, *sounds.ALL)


def beside(side: FRect) -> FRect:
    return FRect(AREA.topleft, (side.left - TIGHT, AREA.height))


def draw_reading(
    canvas: Canvas,
    x: float,
    label: str,
    value: str,
    colour: Colour = style.TEXT,
    width: float = 200,
    align: float = LEFT,
) -> None:
    """One figure in the bar along the top."""
    canvas.text(label.upper(), (x, 16), style.LABEL, style.MUTED, align, width)
    canvas.text(value, (x, 38), style.LARGE, colour, align, width)
