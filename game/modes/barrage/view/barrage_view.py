"""What the window asks of a barrage."""

from collections.abc import Sequence
from typing import cast

from pygame import FRect

from game.modes.barrage.kinds import CHASSIS, CROSSING, DEFENDER, STANDING
from game.modes.barrage.match import POINTS_A_KILL, POINTS_A_WAVE, BarrageMatch
from game.modes.barrage.records import WAVES
from game.modes.barrage.view import driver, poster
from game.modes.barrage.view.cast import GHOST, GUISES
from game.modes.barrage.view.game import BarrageGame
from game.modes.mode import Match, Mode
from game.modes.tanks.view import miniature
from game.ui import style
from game.ui.canvas import Canvas
from game.ui.keys import Hint
from game.ui.scenes.play import Play
from game.ui.terms import Term
from game.ui.view import Rule, View

_RULES = (
    Rule(
        "shield",
        style.BLUE,
        "Last sixty seconds",
        f"Each of {WAVES} five-second waves that you survive is worth {POINTS_A_WAVE} points, and "
        f"each kill {POINTS_A_KILL}. You can take {CHASSIS[DEFENDER].health - 1} hits, and the "
        "next ends the game.",
    ),
    Rule(
        "barrage/chevron",
        GUISES[CROSSING].look.colour,
        "Crossing tanks get away",
        "Arrows show a lane just before it is used. Get out of it, and aim ahead of the tank. One "
        "hit is enough, but ramming one hurts you and scores nothing.",
    ),
    Rule(
        "barrage/post-turret",
        GUISES[STANDING].look.colour,
        "Standing tanks stay until you deal with them",
        "They land on the marked posts, take two hits, and fire three shells at a time. Every "
        "enemy flashes first, and aims at where you are.",
    ),
    Rule(
        "barrage/ghost",
        GHOST,
        "Race the ghost",
        "It meets the same enemies in a game of its own, so it can neither help nor harm you. "
        "Choose a gentler one in the set-up, or one that you have bred in the lab.",
    ),
)


class BarrageView:
    controls: Sequence[Hint] = driver.CONTROLS

    def rules(self, mode: Mode) -> Sequence[Rule]:
        return _RULES

    def terms(self, mode: Mode, watching: bool) -> Sequence[Term]:
        return ()

    def draw_poster(self, canvas: Canvas, area: FRect, seconds: float) -> None:
        poster.draw(canvas, area, seconds)

    def start(self, play: Play) -> BarrageGame:
        return BarrageGame(play)

    def draw_miniature(self, canvas: Canvas, match: Match, area: FRect) -> None:
        miniature.draw(canvas, cast(BarrageMatch, match), area, GUISES)

    def standing(self, match: Match) -> str:
        return f"{match.score:.0f} points"


VIEW: View = BarrageView()
