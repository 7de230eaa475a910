"""What events look and sound like, and the words for those that matter."""

import math
from collections.abc import Sequence

from game.modes.ctf.events import Happening
from game.modes.ctf.view.battlefield import DARK
from game.modes.ctf.view.frame import Report
from game.modes.ctf.view.looks import COLOURS
from game.ui import sounds, style
from game.ui.audio import Sound, Speaker
from game.ui.banners import Banners
from game.ui.field import particles as paint
from game.ui.field.camera import Camera, bearing, toward
from game.ui.field.particles import Particle, Particles
from game.ui.style import Colour, Point, mix

# To a person, by whose flag it is or who scored: their own team first.
_ALERTS = {
    Happening.TAKEN: ("They have your flag", "You have their flag"),
    Happening.DROPPED: ("They dropped your flag. Touch it to bring it back", "Your carrier fell"),
}
_SCORES = "You score", "They score"
_SOUNDS = {
    Happening.TAKEN: (sounds.ALARM, sounds.INSIGHT),
    Happening.DROPPED: (sounds.MINE, sounds.MINE),
    Happening.RETURNED: (sounds.REPAIR, sounds.FOUNDING),
    Happening.SCORED: (sounds.VICTORY, sounds.DEFEAT),
}
_BUSY = 120  # particles, beyond which a death throws no sparks


class Effects:
    def __init__(
        self, camera: Camera, speaker: Speaker, banners: Banners, names: Sequence[str] | None
    ) -> None:
        """The teams have `names` if they are both bots'."""
        self._camera, self._speaker, self._banners, self._names = camera, speaker, banners, names
        self.particles = Particles()

    def follow(self, news: Sequence[Report]) -> None:
        for report in news:
            colour = COLOURS[report.side]
            if report.what == Happening.SHOT:
                self._shoot(report)
            elif report.what != Happening.RESPAWNED:
                self._announce(report)
            else:
                self.particles.add(Particle(paint.shockwave, report.place, 0.6, 1.6, colour))
                if report.side == 0:
                    self._play(sounds.BIRTH, report.place)

    def ping(self, at: Point, colour: Colour) -> None:
        self.particles.add(Particle(paint.shockwave, at, 0.4, 1.4, colour))

    def _shoot(self, report: Report) -> None:
        add, (x, y), (to_x, to_y) = self.particles.add, report.place, report.to
        way, victim = bearing(to_x - x, to_y - y), COLOURS[1 - report.side]
        reach = math.dist(report.place, report.to)
        add(Particle(_tracer, report.place, 0.7, reach, COLOURS[report.side], way))
        add(Particle(paint.flash, toward(report.place, way, 0.9), 0.2, 1.5, style.GOLD))
        add(Particle(paint.flash, report.to, 0.4, 2.4, victim))
        add(Particle(paint.afterimage, report.to, 8.0, 1.2, victim, name="marks/cross"))
        if len(self.particles) < _BUSY:
            sparks = Particle(paint.spark, report.to, 0.5, 0.2, victim, way, speed=14)
            self.particles.spray(sparks, 6, spread=40)
        self._play(sounds.CANNON if report.side else sounds.POPGUN, report.place)

    def _announce(self, report: Report) -> None:
        what, side, colour = report.what, report.side, COLOURS[report.side]
        self.particles.add(Particle(paint.shockwave, report.place, 0.9, 5.0, colour))
        self._play(_SOUNDS[what][side], report.place)
        if what == Happening.SCORED:
            self.particles.spray(
                Particle(paint.spark, report.place, 1.1, 0.3, colour, speed=30), 28
            )
            words = f"{self._names[side]} scores" if self._names else _SCORES[side]
            self._banners.say("flag", words, colour, seconds=2.5)
        elif not self._names and what in _ALERTS:
            tone = style.RED if (what == Happening.TAKEN) == (side == 0) else style.GREEN
            self._banners.say("flag", _ALERTS[what][side], tone, seconds=2.5)

    def _play(self, sound: Sound, at: Point) -> None:
        self._speaker.play(sound, 1.2 * (at[0] / self._camera.level.width - 0.5))


def _tracer(camera: Camera, it: Particle) -> None:
    colour = mix(DARK, mix(it.colour, style.WHITE, it.life**2), it.life**0.5)
    camera.line(it.at, toward(it.at, it.degrees, it.size), colour, 0.2 * it.life)
