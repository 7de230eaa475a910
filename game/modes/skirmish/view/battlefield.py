"""The field: its ground, and the camera that looks at it."""

import pygame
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

_DAYLIGHT = 13, 16, 15


class Battlefield:
    def __init__(self, app: App, level: Level, focus: Point) -> None:
        self.camera = RoamingCamera(app.canvas, level, AREA, focus)
        self.effects, self.weaver = Effects(self.camera, app.speaker), Weaver()
        self._ground = VeiledGround(self.camera, self._add_features)

    def draw_ground(self, frame: Frame) -> None:
        self._ground.draw(self.weaver.veil_of(frame))

    def _add_features(self, picture: Surface, tiles: Rect) -> None:
        level, tile = self.camera.level, self.camera.tile
        lighten(picture)
        kinds = level.kinds[tiles.top : tiles.bottom, tiles.left : tiles.right]
        for row, column in zip(*(kinds == COVER).nonzero(), strict=True):
            picture.blit(token("cover", tile, COLOURS[COVER]), (column * tile, row * tile))
        for column, row in level.marks["metal"]:
            if tiles.inflate(2, 2).collidepoint(column, row):
                centre = (column + 0.5 - tiles.left) * tile, (row + 0.5 - tiles.top) * tile
                place(picture, token("skirmish/metal", round(1.5 * tile)), centre)


def lighten(ground: Surface) -> Surface:
    """Above the arena's, to leave room for the fog to be darker."""
    light = Surface(ground.size)
    light.fill(_DAYLIGHT)
    ground.blit(light, (0, 0), None, pygame.BLEND_RGB_ADD)  # many times faster than such a fill
    return ground
