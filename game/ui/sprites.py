"""Vector art and glows, rendered at the size and angle at which they are shown.

A sprite is an SVG in `assets/sprites` that is centred on the origin and faces right. Its
`currentColor` takes the colour that it is drawn in.
"""

import io
from functools import cache

import numpy as np
import pygame
from pygame import Surface

from game.store.files import shipped
from game.ui.cache import cached_surface
from game.ui.style import BLACK, WHITE, Colour, Point, hex_of, mix

_ANGLE_STEP = 4
GLOW_LEVELS = 8


def sprite(name: str, side: float, colour: Colour = WHITE, degrees: float = 0.0) -> Surface:
    """A square of `side` pixels, turned clockwise."""
    angle = round(degrees / _ANGLE_STEP) * _ANGLE_STEP % 360
    return _kept_sprite(name, max(round(side), 1), colour, angle)


def place(target: Surface, picture: Surface, centre: Point, opacity: float = 1.0) -> None:
    # Pictures are shared through the cache, so each use sets its own opacity.
    picture.set_alpha(round(255 * opacity))
    corner = round(centre[0] - picture.width / 2), round(centre[1] - picture.height / 2)
    target.blit(picture, corner)


def shine(target: Surface, centre: Point, radius: float, colour: Colour, power: float = 1) -> None:
    """Add a soft light."""
    if (level := round(min(power, 1.0) * GLOW_LEVELS)) > 0:
        light = glow(reach := max(round(radius), 1), colour, level)
        target.blit(light, (centre[0] - reach, centre[1] - reach), None, pygame.BLEND_RGB_ADD)


def render_sprite(name: str, side: int, colour: Colour = WHITE, angle: float = 0) -> Surface:
    """A picture of its own, for a caller that paints on it and keeps it."""
    # Turning the vectors, not the pixels, keeps every angle crisp.
    opening, _, shapes = _source(name).replace("currentColor", hex_of(colour)).partition(">")
    turned = f'{opening}><g transform="rotate({angle})">{shapes.replace("</svg>", "</g></svg>")}'
    return pygame.image.load_sized_svg(io.BytesIO(turned.encode()), (side, side)).convert_alpha()


_kept_sprite = cached_surface(render_sprite)


@cache
def _source(name: str) -> str:
    return (shipped("assets") / "sprites" / f"{name}.svg").read_text(encoding="utf-8")


@cached_surface
def glow(radius: int, colour: Colour, level: int) -> Surface:
    light = pygame.transform.smoothscale(_falloff(), (2 * radius, 2 * radius))
    tint = Surface(light.size)
    tint.fill(mix(BLACK, colour, level / GLOW_LEVELS))
    light.blit(tint, (0, 0), None, pygame.BLEND_RGB_MULT)
    return light


@cached_surface
def _falloff() -> Surface:
    across = np.linspace(-1.0, 1.0, 96)
    brightness = 255 * np.clip(1.0 - np.hypot(across[:, None], across), 0.0, 1.0) ** 2
    return pygame.surfarray.make_surface(np.dstack([brightness.astype(np.uint8)] * 3)).convert()
