"""The bars above and below the field."""

import math

from pygame import FRect

from game.modes.barrage.kinds import CHASSIS, DEFENDER
from game.modes.barrage.records import WAVE_TICKS, WAVES
from game.modes.barrage.view.cast import GHOST
from game.modes.barrage.view.runner import Instant, Moment
from game.modes.tanks.world import ORANGE
from game.sim.ticks import TICKS_PER_SECOND
from game.ui import style
from game.ui.canvas import CENTRE, LEFT, RIGHT, Canvas
from game.ui.style import GAP, MIDDLE, PAD, Colour
from game.ui.text import clock_time

HURRY_SECONDS = 5

_TOP, _LOW_LABELS, _LOW_VALUES = 24, 664, 682
_LEFT, _RIGHT = 2 * style.MARGIN, style.WIDTH - 2 * style.MARGIN
_CLOCK = FRect(MIDDLE - 42, _TOP - 17, 84, 34)
_WAVES = FRect(MIDDLE - 252, _LOW_VALUES - 5, 504, 10)
_ARMOUR = CHASSIS[DEFENDER].health


def draw_hud(canvas: Canvas, moment: Moment, names: tuple[str, str], best: int) -> None:
    own, ghost = moment
    left = math.ceil(own.frame.ticks_left / TICKS_PER_SECOND)
    colour = style.GOLD if left <= HURRY_SECONDS else style.TEXT
    canvas.box(_CLOCK, style.PANEL, colour if left <= HURRY_SECONDS else style.LINE)
    canvas.text(clock_time(left), _CLOCK.center, style.LARGE, colour, CENTRE)
    _draw_side(canvas, own, names[0], "marks/star", style.BLUE, -1)
    if ghost:
        _draw_side(canvas, ghost, names[1], "barrage/ghost", GHOST, 1)
        _draw_lead(canvas, own.score - ghost.score)
    _draw_waves(canvas, own.frame.tick)
    _readout(canvas, "KILLS", str(own.frame.losses[ORANGE]), _LEFT, style.TEXT)
    if best:
        words, colour = ("NEW BEST", style.GOLD) if own.score > best else ("BEST", style.TEXT)
        _readout(canvas, words, str(max(best, own.score)), _RIGHT, colour, RIGHT)


def _draw_side(
    canvas: Canvas, instant: Instant, name: str, icon: str, colour: Colour, side: int
) -> None:
    """From the clock outward: the score, the armour and the name."""
    align, health = RIGHT if side < 0 else LEFT, instant.cast.player.now.health
    canvas.text(str(instant.score), (MIDDLE + side * 64, _TOP), style.TITLE, colour, align)
    is_low = side < 0 and health == 1
    for pip in range(_ARMOUR):
        plate = FRect(0, 0, 26, 16).move_to(center=(MIDDLE + side * (176 + 30 * pip), _TOP))
        fill = (style.RED if is_low else colour) if pip < health else style.BACKGROUND
        canvas.box(plate, fill, None if pip < health else style.LINE, corner=3)
    x = MIDDLE + side * (188 + 30 * _ARMOUR)
    canvas.icon(icon, (x, _TOP), 22, colour)
    canvas.text(name, (x + side * 20, _TOP), style.STRONG, colour, align, width=220)


def _draw_lead(canvas: Canvas, lead: int) -> None:
    words = f"{abs(lead)} {'ahead' if lead > 0 else 'behind'}" if lead else "level"
    colour = style.GREEN if lead > 0 else style.RED if lead else style.TEXT
    _readout(canvas, "AGAINST THE GHOST", words, _LEFT + 80, colour)


def _draw_waves(canvas: Canvas, tick: int) -> None:
    wave, each = min(tick // WAVE_TICKS + 1, WAVES), (_WAVES.width + style.TIGHT) / WAVES
    canvas.text(f"WAVE {wave} OF {WAVES}", (MIDDLE, _LOW_LABELS), style.LABEL, style.MUTED, CENTRE)
    for index in range(WAVES):
        bar = _WAVES.move_to(left=_WAVES.left + index * each, width=each - style.TIGHT)
        share = tick / WAVE_TICKS - index
        canvas.bar(bar, share, style.GREEN if share >= 1 else style.TEXT)


def _readout(
    canvas: Canvas, label: str, value: str, x: float, colour: Colour, align: float = LEFT
) -> None:
    canvas.text(label, (x, _LOW_LABELS), style.LABEL, style.MUTED, align)
    canvas.text(value, (x, _LOW_LABELS + PAD + GAP / 4), style.STRONG, colour, align)
