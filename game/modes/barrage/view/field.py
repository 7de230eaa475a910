"""The field, and all that is on it. Of the ghost's game only its tank and its shells show."""

from pygame import FRect

from ai.records import as_rows
from game.modes.barrage.match import POINTS_A_KILL
from game.modes.barrage.records import Arrival
from game.modes.barrage.view.cast import GHOST
from game.modes.barrage.view.omens import draw_omens, draw_posts
from game.modes.barrage.view.runner import Instant, Moment, Runner
from game.modes.tanks.view import pieces
from game.modes.tanks.view.battlefield import AREA
from game.modes.tanks.view.cast import Actor
from game.modes.tanks.view.effects import Effects
from game.modes.tanks.world import BLUE, PLAYER
from game.ui import style
from game.ui.audio import Speaker
from game.ui.canvas import CENTRE, Canvas
from game.ui.field import particles as paint
from game.ui.field.camera import Camera, bearing
from game.ui.field.particles import Particle
from game.ui.field.scenery import Scenery
from game.ui.field.tiles import COLOURS, FLOOR, WALL
from game.ui.style import Colour, Point, mix

_TREAD_TICKS = 2
_GHOSTLINESS = 0.42  # its opacity
_SHELL_SIZE = 1.5  # slow shells are drawn large, to be read at a glance


class Field:
    def __init__(self, runner: Runner, canvas: Canvas, speaker: Speaker) -> None:
        self._runner, self._scenery = runner, Scenery(runner.match.level, canvas, AREA)
        self._arrivals = as_rows(Arrival, runner.match.sieges[0].arrivals)
        self._effects = Effects(runner.cast, speaker)
        self._no_effects = Effects(runner.cast, speaker)  # for the past, where they are not kept

    @property
    def camera(self) -> Camera:
        return self._scenery.camera

    def follow(self) -> None:
        """Take in the runner's latest tick."""
        frame, terrain, effects = self._runner.now.frame, self._scenery.terrain, self._effects
        for event in frame.events:
            effects.show(event, frame.tick)
        for actor in self._runner.cast.actors.values():
            if actor.now.alive and frame.tick % _TREAD_TICKS == 0:
                pieces.leave_tread(terrain, actor, opacity=0.45)
            elif actor.before.alive and not actor.now.alive and actor.now.slot != PLAYER:
                self._see_off(actor)
        effects.scorch(terrain)

    def reward(self, words: str) -> None:
        at = self._runner.cast.player.position(1.0)
        self._effects.above.add(Particle(paint.shockwave, at, 0.6, 2.4, style.GREEN))
        self._float((at[0], at[1] - 0.6), words, style.GREEN)

    def animate(self, seconds: float, real_seconds: float) -> None:
        self._effects.update(seconds, real_seconds)
        self._scenery.terrain.heal(seconds)

    def draw(self, canvas: Canvas, area: FRect, moment: Moment, blend: float) -> None:
        """The caller clips to `area`."""
        self._scenery.fit(canvas, area)
        camera, (own, ghost) = self.camera, moment
        effects = self._effects if own is self._runner.now else self._no_effects
        camera.look(area, own.cast.player.position(blend), effects.jolt)
        self._scenery.terrain.draw(own.strengths, mix(COLOURS[WALL], style.RED, effects.wound))
        effects.below.draw(camera)
        draw_posts(camera)
        draw_omens(camera, self._arrivals, own.frame.tick - 1 + blend)
        if ghost:
            _draw_ghost(camera, ghost, blend if ghost.frame.tick == own.frame.tick else 1.0)
        for actor in own.cast.living():
            pieces.draw_tank(camera, actor, own.frame, blend)
        effects.above.draw(camera)
        pieces.draw_shells(camera, own.frame, blend, _SHELL_SIZE)  # which no smoke may hide
        effects.draw_wound(camera, own.cast.player.position(blend))

    def _float(self, at: Point, words: str, colour: Colour) -> None:
        self._effects.above.add(Particle(_paint_points, at, 1.1, 0.0, colour, -90, 5, words))

    def _see_off(self, enemy: Actor) -> None:
        at = enemy.position(1.0)
        if enemy.now.health == 0:
            self._float(at, f"+{POINTS_A_KILL}", style.GOLD)
        else:
            self._effects.above.add(Particle(paint.shockwave, at, 0.3, 1.0, enemy.look.colour))


def _paint_points(camera: Camera, it: Particle) -> None:
    at, opacity = camera.on_stage(it.at), min(3.0 * it.life, 1.0)
    camera.canvas.text(it.name, at, style.LARGE, it.colour, CENTRE, opacity=opacity)


def _draw_ghost(camera: Camera, ghost: Instant, blend: float) -> None:
    tank = ghost.cast.player
    at, side = tank.position(blend), tank.side
    if not tank.now.alive:
        camera.sprite("barrage/ghost", at, 0.8, GHOST, opacity=_GHOSTLINESS)
        return
    faint = mix(COLOURS[FLOOR], GHOST, 0.3)
    for shell in (shell for shell in ghost.frame.shells if shell.team == BLUE):
        head = shell.x - shell.vx * (1.0 - blend), shell.y - shell.vy * (1.0 - blend)
        camera.streak(head, bearing(shell.vx, shell.vy), 0.6, 0.08, faint)
    camera.sprite("heavy-hull", at, side, GHOST, tank.heading % 180, _GHOSTLINESS)
    camera.sprite("heavy-turret", at, side, GHOST, tank.turret(blend), _GHOSTLINESS)
    camera.sprite("barrage/ghost", at, 0.42, style.WHITE, opacity=0.8)
    above = camera.on_stage((at[0], at[1] - 0.95))
    camera.canvas.text(str(ghost.score), above, style.LABEL, GHOST, CENTRE, opacity=0.8)
