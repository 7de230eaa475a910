"""Who is who, and the pictures of what they own. `tile` is the side of a tile, in pixels."""

from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from game.modes.skirmish import kinds
from game.modes.skirmish.kinds import EXTRACTOR, NAMES
from game.modes.skirmish.view.frame import COLUMNS
from game.ui import style
from game.ui.badges import Look
from game.ui.cache import SurfaceCache
from game.ui.canvas import Canvas
from game.ui.sprites import place, render_sprite, sprite
from game.ui.style import Colour, Point, mix

# By seat. With two teams, one has the cool hues and the other the warm.
LOOKS = (
    Look(style.BLUE, "star"),
    Look(style.ORANGE, "hex"),
    Look((70, 224, 208), "ring"),
    Look((255, 88, 96), "cross"),
    Look((166, 140, 255), "diamond"),
    Look((244, 222, 70), "triangle"),
    Look((120, 216, 100), "plus"),
    Look((255, 138, 204), "moon"),
)
METAL, ENERGY = (190, 206, 230), style.GOLD

TURNS = 36  # the angles at which a picture is painted
HAS_TOP = np.isin(np.arange(kinds.KIND_COUNT), (kinds.EXTRACTOR, kinds.CARETAKER, kinds.RADAR)) | (
    COLUMNS["reach"] > 0
)
SIDES = np.where(
    COLUMNS["width"] > 0, COLUMNS["width"] + 0.45, 0.2 + 3.2 * COLUMNS["radius"]
)  # tiles
_LEAST_SIDE = 19  # pixels, so that an army can still be read from far out
_EMBLEM = 0.2  # of a picture's side
_EMBLEM_DROPS = {kinds.FACTORY: -0.19, kinds.SCHOOL: 0.3, kinds.BARRACKS: 0.2}
_GHOST_OPACITY = 0.52

kept_picture = SurfaceCache(96 << 20)  # apart, so that a large battle does not evict the lettering


def turns_of(degrees: NDArray[Any]) -> NDArray[Any]:
    turns: NDArray[Any] = np.rint(degrees * (TURNS / 360)).astype(int) % TURNS
    return turns


def side_of(kind: int, tile: int) -> int:
    return max(round(float(SIDES[kind]) * tile), _LEAST_SIDE)


@kept_picture
def body(tile: int, kind: int, owner: int, turn: int) -> Surface:
    picture = _layer(kind, "", side_of(kind, tile), LOOKS[owner].colour, turn)
    return trimmed(picture if HAS_TOP[kind] else _with_emblem(picture, kind, owner))


@kept_picture
def top(tile: int, kind: int, owner: int, turn: int) -> Surface:
    """The turret, or whatever else turns."""
    picture = _layer(kind, "-top", side_of(kind, tile), LOOKS[owner].colour, turn)
    return trimmed(_with_emblem(picture, kind, owner))


@kept_picture
def portrait(side: int, kind: int, colour: Colour, opacity: float = 1.0) -> Surface:
    """Whole, in one picture. What moves faces up."""
    turn = 0 if kind >= EXTRACTOR else 3 * TURNS // 4
    picture = _layer(kind, "", side, colour, turn)
    if HAS_TOP[kind]:
        picture.blit(_layer(kind, "-top", side, colour, turn))
    picture.fill((255, 255, 255, round(255 * opacity)), None, pygame.BLEND_RGBA_MULT)
    return picture


def ghost(tile: int, kind: int, owner: int) -> Surface:
    colour = mix(LOOKS[owner].colour, style.MUTED, 0.25)
    return portrait(side_of(kind, tile), kind, colour, _GHOST_OPACITY)


@kept_picture
def hostile_sign(tile: int, kind: int) -> Surface:
    """An enemy stands on a red diamond, whatever its colour."""
    return trimmed(token("skirmish/hostile", round(0.9 * side_of(kind, tile)), style.RED))


@kept_picture
def token(name: str, side: int, colour: Colour = style.WHITE, turn: int = 0) -> Surface:
    return render_sprite(name, max(side, 2), colour, turn * 360 / TURNS)


def draw_portrait(
    canvas: Canvas, kind: int, owner: int, centre: Point, side: float, opacity: float = 1.0
) -> None:
    side *= 1.2 if kind < EXTRACTOR else 1.0  # their pictures leave room for a gun to turn
    picture = portrait(canvas.px(side), kind, LOOKS[owner].colour, opacity)
    place(canvas.surface, picture, canvas.pixel(centre))


def _layer(kind: int, suffix: str, side: int, colour: Colour, turn: int) -> Surface:
    name = f"skirmish/{NAMES[kind].replace(' ', '-')}{suffix}"
    return render_sprite(name, side, colour, turn * 360 / TURNS)


def trimmed(picture: Surface) -> Surface:
    """Quick to blit: cut evenly, so that it keeps its centre, and packed in runs."""
    whole, used = picture.get_rect(), picture.get_bounding_rect()
    across, down = min(used.left, whole.w - used.right), min(used.top, whole.h - used.bottom)
    picture = picture.subsurface(whole.inflate(-2 * across, -2 * down)).copy()
    picture.set_alpha(255, pygame.RLEACCEL)
    return picture


def _with_emblem(picture: Surface, kind: int, owner: int) -> Surface:
    side = picture.width
    emblem = sprite(f"marks/{LOOKS[owner].mark}", _EMBLEM * side, style.BACKGROUND)
    place(picture, emblem, (side / 2, side * (0.5 + _EMBLEM_DROPS.get(kind, 0.0))))
    return picture
