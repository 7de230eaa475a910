"""The field: its ground, and the camera that looks at it."""

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import FRect, Rect, Surface

from game.modes.skirmish.view.effects import Effects
from game.modes.skirmish.view.frame import Frame
from game.modes.skirmish.view.looks import token
from game.modes.skirmish.view.overlays import Weaver
from game.sim.level import Level
from game.ui import style
from game.ui.app import App
from game.ui.field.roaming import RoamingCamera
from game.ui.field.tiles import COLOURS, COVER
from game.ui.field.veiled import VeiledGround
from game.ui.sprites import place
from game.ui.style import Point

AREA = FRect(0, 48, style.WIDTH, 644)

_DULL, _BRIGHT = (
    (8, 11, 13),
    (17, 23, 17),
)  # added to the ground, to leave the fog room to darken it
_PATCH = 3  # tiles


class Battlefield:
    def __init__(self, app: App, level: Level, focus: Point) -> None:
        self.camera = RoamingCamera(app.canvas, level, AREA, focus)
        self.effects, self.weaver = Effects(self.camera, app.speaker), Weaver()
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
        for column, row in level.marks["metal"]:
            if tiles.inflate(2, 2).collidepoint(column, row):
                centre = (column + 0.5 - tiles.left) * tile, (row + 0.5 - tiles.top) * tile
                place(picture, token("skirmish/metal", round(1.5 * tile)), centre)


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
