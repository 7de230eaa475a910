"""The pictures that go with units: sites, wrecks, tracers, halos and bars."""

import math

import pygame
from pygame import Surface

from game.modes.skirmish.kinds import EXTRACTOR
from game.modes.skirmish.view import looks
from game.modes.skirmish.view.frame import STATS
from game.modes.skirmish.view.looks import LOOKS, kept_picture, token
from game.ui import style
from game.ui.style import Colour

BAR_STEPS, SITE_STEPS = 16, 12
BUILDING, RECLAIMING = style.GREEN, (226, 150, 255)


@kept_picture
def tracer(tile: int, kind: int, owner: int, turn: int) -> Surface:
    length = min(0.4 + 0.075 * STATS[kind].damage ** 0.5, 1.3)
    side = max(round(length * tile), 8)
    return looks.trimmed(token("skirmish/tracer", side, LOOKS[owner].colour, turn))


@kept_picture
def wreck(tile: int, kind: int, turn: int) -> Surface:
    name = "skirmish/hulk" if kind < EXTRACTOR else "skirmish/ruin"
    return looks.trimmed(token(name, round(0.85 * float(looks.SIDES[kind]) * tile), turn=turn))


def shield(tile: int, owner: int) -> Surface:
    return token("shield", round(2.1 * tile), LOOKS[owner].colour)


def chevrons(tile: int, rank: int) -> Surface:
    return token(f"skirmish/rank-{rank}", round(0.42 * tile))


@kept_picture
def site(tile: int, kind: int, owner: int, step: int) -> Surface:
    """A plan, which the building fills from the ground up."""
    side, colour = looks.side_of(kind, tile), LOOKS[owner].colour
    picture = looks.portrait(side, kind, colour, 0.25).copy()
    line = round(side * (0.9 - 0.8 * step / SITE_STEPS))
    picture.blit(looks.portrait(side, kind, colour), (0, line), (0, line, side, side))
    picture.fill(BUILDING, (0.08 * side, line, 0.84 * side, max(tile // 24, 1)))
    picture.blit(token("skirmish/site", side, colour))
    return picture


@kept_picture
def halo(tile: int, kind: int, is_hostile: int) -> Surface:
    colour, side = style.RED if is_hostile else style.GREEN, looks.side_of(kind, tile)
    if kind >= EXTRACTOR:
        return token("brackets", side + tile // 4, colour)
    radius = round(0.4 * side)
    picture = Surface((2 * radius + 3,) * 2, pygame.SRCALPHA)
    picture.fill((*colour, 0))
    pygame.draw.circle(picture, (*colour, 46), picture.get_rect().center, radius)
    pygame.draw.aacircle(picture, colour, picture.get_rect().center, radius, max(tile // 20, 1))
    return looks.trimmed(picture)


@kept_picture
def health_bar(tile: int, kind: int, steps: int) -> Surface:
    return _bar(tile, kind, steps / BAR_STEPS, health_colour(steps / BAR_STEPS))


@kept_picture
def work_bar(tile: int, kind: int, steps: int) -> Surface:
    return _bar(tile, kind, steps / BAR_STEPS, style.TEXT)


def _bar(tile: int, kind: int, share: float, colour: Colour) -> Surface:
    width, height = max(round(2 * STATS[kind].radius * tile), 8), max(tile // 10, 2)
    picture = Surface((width + 2, height + 2))
    picture.fill(style.BACKGROUND)
    picture.fill(colour, (1, 1, math.ceil(width * share), height))
    return picture


def health_colour(share: float) -> Colour:
    return style.GREEN if share > 0.6 else style.GOLD if share > 0.3 else style.RED
