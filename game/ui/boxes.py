"""Rounded boxes with smooth corners, in pixels."""

from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.ui.cache import cached_surface
from game.ui.style import Colour

_SMALL = 250_000  # pixels; copying so few is quicker than drawing eight smooth corners


class Finish(NamedTuple):
    fill: Colour
    edge: Colour
    corner: int
    rim: int


def draw_box(target: Surface, area: Rect, finish: Finish, opacity: float = 1.0) -> None:
    if opacity < 1.0 or area.width * area.height < _SMALL:
        picture = _picture_of_box(area.size, finish)
        picture.set_alpha(round(255 * opacity))
        target.blit(picture, area)
    else:
        paint_box(target, area, finish)


def paint_box(target: Surface, area: Rect, finish: Finish) -> None:
    fill, edge, corner, rim = finish
    _fill_rounded(target, area, corner, edge)
    _fill_rounded(target, area.inflate(-2 * rim, -2 * rim), max(corner - rim, 1), fill)


@cached_surface
def _picture_of_box(size: tuple[int, int], finish: Finish) -> Surface:
    picture = Surface(size, pygame.SRCALPHA)
    paint_box(picture, picture.get_rect(), finish)
    return picture


def _fill_rounded(target: Surface, area: Rect, corner: int, colour: Colour) -> None:
    corner = min(corner, (min(area.size) - 1) // 2)
    for x in (area.left + corner, area.right - 1 - corner):
        for y in (area.top + corner, area.bottom - 1 - corner):
            pygame.draw.aacircle(target, colour, (x, y), corner)
    target.fill(colour, area.inflate(-2 * corner, 0))
    for x in (area.left, area.right - corner):
        target.fill(colour, (x, area.top + corner, corner, area.height - 2 * corner))
