"""What the window asks of capture the flag."""

from collections.abc import Sequence
from typing import cast

from pygame import FRect

from game.modes.ctf.match import CtfMatch
from game.modes.ctf.view import manual, miniature, poster
from game.modes.ctf.view.controls import DELEGATE
from game.modes.ctf.view.game import CtfGame
from game.modes.mode import Match, Mode
from game.ui.canvas import Canvas
from game.ui.keys import Hint
from game.ui.scenes.play import Play
from game.ui.terms import Term, bot_term
from game.ui.view import Rule, View


class CtfView:
    controls: Sequence[Hint] = manual.CONTROLS

    def rules(self, mode: Mode) -> Sequence[Rule]:
        return manual.RULES

    def terms(self, mode: Mode, watching: bool) -> Sequence[Term]:
        return [] if watching else [bot_term("overseer", DELEGATE, mode.name, "none", "Deputy")]

    def draw_poster(self, canvas: Canvas, area: FRect, seconds: float) -> None:
        poster.draw(canvas, area, seconds)

    def start(self, play: Play) -> CtfGame:
        return CtfGame(play)

    def draw_miniature(self, canvas: Canvas, match: Match, area: FRect) -> None:
        miniature.draw(canvas, cast(CtfMatch, match), area)

    def standing(self, match: Match) -> str:
        return miniature.standing(cast(CtfMatch, match))


VIEW: View = CtfView()
