"""Who is who on the field: a hue and a marking for each species, and how a tank is painted."""

from typing import NamedTuple

from pygame import Surface

from game.modes.tanks.conduct import SPECIES
from game.ui import style
from game.ui.badges import Look
from game.ui.sprites import place, sprite
from game.ui.style import Point

HERO = Look(style.BLUE, "star")
ALLY = Look((74, 126, 214), "ring")
STRANGER = Look(style.ORANGE, "hex")
QUEEN = Look((255, 62, 88), "crown")  # the boss
TEAM_COLOURS = (style.BLUE, style.ORANGE)

# No blues or cyans, which are the player's. Species take these in the order of their names.
PALETTE = (
    Look(style.ORANGE, "dot"),
    Look((164, 148, 128), "bar"),
    Look((255, 88, 80), "cross"),
    Look((255, 222, 64), "triangle"),
    Look((226, 108, 255), "plus"),
    Look((64, 190, 112), "square"),
    Look((255, 150, 190), "ring"),
    Look((184, 236, 64), "chevron"),
    Look((200, 116, 66), "bars"),
    Look((236, 224, 204), "diamond"),
    Look((240, 56, 150), "moon"),
    Look((160, 160, 56), "dots"),
)
_LOOKS = dict(zip(SPECIES, PALETTE, strict=False))

SPRITE_RADII = 4.3  # the side of a tank's sprites, in radii of its body


class Guise(NamedTuple):
    build: str  # which names its sprites
    look: Look


def look_of(species: str) -> Look:
    return _LOOKS.get(species, STRANGER)


def paint_tank(
    surface: Surface, centre: Point, side: float, build: str, look: Look, hull: float, turret: float
) -> None:
    """In pixels and degrees. `build` names its sprites, as "light" does."""
    drop = 0.05 * side
    place(surface, sprite("shadow", 0.8 * side), (centre[0] + drop, centre[1] + drop))
    place(surface, sprite(f"{build}-hull", side, look.colour, hull % 180), centre)
    place(surface, sprite(f"{build}-turret", side, look.colour, turret), centre)
    # Upright, so that it reads the same whichever way the tank faces.
    mark_side = side * (0.23 if build == "heavy" else 0.27)
    place(surface, sprite(f"marks/{look.mark}", mark_side, style.BACKGROUND), centre)
