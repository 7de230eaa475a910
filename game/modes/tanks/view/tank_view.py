"""What the window asks of the tank modes."""

from collections.abc import Sequence

from pygame import FRect

from game.modes.mode import Mode
from game.modes.tanks.duel import MAX_SQUAD, Duel
from game.modes.tanks.view import driver, manual, poster
from game.modes.tanks.view.game import TankGame
from game.ui.canvas import Canvas
from game.ui.keys import Hint
from game.ui.scenes.play import Play
from game.ui.view import Rule, View


class TankView:
    controls: Sequence[Hint] = driver.CONTROLS
    brief_controls: Sequence[Hint] = driver.BRIEF_CONTROLS

    def rules(self, mode: Mode) -> Sequence[Rule]:
        return manual.DUEL if isinstance(mode, Duel) else manual.ARENA

    def largest_squad(self, mode: Mode) -> int:
        return MAX_SQUAD if isinstance(mode, Duel) else 1

    def draw_poster(self, canvas: Canvas, area: FRect, seconds: float) -> None:
        poster.draw(canvas, area, seconds)

    def start(self, play: Play) -> TankGame:
        return TankGame(play)


VIEW: View = TankView()
