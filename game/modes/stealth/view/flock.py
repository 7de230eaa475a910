"""A whole population on the board at once."""

import numpy as np
import pygame
from numpy.typing import NDArray

from game.modes.outcome import Outcome
from game.modes.stealth.crowd import Crowd
from game.modes.stealth.view import looks
from game.sim.level import Level
from game.ui import style
from game.ui.field.camera import Camera
from game.ui.field.stamps import stamp_alike

_SPREAD = 0.42  # tiles from the middle of a tile, so that those who share it can all be seen
_STRAGGLE = 0.45  # steps by which the last is drawn behind the first
_GOLDEN_ANGLE = 2.39996
_TRODDEN = np.array(looks.AGENT) * 0.3  # the light on a tile that everybody has crossed


class Flock:
    def __init__(self, crowd: Crowd, level: Level) -> None:
        self.crowd, count = crowd, len(crowd.steps)
        numbers = np.arange(count)
        self._turns, self._radii = numbers * _GOLDEN_ANGLE, np.sqrt((numbers + 0.5) / count)
        self._lags = _STRAGGLE * (numbers * 0.618 % 1)
        # By agent, column and row: the step at which it first stood there.
        self._firsts = np.full((count, level.width, level.height), np.inf, np.float32)
        steps = np.arange(crowd.trails.shape[1])
        np.minimum.at(self._firsts, (numbers[:, None], *np.moveaxis(crowd.trails, 2, 0)), steps)

    def have(self, outcome: Outcome, beats: float) -> NDArray[np.bool_]:
        """Which have ended so, by this many steps."""
        ended: NDArray[np.bool_] = (self.crowd.outcomes == outcome) & (self.crowd.steps <= beats)
        return ended

    def draw_tracks(self, camera: Camera, beats: float) -> None:
        shares = np.mean(self._firsts <= beats, axis=0)[..., None] ** 0.5
        light = pygame.surfarray.make_surface((shares * _TRODDEN).astype(np.uint8))
        light = pygame.transform.scale(light, camera.extent.size)
        camera.surface.blit(light, camera.extent, None, pygame.BLEND_RGB_ADD)

    def draw(self, camera: Camera, beats: float, seconds: float) -> None:
        trails, numbers = self.crowd.trails, np.arange(len(self._lags))
        own_beats = np.clip(beats - self._lags, 0, trails.shape[1] - 1)
        steps = own_beats.astype(int)
        start, end = trails[numbers, steps], trails[numbers, np.ceil(own_beats).astype(int)]
        arrived, caught = (
            self.have(each, beats - _STRAGGLE) for each in (Outcome.WIN, Outcome.LOSS)
        )
        # Those who have arrived circle the goal.
        turns = self._turns + arrived * seconds
        radii = np.where(arrived, 0.6 + 0.5 * self._radii, _SPREAD * self._radii)[:, None]
        points = start + (end - start) * (own_beats - steps)[:, None] + 0.5
        points += radii * np.column_stack([np.cos(turns), np.sin(turns)])
        pixels = camera.extent.topleft + points * camera.tile
        for which, picture in (
            (caught, camera.picture("marks/cross", 0.3, style.TEXT)),
            (arrived, camera.picture("marks/diamond", 0.24, looks.GOAL)),
            (~(caught | arrived), camera.picture("stealth/pupil", 0.32, looks.AGENT)),
        ):
            picture.set_alpha(255)
            stamp_alike(camera.surface, picture, pixels[which])
