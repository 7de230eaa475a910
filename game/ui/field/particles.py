"""Sparks, flashes and the like. They are only for show, and have their own random generator."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from game.ui import style
from game.ui.canvas import CENTRE
from game.ui.field.camera import Camera, toward
from game.ui.field.tiles import COLOURS, FLOOR
from game.ui.style import Colour, Point, mix

FIRE = (255, 170, 70)

_SMOKE = (96, 100, 112)
_MOST = 320
_DRAG = 0.02  # the share of its speed that a particle keeps after a second


@dataclass(slots=True)
class Particle:
    paint: Callable[[Camera, "Particle"], None]
    at: Point
    seconds: float
    size: float
    colour: Colour
    degrees: float = 0.0
    speed: float = 0.0  # tiles a second
    name: str = ""  # of its sprite, or its words
    life: float = 1.0  # falls to 0


class Particles:
    def __init__(self) -> None:
        self.random = Random()
        self._live: list[Particle] = []

    def __len__(self) -> int:
        return len(self._live)

    def add(self, particle: Particle) -> None:
        self._live.append(particle)

    def spray(self, model: Particle, count: int, spread: float = 180.0) -> None:
        """Copies of a particle, up to `spread` degrees off its course and at varied speeds."""
        vary = self.random.uniform
        for _ in range(count):
            seconds, speed = model.seconds * vary(0.6, 1.2), model.speed * vary(0.3, 1.0)
            degrees = model.degrees + vary(-spread, spread)
            self.add(
                Particle(model.paint, model.at, seconds, model.size, model.colour, degrees, speed)
            )

    def explode(self, at: Point, radius: float) -> None:
        seconds = 0.25 + 0.12 * radius
        self.spray(Particle(smoke, at, 2.5 * seconds, 0.8 * radius, _SMOKE, speed=2.5 * radius), 4)
        self.add(Particle(flash, at, seconds, 1.6 * radius, FIRE))
        self.add(Particle(picture, at, 0.4 * seconds, 1.2 * radius, FIRE, name="burst"))
        self.add(Particle(shockwave, at, seconds, radius, style.GOLD))
        sparks = Particle(spark, at, 1.2 * seconds, 0.06, FIRE, speed=6 + 4 * radius)
        self.spray(sparks, round(8 * radius))

    def update(self, seconds: float) -> None:
        drag = _DRAG**seconds
        for particle in self._live:
            particle.life -= seconds / particle.seconds
            if particle.speed:
                particle.at = toward(particle.at, particle.degrees, particle.speed * seconds)
                particle.speed *= drag
        self._live = [particle for particle in self._live[-_MOST:] if particle.life > 0.0]

    def draw(self, camera: Camera) -> None:
        for particle in self._live:
            particle.paint(camera, particle)


def spark(camera: Camera, it: Particle) -> None:
    camera.streak(it.at, it.degrees, 0.12 + 0.04 * it.speed, it.size, _faded(it))


def chip(camera: Camera, it: Particle) -> None:
    camera.disc(it.at, it.size * (0.4 + 0.6 * it.life), _faded(it))


def flash(camera: Camera, it: Particle) -> None:
    camera.glow(it.at, it.size, it.colour, it.life)


def shockwave(camera: Camera, it: Particle) -> None:
    camera.ring(it.at, it.size * (1.0 - 0.85 * it.life**2), _faded(it), 0.12 * it.life)


def smoke(camera: Camera, it: Particle) -> None:
    camera.sprite("smoke", it.at, it.size, it.colour, opacity=0.7 * it.life)


def picture(camera: Camera, it: Particle) -> None:
    camera.sprite(it.name, it.at, it.size, it.colour, it.degrees, min(2.0 * it.life, 1.0))


def afterimage(camera: Camera, it: Particle) -> None:
    camera.sprite(it.name, it.at, it.size, it.colour, it.degrees, 0.45 * it.life)


def words(camera: Camera, it: Particle) -> None:
    at, opacity = camera.on_stage(it.at), min(3.0 * it.life, 1.0)
    camera.canvas.text(it.name, at, style.LABEL, it.colour, CENTRE, 160, opacity)


def _faded(it: Particle) -> Colour:
    return mix(COLOURS[FLOOR], it.colour, min(1.6 * it.life, 1.0))
