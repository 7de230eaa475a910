"""A level's ground and its camera, for whatever room the screen has for them."""

from pygame import FRect

from game.sim.level import Level
from game.ui.canvas import Canvas
from game.ui.field.camera import Camera, tile_for
from game.ui.field.terrain import Terrain


class Scenery:
    """The ground is kept at each size, so that docking a panel does not paint it again."""

    camera: Camera
    terrain: Terrain

    def __init__(self, level: Level, canvas: Canvas, area: FRect) -> None:
        self._level = level
        self._fits: dict[int, tuple[Camera, Terrain]] = {}  # by the size of a tile
        self.fit(canvas, area)

    def fit(self, canvas: Canvas, area: FRect) -> None:
        if self._fits and canvas is not self.camera.canvas:
            self._fits.clear()
        if (tile := tile_for(canvas, self._level, area)) not in self._fits:
            camera = Camera(canvas, self._level, area)
            self._fits[tile] = camera, Terrain(camera)
        self.camera, self.terrain = self._fits[tile]
