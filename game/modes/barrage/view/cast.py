"""Who is who in a barrage."""

from game.modes.barrage.kinds import CROSSING, DEFENDER, STANDING
from game.modes.tanks.view import looks
from game.modes.tanks.view.cast import Actor, Troupe
from game.modes.tanks.world import Tank
from game.ui import style
from game.ui.badges import Look
from game.ui.field.camera import bearing

GHOST = (196, 176, 255)
GUISES = {
    DEFENDER: looks.Guise("heavy", looks.HERO),
    CROSSING: looks.Guise("light", Look(style.ORANGE, "chevron")),
    STANDING: looks.Guise("barrage/post", Look((255, 88, 96), "square")),
}


class _Fighter(Actor):
    """A standing tank has the place among the chassis that a boss has elsewhere."""

    @property
    def is_boss(self) -> bool:
        return False

    @property
    def is_light(self) -> bool:
        return self.now.kind != DEFENDER

    @property
    def build(self) -> str:
        return GUISES[self.now.kind].build


class Cast(Troupe):
    def _introduce(self, tank: Tank) -> Actor:
        heading = bearing(tank.vx, tank.vy)
        return _Fighter(tank, tank, "", None, GUISES[tank.kind].look, heading, None, None)
