"""The veil over the ground: fog, and any one of the five influence maps."""

from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from pygame import FRect

from game.modes.skirmish.view.frame import Frame, Mask
from game.ui import style
from game.ui.canvas import RIGHT, Canvas
from game.ui.field.veiled import Veil
from game.ui.style import GAP, Colour, mix


class Overlay(NamedTuple):
    about: str
    colour: Colour
    ends: tuple[str, str] = ("none", "most")
    below_zero: Colour | None = None


OVERLAYS = {
    "friendly": Overlay("Where this side is strong", style.BLUE),
    "opponent": Overlay("Where its enemies are known to be", style.ORANGE),
    "standard": Overlay("Who holds the ground", style.BLUE, ("enemy", "this side"), style.ORANGE),
    "tension": Overlay("Both sides' strength together", (226, 108, 255)),
    "vulnerability": Overlay("Where they meet on even terms", style.RED),
}
LEGEND_SIZE = 232, 76

_FOG, _FOG_OPACITY = (5, 7, 12), 0.56
_OVERLAY_OPACITY = 0.5
_LEAST_PEAK = 300.0  # so that a faint map looks faint
_FOGS = 64
_SHADES = 24  # few enough that a slight change repaints nothing


class Weaver:
    """Weaves a new veil only when the frame's sight is new, which is once a beat."""

    def __init__(self) -> None:
        self.overlay: str | None = None
        self._woven_for: tuple[Mask | None, str | None] = None, None

    def next_overlay(self) -> None:
        names = [None, *OVERLAYS, None]
        self.overlay = names[names.index(self.overlay) + 1]

    def veil_of(self, frame: Frame) -> Veil:
        if self._woven_for[0] is not frame.sight or self._woven_for[1] != self.overlay:
            self._woven_for, self._veil = (frame.sight, self.overlay), self._weave(frame)
        return self._veil

    def _weave(self, frame: Frame) -> Veil:
        fog, shades = _at_corners(~frame.sight), np.zeros(1, int)
        if self.overlay:
            levels = frame.influence[self.overlay]
            # A power of two, so that the whole map does not flicker as its peak drifts.
            peak = 2.0 ** np.ceil(np.log2(max(abs(levels).max(), _LEAST_PEAK)))
            down, across = map(_stretcher, levels.shape, fog.shape)
            levels = down @ (_SHADES * np.sign(levels) * np.sqrt(abs(levels) / peak)) @ across.T
            shades = np.rint(levels).astype(int)
        veil: Veil = _palette(self.overlay).take((shades + _SHADES) * (_FOGS + 1) + fog, axis=0)
        return veil


def draw_legend(canvas: Canvas, name: str, area: FRect) -> None:
    overlay, inner = OVERLAYS[name], area.inflate(-3 * GAP, -2 * GAP)
    canvas.box(area)
    canvas.text(f"{name.title()} influence", (inner.left, inner.top + 7), style.LABEL)
    canvas.text(overlay.about, (inner.left, inner.top + 23), style.TINY, style.MUTED)
    each = inner.width / _SHADES
    for shade, level in enumerate(
        np.linspace(-1 if overlay.below_zero else 0, 1, _SHADES).tolist()
    ):
        colour = overlay.below_zero if overlay.below_zero and level < 0 else overlay.colour
        swatch = FRect(inner.left + shade * each, inner.top + 35, each, GAP)
        canvas.fill(swatch, mix(style.RAISED, colour, 0.8 * abs(level)))
    least, most = overlay.ends
    canvas.text(least, (inner.left, inner.bottom - 6), style.TINY, style.MUTED)
    canvas.text(most, (inner.right, inner.bottom - 6), style.TINY, style.MUTED, RIGHT)


@cache
def _palette(name: str | None) -> Veil:
    """RGBA for each shade of an overlay, from the lowest, and within that for each depth of fog."""
    overlay = OVERLAYS[name] if name else Overlay("", _FOG)
    shades = np.linspace(-1, 1, 2 * _SHADES + 1)[:, None, None]
    tint, fog = _OVERLAY_OPACITY * abs(shades), np.linspace(0, _FOG_OPACITY, _FOGS + 1)[:, None]
    opacity = tint + fog * (1.0 - tint)
    hue = np.where(shades < 0, overlay.below_zero or overlay.colour, overlay.colour)
    colour = hue + (_FOG - hue) * (opacity - tint) / np.maximum(opacity, 1e-6)
    return np.dstack([colour, 255 * opacity]).astype(np.uint8).reshape(-1, 4)


def _at_corners(tiles: Mask) -> NDArray[Any]:
    """From 0 to `_FOGS`: a weighted count of the sixteen tiles round each corner."""
    levels = np.pad(tiles, 2, mode="edge").astype(np.uint8)
    for _ in range(2):
        levels = (levels[:-3] + levels[3:] + 3 * (levels[1:-2] + levels[2:-1])).T
    return levels


def _stretcher(cells: int, corners: int) -> NDArray[Any]:
    """The weights that interpolate between cells' middles, with a row for each corner."""
    places = (np.linspace(0, cells, corners) - 0.5).clip(0, cells - 1)
    weights: NDArray[Any] = 1.0 - abs(places[:, None] - np.arange(cells))
    return weights.clip(0).astype(np.float32)
