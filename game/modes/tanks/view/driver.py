"""Turning a person's keys and mouse into their tank's command."""

from game.modes.tanks.events import Happening
from game.modes.tanks.frame import Frame
from game.modes.tanks.match import TankMatch
from game.modes.tanks.world import PLAYER
from game.sim.vectors import Vector
from game.ui import driving
from game.ui.keys import Hint

CONTROLS = (
    Hint("WASD / Arrows", "Drive"),
    Hint("Mouse", "Aim"),
    Hint("Left click", "Fire"),
    Hint("Space / Shift", "Dash"),
    Hint("E / Right click", "Lay a mine"),
)
BRIEF_CONTROLS = (*driving.BRIEF_CONTROLS, Hint("E", "mine"))

_DONE_BY: dict[int, str] = {
    Happening.FIRED: "fire",
    Happening.DASHED: "dash",
    Happening.MINE_LAID: "mine",
}


class Driver(driving.Stick):
    def command(self, match: TankMatch, frame: Frame, target: Vector) -> None:
        """Order the next tick. `frame` is the last one, and `target` a point on the field."""
        own = (event.what for event in frame.events if event.tank == PLAYER)
        wish, tank = (
            self.read(_DONE_BY[what] for what in own if what in _DONE_BY),
            frame.tanks[PLAYER],
        )
        aim = target[0] - tank.x, target[1] - tank.y
        match.command(wish.move, aim, wish.fire, wish.dash, wish.mine)
