"""The camp's field, and all that is on it."""

import math

from game.lab.camp import Camp
from game.modes.tanks.camp.layout import BARRACKS, FLAG, ROVER, TURRET, WALL, pieces_of
from game.modes.tanks.camp.marshal import FIRST_RECRUIT
from game.modes.tanks.events import Happening
from game.modes.tanks.frame import Frame
from game.modes.tanks.view import looks, pieces
from game.modes.tanks.view.cast import Actor, Troupe
from game.modes.tanks.view.effects import Effects
from game.modes.tanks.world import Tank
from game.ui import style
from game.ui.audio import Sound, Speaker
from game.ui.camp.areas import FIELD
from game.ui.camp.uniforms import Uniforms
from game.ui.canvas import Canvas
from game.ui.field.camera import Camera, bearing
from game.ui.field.particles import Particle, shockwave
from game.ui.field.terrain import Terrain
from game.ui.field.tiles import COLOURS, FLOOR
from game.ui.style import Point, mix

PICTURES = {  # a sprite, its side in tiles, and its colour
    BARRACKS: ("skirmish/barracks", 1.7, style.ORANGE),
    WALL: ("marks/square", 1.5, style.MUTED),
    TURRET: ("skirmish/light-turret", 1.6, style.BLUE),
    ROVER: ("heavy-hull", 1.9, style.BLUE),
    FLAG: ("skirmish/guard-flag", 1.5, style.GOLD),
}

_TREAD_TICKS = 3
_REACH = 0.9  # tiles from a tank's centre, within which a click picks it


class _Ranks(Troupe):
    def __init__(self, camp: Camp, frame: Frame, uniforms: Uniforms) -> None:
        self._search, self._uniforms = camp.search, uniforms
        super().__init__(frame)

    def _introduce(self, tank: Tank) -> Actor:
        look, recruit = looks.HERO._replace(mark="ring"), tank.slot - FIRST_RECRUIT
        if recruit >= 0:
            look = self._uniforms.of(int(self._search.species[recruit]))
        return Actor(tank, tank, "", None, look, bearing(tank.turret_x, tank.turret_y), None, None)


class _CalmEffects(Effects):
    def _show_birth(self, actor: Actor, at: Point) -> None:
        """There are several a second, all on one spot."""
        self.below.add(Particle(shockwave, at, 0.7, 2.2, actor.look.colour))

    def _play(self, sound: Sound, at: Point) -> None:
        """Fifty guns at eight times the speed would be a din."""


class Field:
    def __init__(self, camp: Camp, canvas: Canvas, speaker: Speaker) -> None:
        self._camp, self._match = camp, camp.match
        self.frame = camp.match.frame()
        self.uniforms = Uniforms(camp.search)
        self.ranks = _Ranks(camp, self.frame, self.uniforms)
        self.effects = _CalmEffects(self.ranks, speaker)
        self._paint(canvas)

    def follow(self) -> None:
        """Take in a tick, or an edit."""
        before, self.frame = self.frame, self._match.frame(self.frame)
        self.ranks.track(self.frame)
        for event in self.frame.events:
            if event.what != Happening.SPAWNED:  # so that only the newborn leave in a ripple
                self.effects.show(event, self.frame.tick)
        self.effects.scorches.clear()
        if self.frame.tick > before.tick and self.frame.tick % _TREAD_TICKS == 0:
            for actor in self.ranks.living():
                pieces.leave_tread(self._terrain, actor, opacity=0.12)

    def animate(self, seconds: float) -> None:
        self.effects.update(seconds, seconds)
        self._terrain.heal(seconds)

    def slot_at(self, point: Point) -> int | None:
        gaps = {each.now.slot: math.dist(each.position(1.0), point) for each in self.ranks.living()}
        return min(
            (slot for slot in gaps if gaps[slot] < _REACH), key=gaps.__getitem__, default=None
        )

    def draw(self, canvas: Canvas, blend: float) -> None:
        level = self._match.level
        if canvas is not self.camera.canvas or level.kinds is not self.camera.level.kinds:
            self._paint(canvas)
        camera = self.camera
        self._terrain.draw(self.frame.tiles["strength"])
        self.effects.below.draw(camera)
        for actor in self.ranks.living():
            if actor.now.slot >= FIRST_RECRUIT:
                pieces.draw_tank(camera, actor, self.frame, blend)
        for (column, row), piece in pieces_of(level).items():
            self._draw_post(piece, (column + 0.5, row + 0.5))
        for slot, (_, piece) in self._match.posts.items():
            self._draw_enemy(self.ranks.actors[slot], piece, blend)
        pieces.draw_shells(camera, self.frame, blend)
        self.effects.above.draw(camera)
        self._crown_the_best(blend)

    def _paint(self, canvas: Canvas) -> None:
        self.camera = Camera(canvas, self._match.level, FIELD)
        self._terrain = Terrain(self.camera)

    def _draw_post(self, piece: str, at: Point) -> None:
        name, side, colour = PICTURES[piece]
        if piece == ROVER:  # where it sets out from
            self.camera.ring(at, 0.4, mix(COLOURS[FLOOR], colour, 0.5))
        else:
            self.camera.glow(at, 1.8, colour, 0.3)
            self.camera.sprite(name, at, side, colour)

    def _draw_enemy(self, actor: Actor, piece: str, blend: float) -> None:
        camera, at, colour = self.camera, actor.position(blend), actor.look.colour
        if piece == ROVER:
            camera.sprite("heavy-hull", at, actor.side, colour, actor.heading % 180)
        camera.sprite("heavy-turret", at, actor.side, colour, actor.turret(blend))

    def _crown_the_best(self, blend: float) -> None:
        best = self.ranks.actors[FIRST_RECRUIT + int(self._camp.search.ranking()[0])]
        if best.now.alive and self._camp.search.fitness().any():
            x, y = best.position(blend)
            self.camera.sprite("crown", (x, y - 0.85), 0.75, style.GOLD)
