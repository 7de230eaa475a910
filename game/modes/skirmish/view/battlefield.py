"""The field: its ground, and the camera that looks at it."""

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import FRect, Rect, Surface

from game.modes.skirmish.maps import starts_of
from game.modes.skirmish.view.effects import Effects
from game.modes.skirmish.view.frame import Frame
from game.modes.skirmish.view.looks import token
from game.modes.skirmish.view.overlays import Weaver
from game.sim.level import Level
from game.ui import style
from game.ui.app import App
from game.ui.field.roaming import RoamingCamera
from game.ui.field.stamps import stamp_alike
from game.ui.field.tiles import COLOURS, COVER
from game.ui.field.veiled import VeiledGround
from game.ui.style import Point

AREA = FRect(0, 48, style.WIDTH, 644)

_DULL, _BRIGHT = (
    (8, 11, 13),
    (17, 23, 17),
)  # added to the ground, to leave the fog room to darken it
_LEAD = np.array([4.0, 2.0])  # tiles from the start toward the middle, where the view begins
_PATCH = 3  # tiles


class Battlefield:
    def __init__(self, app: App, level: Level) -> None:
        start = start_of(level, 0)
        inward = np.subtract((level.width / 2, level.height / 2), start).clip(-_LEAD, _LEAD)
        self.camera = RoamingCamera(app.canvas, level, AREA, (start + inward).tolist())
        self.effects, self.weaver = Effects(self.camera, app.speaker), Weaver()
        self.spots = np.array(level.marks["metal"]) + 0.5
        self._daylight = _daylight_on(level)
        self._ground = VeiledGround(self.camera, self._add_features)

    def draw_ground(self, frame: Frame) -> None:
        self._ground.draw(self.weaver.veil_of(frame))

    def _light(self, picture: Surface, tiles: Rect) -> None:
        corners = self._daylight[tiles.left : tiles.right + 1, tiles.top : tiles.bottom + 1]
        light = pygame.transform.smoothscale(
            pygame.surfarray.make_surface(corners).convert(), picture.size
        )
        picture.blit(light, (0, 0), None, pygame.BLEND_RGB_ADD)

    def _add_features(self, picture: Surface, tiles: Rect) -> None:
        level, tile = self.camera.level, self.camera.tile
        self._light(picture, tiles)
        kinds = level.kinds[tiles.top : tiles.bottom, tiles.left : tiles.right]
        for row, column in zip(*(kinds == COVER).nonzero(), strict=True):
            picture.blit(token("cover", tile, COLOURS[COVER]), (column * tile, row * tile))
        spots = self.spots - tiles.topleft
        nearby = spots[((spots > -1) & (spots < tiles.width + 1)).all(axis=1)]
        stamp_alike(picture, token("skirmish/metal", round(1.5 * tile)), nearby * tile)


def start_of(level: Level, seat: int) -> Point:
    column, row = starts_of(level)[seat]
    return column + 0.5, row + 0.5


def _daylight_on(level: Level) -> NDArray[np.uint8]:
    """RGB for each corner of a tile, by column and row, in broad patches."""
    random = np.random.default_rng(0)
    coarse = (level.width // _PATCH + 2, level.height // _PATCH + 2)
    shares = random.random((*coarse, 1))
    patches = pygame.surfarray.make_surface(
        (_DULL + shares * np.subtract(_BRIGHT, _DULL)).astype(np.uint8)
    )
    return pygame.surfarray.array3d(
        pygame.transform.smoothscale(patches, (level.width + 1, level.height + 1))
    )
