"""What each event looks and sounds like."""

from game.modes.tanks.events import Event, Happening
from game.modes.tanks.view.cast import Actor, Troupe
from game.modes.tanks.view.looks import TEAM_COLOURS
from game.modes.tanks.world import PLAYER
from game.ui import sounds, style
from game.ui.audio import Sound, Speaker
from game.ui.field import particles as paint
from game.ui.field.camera import Camera, bearing, toward
from game.ui.field.particles import FIRE, Particle, Particles
from game.ui.field.terrain import Terrain
from game.ui.field.tiles import COLOURS, COVER
from game.ui.style import Point

_WRECK_SECONDS = 12.0
_WOUND_SECONDS = 1.1
_SHAKE_SECONDS = 0.45  # for the hardest shake to die away
_HARDEST_SHAKE = 0.3  # tiles


class Effects:
    def __init__(self, cast: Troupe, speaker: Speaker) -> None:
        self._cast, self._speaker = cast, speaker
        self.below, self.above = Particles(), Particles()  # the tanks
        self.scorches: list[tuple[Point, float]] = []  # and their sides, for the ground to take
        self.wound = 0.0  # 1 when the player is hit, falling to 0
        self.wound_from = 0.0  # degrees
        self.jolt: Point = (0.0, 0.0)
        self._shake = 0.0

    def update(self, seconds: float, real_seconds: float) -> None:
        self.below.update(seconds)
        self.above.update(seconds)
        self.wound = max(self.wound - seconds / _WOUND_SECONDS, 0.0)
        self._shake = max(self._shake - real_seconds / _SHAKE_SECONDS, 0.0)
        way = self.above.random.uniform(0, 360)
        self.jolt = toward((0.0, 0.0), way, _HARDEST_SHAKE * self._shake**2)

    def scorch(self, terrain: Terrain) -> None:
        while self.scorches:
            terrain.stamp("scorch", *self.scorches.pop(), 0.0, opacity=0.9)

    def draw_wound(self, camera: Camera, player: Point) -> None:
        """The way from which the last blow came."""
        if self.wound:
            camera.sprite("threat", player, 4.2, style.RED, self.wound_from, min(2 * self.wound, 1))

    def trail(self, actor: Actor) -> None:
        """Leave one tick of a dash behind."""
        at, hull, colour = actor.position(0.0), f"{actor.build}-hull", actor.look.colour
        heading = actor.heading % 180
        self.below.add(Particle(paint.afterimage, at, 0.3, actor.side, colour, heading, name=hull))

    def show(self, event: Event, tick: int) -> None:
        actor, at, way = (
            self._cast.actors[event.tank],
            (event.x, event.y),
            bearing(event.dx, event.dy),
        )
        above = self.above
        match event.what:
            case Happening.SPAWNED | Happening.BORN if actor.is_boss:
                self._explode(at, 3.0, shake=1.0)
            case Happening.SPAWNED:
                above.add(Particle(paint.shockwave, at, 0.4, 1.3, actor.look.colour))
            case Happening.BORN:
                self._show_birth(actor, at)
            case Happening.WINDING_UP:
                self._play(sounds.WIND_UP, at)
            case Happening.FIRED:
                self._show_shot(actor, at, way)
            case Happening.OVERHEATED:
                above.spray(Particle(paint.smoke, at, 0.9, 0.8, style.TEXT, speed=4), 5)
                self._play(sounds.JAM, at)
            case Happening.DASHED:
                self._play(sounds.DASH, at)
            case Happening.SHELL_STOPPED:
                above.spray(Particle(paint.spark, at, 0.22, 0.05, style.GOLD, way + 180, 8), 4, 70)
                self._play(sounds.RICOCHET, at)
            case Happening.CRUMBLED:
                above.spray(Particle(paint.chip, at, 0.6, 0.12, COLOURS[COVER], speed=6), 9)
                above.spray(Particle(paint.smoke, at, 0.8, 1.2, COLOURS[COVER], speed=2), 3)
                self._play(sounds.CRUMBLE, at)
            case Happening.HIT:
                actor.hit_at = tick
                self._show_hit(actor, at, way)
            case Happening.DESTROYED:
                self._show_death(actor, at)
            case Happening.MINE_LAID:
                self._play(sounds.MINE, at)
            case Happening.BLAST:
                self._explode(at, event.dx, shake=0.6)
            case Happening.REPAIRED:
                above.add(Particle(paint.shockwave, at, 0.4, 1.2, style.GREEN))
                self._label(at, "+ armour", style.GREEN)
                self._play(sounds.REPAIR, at)

    def _show_birth(self, actor: Actor, at: Point) -> None:
        self.above.add(Particle(paint.flash, at, 0.7, 2.6, actor.look.colour))
        for seconds in (0.5, 0.8):
            self.above.add(Particle(paint.shockwave, at, seconds, 2.2, style.WHITE))
        self._play(sounds.BIRTH, at)

    def _show_shot(self, actor: Actor, at: Point, way: float) -> None:
        muzzle, colour = toward(at, way, 0.46 * actor.side), TEAM_COLOURS[actor.now.team]
        self.above.add(Particle(paint.flash, muzzle, 0.12, 1.1, colour))
        self.above.add(Particle(paint.picture, muzzle, 0.08, 1.2, style.GOLD, way, name="muzzle"))
        self._play(sounds.POPGUN if actor.is_light else sounds.CANNON, at)

    def _show_hit(self, actor: Actor, at: Point, way: float) -> None:
        rim = toward(at, way, -actor.now.radius)
        self.above.spray(Particle(paint.spark, rim, 0.3, 0.06, FIRE, way + 180, 10), 6, 80)
        if actor.now.slot == PLAYER:
            self.wound, self.wound_from, self._shake = 1.0, way + 180, max(self._shake, 0.9)
            self.above.add(Particle(paint.flash, at, 0.4, 2.6, style.RED))
        self._play(sounds.WOUND if actor.now.slot == PLAYER else sounds.CLANG, at)

    def _show_death(self, actor: Actor, at: Point) -> None:
        colour = actor.look.colour
        self.above.spray(Particle(paint.chip, at, 0.7, 0.1, colour, speed=9), 7)
        if actor.is_hive:
            self._explode(at, 4.0, shake=1.0)
            return
        wreck = Particle(paint.picture, at, _WRECK_SECONDS, actor.side, colour, name="wreck")
        wreck.degrees = actor.heading // 20 * 20
        self.below.add(wreck)
        if actor.is_light:
            self._explode(at, 1.2, shake=0.3, sound=sounds.POP)
        elif actor.is_boss:
            self._explode(at, 5.0, shake=1.0)
        else:
            self._explode(at, 2.6, shake=0.8)

    def _explode(self, at: Point, radius: float, shake: float, sound: Sound = sounds.BOOM) -> None:
        self.above.explode(at, radius)
        self.scorches.append((at, 1.3 * radius))
        self._shake = max(self._shake, shake)
        self._play(sound, at)

    def _label(self, at: Point, words: str, colour: style.Colour) -> None:
        self.above.add(Particle(paint.words, at, 1.0, 0.0, colour, -90, 5, words))

    def _play(self, sound: Sound, at: Point) -> None:
        self._speaker.play(sound, pan=min(max((at[0] - self._cast.player.now.x) / 20, -0.7), 0.7))
