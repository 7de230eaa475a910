"""One round's field, and all that is on it."""

import math

import pygame
from pygame import FRect, Surface

from game.modes.tanks.boss_rules import Stage
from game.modes.tanks.frame import Frame
from game.modes.tanks.view import pieces
from game.modes.tanks.view.cast import Actor, Cast
from game.modes.tanks.view.contest import Contest
from game.modes.tanks.view.effects import Effects
from game.modes.tanks.view.recorder import Moment, Recorder
from game.ui import style
from game.ui.audio import Speaker
from game.ui.canvas import Canvas
from game.ui.field.camera import Camera
from game.ui.field.minimap import draw_minimap
from game.ui.field.scenery import Scenery
from game.ui.field.tiles import COLOURS, WALL
from game.ui.style import Point, mix

AREA = FRect(0, 48, style.WIDTH, 606)

_TREAD_TICKS = 2
_CAMERA_LAG = 0.002  # the share of its way to go that the camera has left after a second
_OUTSIDE_RING = (52, 4, 8)


class Battlefield:
    def __init__(self, contest: Contest, canvas: Canvas, speaker: Speaker) -> None:
        self._contest = contest
        self.cast = Cast(contest)
        self.recorder = Recorder(contest, self.cast)
        self._effects = Effects(self.cast, speaker)
        self._no_effects = Effects(self.cast, speaker)  # for the past, where they are not kept
        self._focus = self.cast.player.position(1.0)
        self._scenery = Scenery(contest.match.level, canvas, AREA)
        self._tint: Surface | None = None

    @property
    def camera(self) -> Camera:
        return self._scenery.camera

    def follow(self) -> Moment:
        """Take in the contest's latest frame."""
        frame = self._contest.frame
        self.cast.follow()
        for event in frame.events:
            self._effects.show(event, frame.tick)
        for actor in self.cast.living():
            if actor.now.dash_ticks:
                self._effects.trail(actor)
            if frame.tick % _TREAD_TICKS == 0:
                pieces.leave_tread(self._scenery.terrain, actor, opacity=0.45)
        self._effects.scorch(self._scenery.terrain)
        return self.recorder.record()

    def animate(self, seconds: float, real_seconds: float, focus: Point) -> None:
        self._effects.update(seconds, real_seconds)
        self._scenery.terrain.heal(seconds)
        lag = _CAMERA_LAG**real_seconds
        x, y = (goal + (now - goal) * lag for now, goal in zip(self._focus, focus, strict=True))
        self._focus = x, y

    def draw(self, canvas: Canvas, area: FRect, moment: Moment, blend: float) -> None:
        """The caller clips to `area`."""
        self._scenery.fit(canvas, area)
        camera, frame, cast = self.camera, moment.frame, moment.cast
        effects = self._effects if frame is self._contest.frame else self._no_effects
        camera.look(area, self._focus, effects.jolt)
        now = frame.tick - 1 + blend
        rim = mix(COLOURS[WALL], style.RED, effects.wound)
        self._scenery.terrain.draw(self.recorder.strengths_at(moment), rim)
        effects.below.draw(camera)
        pieces.draw_litter(camera, frame, now)
        for actor in cast.actors.values():
            if actor.is_hive:
                pieces.draw_hive(camera, actor, frame, now)
        if frame.waves.stage == Stage.WARNING:
            pieces.draw_lair(camera, frame, now)
        self._draw_ring(frame)
        for actor in cast.living():
            if not actor.is_hive:
                pieces.draw_tank(camera, actor, frame, blend)
        pieces.draw_shells(camera, frame, blend)
        effects.above.draw(camera)
        effects.draw_wound(camera, cast.player.position(blend))

    def draw_minimap(self, area: FRect, cast: Cast, subject: Actor | None) -> None:
        """It keeps out of the way of the subject, or else of the player."""
        if not self.camera.shows_all:
            blips = map(_blip, cast.living())
            draw_minimap(self.camera, area, blips, avoid=(subject or cast.player).position(1.0))

    def _draw_ring(self, frame: Frame) -> None:
        camera, bouts = self.camera, frame.bouts
        if math.isinf(bouts.ring_radius):
            return
        shown = camera.extent.clip(camera.viewport)
        if not self._tint or self._tint.size != shown.size:
            self._tint = Surface(shown.size)
        x, y = camera.pixel((bouts.ring_x, bouts.ring_y))
        centre, radius = (x - shown.x, y - shown.y), bouts.ring_radius * camera.tile
        self._tint.fill(_OUTSIDE_RING)
        pygame.draw.circle(self._tint, style.BLACK, centre, radius)
        pygame.draw.aacircle(self._tint, style.CRIMSON, centre, radius + 2, camera.canvas.px(3))
        camera.surface.blit(self._tint, shown, None, pygame.BLEND_RGB_ADD)


def _blip(actor: Actor) -> tuple[Point, float, style.Colour]:
    radius = 4.5 if actor.is_hive else 2.0 if actor.build == "light" else 3.5
    return actor.position(1.0), radius, actor.look.colour
