"""pygame_gui, themed with the game's palette and fitted to a canvas."""

import json
from string import Template

from pygame_gui import UIManager

from game.store.files import shipped
from game.ui import style
from game.ui.canvas import Canvas
from game.ui.style import hex_of, mix


class ThemedManager(UIManager):
    def __init__(self, canvas: Canvas) -> None:
        self._origin = canvas.area.topleft
        theme = Template((shipped("assets") / "theme.json").read_text(encoding="utf-8")).substitute(
            raised=hex_of(style.RAISED),
            line=hex_of(style.LINE),
            text=hex_of(style.TEXT),
            blue=hex_of(style.BLUE),
            selection=hex_of(mix(style.PANEL, style.BLUE, 0.45)),
            hairline=canvas.px(1),
            corner=canvas.px(style.CORNER),
            gap=canvas.px(style.GAP),
            thumb=canvas.px(style.WIDE),
            body=canvas.px(style.BODY.size),
        )
        super().__init__(canvas.area.size, json.loads(theme), enable_live_theme_updates=False)

    def calculate_scaled_mouse_position(self, position: tuple[int, int]) -> tuple[int, int]:
        return position[0] - self._origin[0], position[1] - self._origin[1]
