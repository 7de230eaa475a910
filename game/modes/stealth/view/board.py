"""The whole level on the screen, with its guards, its start and its goal."""

import math
from itertools import pairwise

import pygame
from pygame import FRect, Surface

from ai.records import as_array
from game.modes.stealth.match import StealthMatch
from game.modes.stealth.view import looks
from game.modes.stealth.world import FORESIGHT, REACH, ROUND, STEP_TICKS
from game.ui.cache import cached_surface
from game.ui.canvas import Canvas
from game.ui.field.camera import Camera, bearing
from game.ui.field.particles import Particles
from game.ui.field.terrain import Terrain
from game.ui.field.tiles import COLOURS, FLOOR
from game.ui.style import BLACK, GAP, Colour, Point, mix

_LARGEST_TILE = 56
_STRIDE_SHARE = 0.75  # of a beat, in which a step is seen to be taken


def beats_at(ticks: float) -> float:
    """The steps that show. A step is drawn in the beat after the one in which it was decided."""
    beat, into = divmod(ticks / STEP_TICKS - 1, 1)
    return max(beat + 1 - (1 - min(into / _STRIDE_SHARE, 1)) ** 2, 0.0)


def along(places: list[list[int]], beats: float) -> Point:
    """The middle of a figure that goes from tile to tile, and stays on the last."""
    step, last = int(beats), len(places) - 1
    (x, y), (to_x, to_y) = places[min(step, last)], places[min(step + 1, last)]
    return x + 0.5 + (to_x - x) * (beats - step), y + 0.5 + (to_y - y) * (beats - step)


def facing(places: list[list[int]], step: int, otherwise: float = 0.0) -> float:
    """The bearing of the latest move up to this step."""
    for at in range(min(step, len(places) - 1), 0, -1):
        if places[at] != places[at - 1]:
            return bearing(places[at][0] - places[at - 1][0], places[at][1] - places[at - 1][1])
    return otherwise


class Board:
    camera: Camera

    def __init__(self, match: StealthMatch) -> None:
        self.match, self.particles, self.seconds = match, Particles(), 0.0
        # Twice round, so that the steps ahead are always one slice.
        self._walks = [2 * places for places in match.rounds()[len(match.site.standers) :].tolist()]
        self._fitted: tuple[Canvas, FRect] | None = None

    def animate(self, seconds: float, real_seconds: float) -> None:
        self.particles.update(seconds)
        self.seconds += real_seconds

    def fit(self, canvas: Canvas, area: FRect) -> Camera:
        if self._fitted != (canvas, area):
            self._fitted, level = (canvas, area.copy()), self.match.level
            self.camera = camera = Camera(canvas, level, area)
            side = min((area.w - 3 * GAP) / level.width, (area.h - 3 * GAP) / level.height)
            camera.tile = max(int(min(side, _LARGEST_TILE) * canvas.scale), 1)
            camera.look(area, (0.0, 0.0))
            self._terrain = Terrain(camera)
        return self.camera

    def draw_ground(self, canvas: Canvas, area: FRect) -> Camera:
        camera = self.fit(canvas, area)
        self._terrain.draw(as_array(self.match.site.tiles)["strength"])
        return camera

    def draw_pieces(self, beats: float) -> None:
        camera, site = self.camera, self.match.site
        camera.surface.set_clip(camera.extent)
        draw_watch(camera, self.match, beats)
        for places in self._walks:
            self._draw_way_ahead(places, beats % ROUND)
        camera.surface.set_clip(None)
        start, goal = (along([list(place)], 0) for place in (site.start, site.goal))
        camera.ring(start, 0.4, mix(COLOURS[FLOOR], looks.AGENT, 0.6), 0.06)
        camera.glow(goal, 1.7, looks.GOAL, 0.5 + 0.15 * math.sin(3 * self.seconds))
        bob = 0.05 * math.sin(2.4 * self.seconds)
        camera.sprite("stealth/goal", (goal[0], goal[1] + bob), 0.95, looks.GOAL)
        draw_guards(camera, self.match, beats)

    def draw_effects(self) -> None:
        self.camera.surface.set_clip(self.camera.viewport)
        self.particles.draw(self.camera)
        self.camera.surface.set_clip(None)

    def _draw_way_ahead(self, places: list[list[int]], beats: float) -> None:
        """A dot for each of the steps that a bot can foresee too. The nearest is the largest."""
        camera, step = self.camera, int(beats)
        ahead = [along(places, at) for at in range(step + 1, step + 1 + FORESIGHT)]
        for start, end in pairwise([along(places, beats), *ahead]):
            camera.line(start, end, mix(COLOURS[FLOOR], looks.WALKER, 0.35), 0.05)
        for number, at in reversed(list(enumerate(ahead))):
            nearness = 1 - (number + step + 1 - beats) / (FORESIGHT + 1)
            colour = mix(COLOURS[FLOOR], looks.WALKER, 0.35 + 0.65 * nearness)
            camera.disc(at, 0.06 + 0.09 * nearness, colour)


def draw_watch(camera: Camera, match: StealthMatch, beats: float) -> None:
    """The block of tiles round each guard, as a pool of light."""
    for at, _, walks in _guards(match, beats):
        pool = _pool(camera.tile, looks.WALKER if walks else looks.STANDER)
        area = pool.get_rect(center=camera.pixel(at))
        camera.surface.blit(pool, area, None, pygame.BLEND_RGB_ADD)


def draw_guards(camera: Camera, match: StealthMatch, beats: float, side: float = 1.05) -> None:
    for at, way, walks in _guards(match, beats):
        if walks:
            camera.sprite("stealth/walker", at, 1.1 * side, looks.WALKER, way)
        else:
            camera.sprite("stealth/guard", at, 0.9 * side, looks.STANDER)


def _guards(match: StealthMatch, beats: float) -> list[tuple[Point, float, bool]]:
    """Where each is, the way that it goes next, and whether it walks."""
    guards, step, standers = [], int(beats), len(match.site.standers)
    for number, places in enumerate(match.rounds()[:, [step % ROUND, (step + 1) % ROUND]].tolist()):
        guards.append((along(places, beats - step), facing(places, 1), number >= standers))
    return guards


@cached_surface
def _pool(tile: int, colour: Colour) -> Surface:
    side = (2 * REACH + 1) * tile
    pool, corner = Surface((2 * side, 2 * side)), tile // 2
    area = pool.get_rect().inflate(-tile // 8, -tile // 8)
    pygame.draw.rect(pool, mix(BLACK, colour, 0.17), area, 0, corner)
    pygame.draw.rect(pool, mix(BLACK, colour, 0.5), area, max(tile // 10, 1), corner)
    return pygame.transform.smoothscale(pool, (side, side))
