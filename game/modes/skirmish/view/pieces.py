"""Drawing what a frame holds. Each layer is one batch of blits, however many units there are."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pygame import Surface

from game.modes.skirmish.kinds import EXTRACTOR
from game.modes.skirmish.view import looks, signs
from game.modes.skirmish.view.frame import COLUMNS, Frame, Mask, place_of, points_of
from game.modes.skirmish.view.looks import token, turns_of
from game.modes.skirmish.world import NONE
from game.ui import style
from game.ui.field.roaming import RoamingCamera
from game.ui.field.stamps import stamp, stamp_alike
from game.ui.style import Colour, mix

_MARGIN = 2.0  # tiles: half of the largest picture
_DETAILED_TILE = 14  # pixels; any smaller, and ranks and turning turrets are left out
_FEW = 12  # selected units, which show their health even when it is full
_ARC = 0.9  # how high a lobbed shell rises, for each tile that it flies
_MUZZLE = 0.6  # shells start at a unit's centre, but show only from here on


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
        self._layer(signs.site, is_site, kinds, owners, figures["progress"] * signs.SITE_STEPS)
        self._layer(looks.hostile_sign, moves & (figures["is_hostile"] == 1), kinds)
        self._layer(signs.halo, selected, kinds, figures["is_hostile"])
        for group in (stands, moves):
            self._layer(looks.body, group, kinds, owners, hulls)
            tops = turrets if self._is_detailed else hulls
            self._layer(looks.top, group & looks.HAS_TOP[kinds], kinds, owners, tops)
        self._layer(signs.shield, figures["is_shielded"] == 1, owners)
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
        radii, is_site = COLUMNS["radius"][kinds][:, None], progress < 1.0
        is_hurt = health < progress
        shows_health = is_hurt | selected & ~is_site & (selected.sum() <= _FEW)
        steps, above = np.ceil(health.clip(0, 1) * signs.BAR_STEPS), (radii + 0.3) * (0, 1)
        self._layer(signs.health_bar, shows_health, kinds, steps, lift=above)
        work = np.where(is_site, progress, figures["output"].clip(max=1)) * signs.BAR_STEPS
        self._layer(signs.work_bar, is_site | (work > 0), kinds, work, lift=-above)
        is_ranked = (figures["rank"] > 0) & self._is_detailed
        self._layer(signs.chevrons, is_ranked, figures["rank"], lift=radii * (-1, -1))

    def _draw_wrecks(self) -> None:
        camera, wrecks = self._camera, self._frame.wrecks
        pixels, turns = camera.pixels(points_of(wrecks)), wrecks["x"] * 97 % 6 // 1 * 6
        stamp(camera.surface, partial(signs.wreck, camera.tile), pixels, wrecks["kind"], turns)

    def _draw_blips(self) -> None:
        camera, blips = self._camera, self._frame.blips
        picture = token("skirmish/blip", max(round(0.6 * camera.tile), 9), style.RED)
        stamp_alike(camera.surface, picture, camera.pixels(blips))

    def _draw_beams(self) -> None:
        """Only to what is in the frame."""
        frame, figures = self._frame, self._figures
        for column, names, ends, colour in (
            ("working_on", figures["slot"], self._places, signs.BUILDING),
            ("reclaiming", frame.wreck_numbers, points_of(frame.wrecks), signs.RECLAIMING),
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
        stamp_alike(camera.surface, shadow, camera.pixels(places[lobs]))
        places[:, 1] -= lobs * _ARC * speeds * flight * share * (1.0 - share)
        steps[:, 1] -= lobs * _ARC * speeds * (1.0 - 2.0 * share)
        turns = turns_of(np.degrees(np.arctan2(steps[:, 1], steps[:, 0])))
        shown = (flown * speeds > _MUZZLE) & camera.shows(places, 1.0)
        traits = (column[shown] for column in (shots["kind"], shots["owner"], turns))
        tracer = partial(signs.tracer, camera.tile)
        stamp(camera.surface, tracer, camera.pixels(places[shown]), *traits)
