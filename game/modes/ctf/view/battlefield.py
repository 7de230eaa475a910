"""The field: its floor, the cones of sight that light it, and the walls that cut them."""

from collections.abc import Iterator
from functools import cache, partial
from typing import NamedTuple

import numpy as np
import pygame
from pygame import FRect, Surface

from game.modes.ctf.atlas import Atlas, Site
from game.modes.ctf.combat import RANGE
from game.modes.ctf.cones import outline_of
from game.modes.ctf.match import CtfMatch
from game.modes.ctf.sight import VIEW_TILES
from game.modes.ctf.view.frame import Frame
from game.modes.ctf.view.looks import COLOURS, FIELD
from game.modes.ctf.world import Stance
from game.ui import style
from game.ui.cache import cached_surface
from game.ui.canvas import Canvas
from game.ui.field import tiles
from game.ui.field.camera import toward
from game.ui.field.minimap import draw_minimap
from game.ui.field.roaming import RoamingCamera
from game.ui.field.terrain import draw_rim
from game.ui.sprites import render_sprite
from game.ui.style import Colour, Point, mix

DARK = (20, 25, 35)  # the floor where nobody is looking

_SEEN = [mix(DARK, colour, share) for colour, share in zip(COLOURS, (0.1, 0.08), strict=True)]
_COVERED = [mix(DARK, colour, share) for colour, share in zip(COLOURS, (0.22, 0.2), strict=True)]
_EDGES = [mix(DARK, colour, 0.36) for colour in COLOURS]
_SPAWNS = [mix(DARK, colour, 0.7) for colour in COLOURS]
_SPAWN_DASHES = 20
_GRID = 5  # tiles between two crosses on the floor


class Base(NamedTuple):
    """One team's places."""

    spawn: Point
    radius: float
    stand: Point
    home: Point


def base_of(atlas: Atlas) -> Base:
    spawn, stand, home = atlas.spawn, atlas.stations[Site.OWN_FLAG], atlas.home
    places = [(float(it.x), float(it.y)) for it in (spawn, stand, home)]
    return Base(places[0], float(atlas.spawn_radius), places[1], places[2])


class FittedCamera(RoamingCamera):
    tiles = (3, 4, 5, 6, 7, 9, 12, 16, 20, 25, 31, 39)
    overshoot = 0, 0


class Battlefield:
    """Cones are opaque and lie under the walls, which is far quicker than blending them."""

    def __init__(self, canvas: Canvas, match: CtfMatch) -> None:
        self.bases = [base_of(atlas) for atlas in match.land.atlases]
        self.camera = FittedCamera(canvas, match.level, FIELD, self.bases[0].spawn)
        self.camera.zoom_out()
        self._tiles, self._features = match.land.ground.tiles, list(_features_of(match))
        self._laid: tuple[object, list[tuple[Surface, Point]]] = None, []

    def frame(self, canvas: Canvas, area: FRect) -> None:
        camera, refits = self.camera, area != self.camera.area
        camera.frame(canvas, area)
        if refits:
            camera.zoom_out()

    def draw(self, frame: Frame, blend: float) -> None:
        camera, surface = self.camera, self.camera.surface
        draw_rim(camera)
        surface.fill(DARK, camera.extent.clip(camera.viewport))
        eyes = [(it, it.at(blend), it.facing(blend)) for it in frame.figures]
        for figure, eye, degrees in eyes:
            if figure.plan:
                pygame.draw.polygon(
                    surface, _SEEN[figure.side], self._cone(eye, degrees, VIEW_TILES)
                )
        fields_of_fire = [
            (figure.side, self._cone(eye, degrees, RANGE))
            for figure, eye, degrees in eyes
            if not figure.plan or figure.plan.stance >= Stance.CHARGE
        ]
        for side, corners in fields_of_fire:
            pygame.draw.polygon(surface, _COVERED[side], corners)
        for side, corners in fields_of_fire:
            pygame.draw.lines(surface, _EDGES[side], True, corners)
        for ghost in frame.ghosts:
            if ghost.was_standing:
                self.outline_cone(
                    ghost.place, ghost.degrees, mix(DARK, _SPAWNS[1], 0.6 * ghost.freshness)
                )
        self._draw_features()
        self._draw_bases()

    def outline_cone(self, eye: Point, degrees: float, colour: Colour) -> None:
        pygame.draw.aalines(self.camera.surface, colour, True, self._cone(eye, degrees, RANGE))

    def draw_minimap(self, frame: Frame, avoid: Point) -> None:
        """Only while some of the level is out of view."""
        camera = self.camera
        if not camera.viewport.contains(camera.extent):
            blips = [(it.place, 2.0, COLOURS[it.side]) for it in frame.figures]
            for colour, standing in zip(COLOURS, frame.standings, strict=True):
                blips += [(standing.flag.place, 4, style.WHITE), (standing.flag.place, 3, colour)]
            draw_minimap(camera, camera.area, blips, avoid)

    def _cone(self, eye: Point, degrees: float, reach: float) -> list[Point]:
        corners = outline_of(self._tiles, eye, degrees, reach)
        pixels: list[Point] = self.camera.pixels(corners).tolist()
        return pixels

    def _draw_features(self) -> None:
        camera = self.camera
        if self._laid[0] != (view := (*camera.extent, *camera.viewport)):
            seen = camera.visible_tiles()
            picture_of = cache(partial(_picture_of, camera.tile))
            laid = [
                (picture_of(*look), camera.pixel(place))
                for place, look in self._features
                if seen.collidepoint(place)
            ]
            self._laid = view, laid
        camera.surface.fblits(self._laid[1])

    def _draw_bases(self) -> None:
        camera, each = self.camera, 360 / _SPAWN_DASHES
        for side, base in enumerate(self.bases):
            for dash in range(_SPAWN_DASHES):
                ends = (toward(base.spawn, (dash + end) * each, base.radius) for end in (0, 0.6))
                camera.line(next(ends), next(ends), _SPAWNS[side], 0.12)
            camera.sprite("ctf/defend", base.spawn, 2.4, COLOURS[side], opacity=0.25)
            camera.sprite("ctf/stand", base.stand, 2.6, COLOURS[side])
            camera.sprite("ctf/home", base.home, 2.6, COLOURS[side])


def _features_of(match: CtfMatch) -> Iterator[tuple[Point, tuple[int, tiles.Sides]]]:
    """Each tile that has a picture, with its kind and the sides on which that ends."""
    for y, x in (np.argwhere(match.level.walkable[2::_GRID, 2::_GRID]) * _GRID + 2).tolist():
        yield (x, y), (tiles.FLOOR, (False, False, False, False))
    kinds = np.pad(match.level.kinds, 1, constant_values=tiles.WALL).tolist()
    for y, x in (np.argwhere(~match.level.walkable) + 1).tolist():
        north, east, south, west = (
            kinds[y + dy][x + dx] != kinds[y][x] for dx, dy in ((0, -1), (1, 0), (0, 1), (-1, 0))
        )
        yield (x - 1, y - 1), (kinds[y][x], (north, east, south, west))


@cached_surface
def _picture_of(side: int, kind: int, exposed: tiles.Sides) -> Surface:
    if kind == tiles.FLOOR:
        picture = render_sprite("ctf/grid", side, style.MUTED)
    elif kind == tiles.COVER:
        picture = render_sprite("cover", side, tiles.COLOURS[kind])
    else:
        picture = tiles.joined_tile(kind, side, exposed).copy()
    picture.set_alpha(255, pygame.RLEACCEL)  # most of each is quite clear or quite solid
    return picture
