"""What the window asks of the tank modes."""

from collections.abc import Sequence
from typing import cast

from pygame import FRect

from game.modes.mode import Match, Mode
from game.modes.tanks.duel import Duel
from game.modes.tanks.duel_match import MAX_SQUAD
from game.modes.tanks.match import TankMatch
from game.modes.tanks.view import driver, manual, miniature, poster
from game.modes.tanks.view.game import TankGame
from game.ui.canvas import Canvas
from game.ui.keys import Hint, letter
from game.ui.scenes.play import Play
from game.ui.terms import Term
from game.ui.view import Rule, View


class TankView:
    controls: Sequence[Hint] = driver.CONTROLS

    def rules(self, mode: Mode) -> Sequence[Rule]:
        return manual.DUEL if isinstance(mode, Duel) else manual.ARENA

    def terms(self, mode: Mode, watching: bool) -> Sequence[Term]:
        squads = {size: f"Squad of {size}" for size in range(1, MAX_SQUAD + 1)}
        return [Term("squad", letter("S"), squads)] if isinstance(mode, Duel) else []

    def draw_poster(self, canvas: Canvas, area: FRect, seconds: float) -> None:
        poster.draw(canvas, area, seconds)

    def start(self, play: Play) -> TankGame:
        return TankGame(play)

    def draw_miniature(self, canvas: Canvas, match: Match, area: FRect) -> None:
        miniature.draw(canvas, cast(TankMatch, match), area)

    def standing(self, match: Match) -> str:
        return miniature.standing(cast(TankMatch, match))


VIEW: View = TankView()
