"""What events look and sound like. Shots are too many to be particles, so they go in batches."""

from functools import partial

import numpy as np
import pygame
from pygame import Surface

from ai.records import as_array, as_rows, new_slots
from game.modes.skirmish.events import Event, Happening
from game.modes.skirmish.kinds import COMMANDER, EXTRACTOR
from game.modes.skirmish.view.frame import COLUMNS, STATS, Frame, Table, points_of
from game.modes.skirmish.view.looks import LOOKS, kept_picture
from game.ui import sounds, style
from game.ui.audio import Sound, Speaker
from game.ui.field import particles as paint
from game.ui.field.particles import FIRE, Particle, Particles
from game.ui.field.roaming import RoamingCamera
from game.ui.field.stamps import stamp
from game.ui.sprites import GLOW_LEVELS, glow
from game.ui.style import Point, mix

_FLASH_SECONDS, _BLAST_SECONDS, _FLASH_STEPS = 0.2, 0.45, 6
_BUSY = 48  # particles, beyond which a death gets only its flash
_MOST_FLASHES = 200
_MOST_BLASTS = 4  # in a tick
_HEAVY_DAMAGE = 40
_EARSHOT = 4.0  # tiles beyond the view


class Effects:
    def __init__(self, camera: RoamingCamera, speaker: Speaker) -> None:
        self._camera, self._speaker = camera, speaker
        self.particles = Particles()
        self._flashes: Table = as_array(new_slots(Event, 0))
        self._ages = np.zeros(0)

    def follow(self, frame: Frame) -> None:
        if not len(frame.events):
            return
        events = frame.events[self._camera.shows(points_of(frame.events), _EARSHOT)]
        is_fired = events["what"] == Happening.FIRED
        is_flash = is_fired | (events["what"] == Happening.BURST)
        self._light(events[is_flash | (events["what"] == Happening.DESTROYED)], frame)
        for event in as_rows(Event, events[is_fired][:2]):
            is_heavy = STATS[event.kind].damage >= _HEAVY_DAMAGE
            self._play(sounds.CANNON if is_heavy else sounds.POPGUN, (event.x, event.y))
        rest = events[~is_flash & (events["what"] != Happening.HIT)]
        for event in as_rows(Event, rest[np.argsort(rest["kind"])][:_MOST_BLASTS]):
            self._show(event)

    def update(self, seconds: float) -> None:
        self.particles.update(seconds)
        is_blast = self._flashes["what"] == Happening.DESTROYED
        self._ages += seconds / np.where(is_blast, _BLAST_SECONDS, _FLASH_SECONDS)
        if (is_over := self._ages >= 1.0).any():
            self._flashes, self._ages = self._flashes[~is_over], self._ages[~is_over]

    def draw(self) -> None:
        camera, flashes = self._camera, self._flashes
        traits = flashes["kind"], flashes["what"], self._ages * _FLASH_STEPS
        pixels, picture = camera.pixels(points_of(flashes)), partial(_flash, camera.tile)
        stamp(camera.surface, picture, pixels, *traits, blend=pygame.BLEND_RGB_ADD)
        self.particles.draw(camera)

    def ping(self, at: Point, colour: style.Colour) -> None:
        self.particles.add(Particle(paint.shockwave, at, 0.4, 0.8, colour))

    def _light(self, events: Table, frame: Frame) -> None:
        """A gun's flash is moved out to its muzzle."""
        if len(frame.figures) and len(events):
            rows = np.searchsorted(frame.figures["slot"], events["slot"])
            guns = frame.figures[rows.clip(max=len(frame.figures) - 1)]
            is_gun = (guns["slot"] == events["slot"]) & (events["what"] == Happening.FIRED)
            reach = 1.4 * COLUMNS["radius"][events["kind"]] * is_gun
            ways = np.radians(guns["turret"])
            events["x"] += reach * np.cos(ways)
            events["y"] += reach * np.sin(ways)
        self._flashes = np.concatenate([self._flashes, events])[-_MOST_FLASHES:]
        self._ages = np.concatenate([self._ages, np.zeros(len(events))])[-_MOST_FLASHES:]

    def _show(self, event: Event) -> None:
        at, radius, colour = (event.x, event.y), STATS[event.kind].radius, LOOKS[event.owner].colour
        match event.what:
            case Happening.DESTROYED:
                if event.kind == COMMANDER or len(self.particles) < _BUSY:
                    self.particles.explode(at, _blast_of(event.kind))
                is_small = COMMANDER < event.kind < EXTRACTOR
                self._play(sounds.POP if is_small else sounds.BOOM, at)
            case Happening.FOUNDED:
                self._play(sounds.FOUNDING, at)
            case Happening.FINISHED | Happening.RECRUITED:
                self.particles.add(Particle(paint.shockwave, at, 0.5, radius + 0.9, colour))
                self._play(sounds.REPAIR if event.kind >= EXTRACTOR else sounds.BIRTH, at)
            case Happening.RANKED_UP:
                self.particles.add(Particle(paint.shockwave, at, 0.6, 1.1, style.GOLD))
            case Happening.DASHED:
                self.particles.spray(Particle(paint.smoke, at, 0.5, 0.8, style.MUTED, speed=3), 4)
                self._play(sounds.DASH, at)

    def _play(self, sound: Sound, at: Point) -> None:
        across = self._camera.on_stage(at)[0] / style.MIDDLE - 1.0
        self._speaker.play(sound, 0.6 * min(max(across, -1.0), 1.0))


def _blast_of(kind: int) -> float:
    return 4.0 if kind == COMMANDER else 0.5 + 1.3 * STATS[kind].radius


@kept_picture
def _flash(tile: int, kind: int, what: int, step: int) -> Surface:
    """Light to be added: a gun's, a shell's or a death's, with a ring as wide as any blast."""
    stats, left = STATS[kind], 1.0 - step / _FLASH_STEPS
    blasts: dict[int, float] = {Happening.BURST: stats.splash, Happening.DESTROYED: _blast_of(kind)}
    blast, colour = blasts.get(what, 0.0), FIRE if what in blasts else style.GOLD
    reach = max(round(tile * max(blast, 0.3 + 0.045 * stats.damage**0.5)), 2)
    light = glow(reach, colour, round(GLOW_LEVELS * left**1.5)).copy()
    if blast:
        colour, radius = mix(style.BLACK, FIRE, 0.45 * left), reach * (1.0 - 0.6 * left**2) - 1
        pygame.draw.aacircle(light, colour, (reach, reach), radius, max(tile // 16, 1))
    return light
