"""A level's heat map, worked out by another process."""

from functools import partial

import numpy as np
import pygame
from pygame import FRect

from game.lab.heat_map import SITTINGS, HeatMap, map_heat, places_to_try
from game.modes.bot import Bot
from game.modes.mode import Mode
from game.sim.level import Level
from game.ui import keys, style
from game.ui.app import App
from game.ui.canvas import RIGHT, Canvas
from game.ui.field.camera import Camera
from game.ui.field.minimap import draw_marks, draw_overview
from game.ui.field.tiles import COLOURS, FLOOR
from game.ui.hall.errand import Awaiting, Errand
from game.ui.keys import Hint
from game.ui.scene import Page
from game.ui.style import GAP, PAD, WIDE, Colour

_MAP = FRect(Page.body.left, Page.body.top - WIDE, Page.body.width, Page.body.height - PAD)
_SCALE = FRect(_MAP.left + 64, _MAP.bottom + PAD + GAP, 160, 12)
_RAMP = np.array([COLOURS[FLOOR], (96, 40, 130), style.CRIMSON, style.ORANGE, (255, 244, 190)])


class HeatPage(Awaiting, Page):
    subtitle = "Playing it, and sitting a tank on every tile. This takes a few seconds."

    def __init__(self, app: App, mode: Mode, level: Level, bot: Bot) -> None:
        super().__init__(app)
        places_to_try(mode, level)  # for its refusal, before a process is started
        self.title, self._level, self._bot = "Heat map", level, bot
        self._chart: HeatMap | None = None
        self._shades: list[tuple[int, int, Colour]] = []
        self._errand = Errand()
        self._errand.post(partial(map_heat, mode.name, level, [bot]), self._show)

    def hints(self) -> list[Hint]:
        return [keys.BACK.hint("back")]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        camera = draw_overview(canvas, self._level, _MAP)
        if self._chart:
            self._draw_heat(camera, self._chart)
            self._draw_legend(canvas)
        (left, top), level = camera.on_stage((0, 0)), self._level
        right, bottom = camera.on_stage((level.width, level.height))
        draw_marks(canvas, level, FRect(left, top, right - left, bottom - top))

    def _show(self, chart: HeatMap) -> None:
        self._errand.stop()
        self._chart, self.subtitle = chart, chart.verdict
        warmth = np.sqrt(chart.heat / (chart.heat.max() or 1))
        visited = np.argwhere(chart.heat).tolist()
        self._shades = [(column, row, _shade(warmth[row, column])) for row, column in visited]

    def _draw_heat(self, camera: Camera, chart: HeatMap) -> None:
        for column, row, colour in self._shades:
            camera.surface.fill(
                colour, pygame.Rect(camera.pixel((column, row)), (camera.tile,) * 2)
            )
        for column, row in chart.safe:
            camera.sprite("marks/cross", (column + 0.5, row + 0.5), 0.8, style.GREEN)

    def _draw_legend(self, canvas: Canvas) -> None:
        y, steps = _SCALE.centery, int(_SCALE.width / GAP)
        for step in range(steps):
            cell = _SCALE.move_to(left=_SCALE.left + step * GAP, width=GAP)
            canvas.fill(cell, _shade(step / (steps - 1)))
        canvas.text("never", (_SCALE.left - GAP, y), style.SMALL, style.MUTED, RIGHT)
        words = f"where {self._bot.name} stays most, in {self._level.name}"
        canvas.text(words, (_SCALE.right + GAP, y), style.SMALL, style.MUTED, width=480)
        words = f"a tank that sits here was never hit, in {SITTINGS} games"
        left = canvas.text(words, (_MAP.right, y), style.SMALL, style.MUTED, RIGHT).left
        canvas.icon("marks/cross", (left - PAD, y), 16, style.GREEN)


def _shade(warmth: float) -> Colour:
    stops = np.linspace(0, 1, len(_RAMP))
    red, green, blue = (round(np.interp(warmth, stops, channel)) for channel in _RAMP.T)
    return red, green, blue
