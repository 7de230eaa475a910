"""Turning a person's keys and mouse into their tank's command."""

from game.modes.barrage.view.runner import Runner
from game.modes.tanks.events import Happening
from game.modes.tanks.world import PLAYER
from game.sim.vectors import Vector
from game.ui import driving
from game.ui.held import Held
from game.ui.keys import Hint

CONTROLS = (
    Hint("WASD / Arrows", "Drive, in four directions"),
    Hint("Mouse", "Aim"),
    Hint("Left click / Space", "Fire. Hold it to keep firing"),
)
BRIEF_CONTROLS = driving.BRIEF_CONTROLS[:2]


class Driver(driving.Stick):
    """There is no dash, so its key fires. Of two directions that are held, the later counts."""

    def __init__(self, held: Held) -> None:
        super().__init__(held)
        self.shift_dashes = False
        self._wished: Vector = (0, 0)
        self._goes_across = True

    def command(self, runner: Runner, target: Vector) -> None:
        """Order the next tick. `target` is a point on the field."""
        frame = runner.now.frame
        has_fired = any(it.what == Happening.FIRED and it.tank == PLAYER for it in frame.events)
        wish, tank = self.read(("fire", "dash") * has_fired), frame.tanks[PLAYER]
        (x, y), (old_x, old_y), self._wished = wish.move, self._wished, wish.move
        if (x, y) != (old_x, old_y):
            self._goes_across = not y or (bool(x) and x != old_x)
        move = (x, 0) if self._goes_across else (0, y)
        runner.match.command(move, (target[0] - tank.x, target[1] - tank.y), wish.fire or wish.dash)
