"""The minimap, in the field's bottom left corner."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import FRect, Surface

from game.modes.skirmish.kinds import COMMANDER
from game.modes.skirmish.view.alerts import Alert
from game.modes.skirmish.view.battlefield import AREA, Battlefield, start_of
from game.modes.skirmish.view.frame import STATS, Frame
from game.modes.skirmish.view.looks import LOOKS, METAL, kept_picture, token
from game.sim.level import Level
from game.ui import style
from game.ui.canvas import Canvas
from game.ui.field.minimap import chart_of, fitted
from game.ui.field.stamps import stamp, stamp_alike
from game.ui.field.veiled import Veil, drape
from game.ui.style import GAP, Point, mix

BOX = FRect(GAP, AREA.bottom - 184, 180, 180)

_PING_SECONDS = 1.0
_LIGHT = 18, 22, 22  # or the fog would hide the terrain at this size


class Minimap:
    def __init__(self, field: Battlefield) -> None:
        self._field, self._level = field, field.camera.level
        self._chart = fitted(self._level, BOX.inflate(-GAP, -GAP))
        self._each = self._chart.width / self._level.width  # stage units a tile
        self._draped: tuple[Veil, Surface] | None = None

    def on_field(self, pointer: Point) -> Point:
        x, y = (pygame.Vector2(pointer) - self._chart.topleft) / self._each
        return min(max(x, 0), self._level.width), min(max(y, 0), self._level.height)

    def on_chart(self, point: Point) -> Point:
        return self._chart.x + point[0] * self._each, self._chart.y + point[1] * self._each

    def draw(self, canvas: Canvas, frame: Frame, alerts: Sequence[Alert]) -> None:
        chart, veil = canvas.pixels(self._chart), self._field.weaver.veil_of(frame)
        if not self._draped or self._draped[0] is not veil or self._draped[1].size != chart.size:
            self._draped = veil, drape(lit_chart(self._level, chart.size), veil)
        canvas.box(BOX, style.BACKGROUND)
        canvas.surface.blit(self._draped[1], chart)
        canvas.surface.set_clip(chart)
        each, figures = self._each * canvas.scale, frame.figures
        spot = token("marks/diamond", canvas.px(5), mix(style.PANEL, METAL, 0.7))
        stamp_alike(canvas.surface, spot, self._field.spots * each + chart.topleft)
        blip = token("skirmish/blip", canvas.px(6), style.RED)
        stamp_alike(canvas.surface, blip, frame.blips * each + chart.topleft)
        for seat, standing in enumerate(frame.standings):
            if standing.is_in:
                start = self.on_chart(start_of(self._level, seat))
                canvas.icon("brackets", start, 18, LOOKS[seat].colour)
        traits = figures["kind"], figures["owner"], figures["is_ghost"]
        dot = partial(dot_of, each, canvas.px(3))
        stamp(canvas.surface, dot, figures["place"] * each + chart.topleft, *traits)
        for alert in alerts:
            if alert.place:
                radius = canvas.px(14 * (1.2 - alert.age / _PING_SECONDS % 1.0))
                centre = canvas.pixel(self.on_chart(alert.place))
                pygame.draw.aacircle(canvas.surface, alert.colour, centre, radius, canvas.px(1.5))
        seen = self._field.camera.visible_tiles()
        window = FRect(self.on_chart(seen.topleft), (seen.w * self._each, seen.h * self._each))
        pygame.draw.rect(canvas.surface, style.TEXT, canvas.pixels(window), canvas.px(1))
        canvas.surface.set_clip(None)


@kept_picture
def lit_chart(level: Level, size: tuple[int, int]) -> Surface:
    chart = chart_of(level, size).convert()
    chart.fill(_LIGHT, None, pygame.BLEND_RGB_ADD)
    return chart


@kept_picture
def dot_of(tile: float, least: int, kind: int, owner: int, is_ghost: int) -> Surface:
    look = LOOKS[owner]
    if kind == COMMANDER:
        return token(f"marks/{look.mark}", 4 * least, mix(look.colour, style.WHITE, 0.4))
    dot = Surface((max(round(STATS[kind].width * tile), least),) * 2)
    dot.fill(mix(look.colour, style.BACKGROUND, 0.45 * is_ghost))
    return dot
