"""Drawing what a frame holds. Each layer is one batch of blits, however many units there are."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from game.modes.skirmish.kinds import EXTRACTOR
from game.modes.skirmish.view import looks
from game.modes.skirmish.view.frame import COLUMNS, STATS, Frame, Mask, place_of, points_of
from game.modes.skirmish.view.looks import LOOKS, kept_picture, token, turns_of
from game.modes.skirmish.world import NONE
from game.ui import style
from game.ui.field.roaming import RoamingCamera
from game.ui.field.stamps import stamp
from game.ui.style import Colour, mix

_MARGIN = 2.0  # tiles: half of the largest picture
_DETAILED_TILE = 14  # pixels; any smaller, and ranks and turning turrets are left out
_FEW = 12  # selected units, which show their health even when it is full
_BAR_STEPS, _SITE_STEPS = 16, 12
_ARC = 0.9  # how high a lobbed shell rises, for each tile that it flies
_MUZZLE = 0.6  # shells start at a unit's centre, but show only from here on
_BUILDING, _RECLAIMING = style.GREEN, (226, 150, 255)


class Pieces:
    """One drawing of a frame."""

    def __init__(self, camera: RoamingCamera, frame: Frame, blend: float) -> None:
        self._camera, self._frame, self._blend = camera, frame, blend
        self._figures, self._places = frame.figures, frame.places(blend)
        self._pixels, self._shown = camera.pixels(self._places), camera.shows(self._places, _MARGIN)
        self._is_detailed = camera.tile >= _DETAILED_TILE

    def draw(self, selected: Mask) -> None:
        figures = self._figures
        kinds, owners = figures["kind"], figures["owner"]
        moves, is_ghost = kinds < EXTRACTOR, figures["is_ghost"] == 1
        is_site = figures["progress"] < 1.0
        stands = ~(moves | is_ghost | is_site)
        hulls, turrets = turns_of(figures["hull"]) * moves, turns_of(figures["turret"])
        self._draw_wrecks()
        self._layer(looks.ghost, is_ghost, kinds, owners)
        self._layer(_site, is_site, kinds, owners, figures["progress"] * _SITE_STEPS)
        self._layer(looks.hostile_sign, moves & (figures["is_hostile"] == 1), kinds)
        self._layer(_halo, selected, kinds, figures["is_hostile"])
        for group in (stands, moves):
            self._layer(looks.body, group, kinds, owners, hulls)
            tops = turrets if self._is_detailed else hulls
            self._layer(looks.top, group & looks.HAS_TOP[kinds], kinds, owners, tops)
        self._layer(_shield, figures["is_shielded"] == 1, owners)
        self._draw_beams()
        self._draw_shots()
        self._draw_blips()
        self._draw_signs(selected & ~is_ghost)

    def _layer(
        self, paint: Callable[..., Surface], chosen: Mask, *traits: NDArray[Any], lift: Any = 0
    ) -> None:
        camera, rows = self._camera, np.flatnonzero(chosen & self._shown)
        pixels = (self._pixels - lift * camera.tile)[rows]
        stamp(camera.surface, partial(paint, camera.tile), pixels, *(it[rows] for it in traits))

    def _draw_signs(self, selected: Mask) -> None:
        figures = self._figures
        kinds, health, progress = figures["kind"], figures["health"], figures["progress"]
        radii = COLUMNS["radius"][kinds][:, None]
        is_site, steps = progress < 1.0, np.ceil(health.clip(0, 1) * _BAR_STEPS)
        is_hurt = np.where(is_site, health < progress, health < 1.0)
        shows_health = is_hurt | selected & ~is_site & (selected.sum() <= _FEW)
        self._layer(_bar, shows_health, kinds, steps, is_site & False, lift=(radii + 0.3) * (0, 1))
        self._layer(
            _bar, is_site, kinds, progress * _BAR_STEPS, is_site, lift=(radii + 0.2) * (0, -1)
        )
        is_ranked = (figures["rank"] > 0) & self._is_detailed
        self._layer(_chevrons, is_ranked, figures["rank"], lift=radii * (-1, -1))

    def _draw_wrecks(self) -> None:
        camera, wrecks = self._camera, self._frame.wrecks
        pixels, turns = camera.pixels(points_of(wrecks)), self._frame.wreck_numbers * 5 % 12 * 3
        stamp(camera.surface, partial(_wreck, camera.tile), pixels, wrecks["kind"], turns)

    def _draw_blips(self) -> None:
        camera, blips = self._camera, self._frame.blips
        picture = token("skirmish/blip", max(round(0.6 * camera.tile), 9), style.RED)
        stamp(camera.surface, lambda _: picture, camera.pixels(blips), np.zeros(len(blips)))

    def _draw_beams(self) -> None:
        """Only to what is in the frame."""
        frame, figures = self._frame, self._figures
        for column, names, ends, colour in (
            ("working_on", figures["slot"], self._places, _BUILDING),
            ("reclaiming", frame.wreck_numbers, points_of(frame.wrecks), _RECLAIMING),
        ):
            rows = np.flatnonzero((figures[column] != NONE) & self._shown)
            for row, job in np.argwhere(figures[column][rows, None] == names).tolist():
                self._draw_beam(int(rows[row]), ends[job].tolist(), colour)

    def _draw_beam(self, row: int, end: list[float], colour: Colour) -> None:
        camera, start = self._camera, place_of(self._figures[row])
        phase = 0.3 * (self._frame.tick + self._blend) + int(self._figures["serial"][row])
        tip = end[0] + 0.28 * math.sin(phase), end[1] + 0.28 * math.cos(0.7 * phase)
        camera.line(start, tip, mix(style.PANEL, colour, 0.75), 0.05)
        camera.glow(tip, 0.55, colour, 0.9)

    def _draw_shots(self) -> None:
        camera, shots, lag = self._camera, self._frame.shots, 1.0 - self._blend
        steps, flight = shots["step"].copy(), shots["flight_ticks"]
        places, speeds = shots["place"] - steps * lag, np.hypot(*steps.T)
        flown = flight - shots["ticks_left"] - lag
        lobs, share = COLUMNS["lobs"][shots["kind"]] == 1, flown / flight
        shadow = token("shadow", round(0.4 * camera.tile))
        stamp(camera.surface, lambda _: shadow, camera.pixels(places[lobs]), lobs[lobs])
        places[:, 1] -= lobs * _ARC * speeds * flight * share * (1.0 - share)
        steps[:, 1] -= lobs * _ARC * speeds * (1.0 - 2.0 * share)
        turns = turns_of(np.degrees(np.arctan2(steps[:, 1], steps[:, 0])))
        shown = (flown * speeds > _MUZZLE) & camera.shows(places, 1.0)
        traits = (column[shown] for column in (shots["kind"], shots["owner"], turns))
        stamp(camera.surface, partial(_tracer, camera.tile), camera.pixels(places[shown]), *traits)


@kept_picture
def _tracer(tile: int, kind: int, owner: int, turn: int) -> Surface:
    length = min(0.4 + 0.075 * STATS[kind].damage ** 0.5, 1.3)
    return token("skirmish/tracer", max(round(length * tile), 8), LOOKS[owner].colour, turn)


@kept_picture
def _wreck(tile: int, kind: int, turn: int) -> Surface:
    name = "skirmish/hulk" if kind < EXTRACTOR else "skirmish/ruin"
    return token(name, round(0.85 * float(looks.SIDES[kind]) * tile), looks.METAL, turn)


def _shield(tile: int, owner: int) -> Surface:
    return token("shield", round(2.1 * tile), LOOKS[owner].colour)


def _chevrons(tile: int, rank: int) -> Surface:
    return token(f"skirmish/rank-{rank}", round(0.42 * tile))


@kept_picture
def _site(tile: int, kind: int, owner: int, step: int) -> Surface:
    """A plan, which the building fills from the ground up."""
    side, colour = looks.side_of(kind, tile), LOOKS[owner].colour
    picture = looks.portrait(side, kind, colour, 0.25).copy()
    line = round(side * (0.9 - 0.8 * step / _SITE_STEPS))
    picture.blit(looks.portrait(side, kind, colour), (0, line), (0, line, side, side))
    picture.fill(_BUILDING, (0.08 * side, line, 0.84 * side, max(tile // 24, 1)))
    picture.blit(token("skirmish/site", side, colour))
    return picture


@kept_picture
def _halo(tile: int, kind: int, is_hostile: int) -> Surface:
    colour, side = style.RED if is_hostile else style.GREEN, looks.side_of(kind, tile)
    if kind >= EXTRACTOR:
        return token("brackets", side + tile // 4, colour)
    radius = round(0.4 * side)
    picture = Surface((2 * radius + 3,) * 2, pygame.SRCALPHA)
    picture.fill((*colour, 0))
    pygame.draw.circle(picture, (*colour, 46), picture.get_rect().center, radius)
    pygame.draw.aacircle(picture, colour, picture.get_rect().center, radius, max(tile // 20, 1))
    return picture


@kept_picture
def _bar(tile: int, kind: int, steps: int, is_progress: int) -> Surface:
    width, height = max(round(2 * STATS[kind].radius * tile), 8), max(tile // 10, 2)
    picture, share = Surface((width + 2, height + 2)), steps / _BAR_STEPS
    picture.fill(style.BACKGROUND)
    colour = style.TEXT if is_progress else health_colour(share)
    picture.fill(colour, (1, 1, math.ceil(width * share), height))
    return picture


def health_colour(share: float) -> Colour:
    return style.GREEN if share > 0.6 else style.GOLD if share > 0.3 else style.RED
