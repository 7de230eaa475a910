"""What the window asks of the skirmish mode."""

from collections.abc import Sequence
from typing import cast

from pygame import FRect

from game.modes.mode import Match, Mode
from game.modes.skirmish.match import SkirmishMatch
from game.modes.skirmish.view import hud, manual, miniature, poster
from game.modes.skirmish.view.game import SkirmishGame
from game.modes.skirmish.world import MAX_PLAYERS
from game.ui.canvas import Canvas
from game.ui.keys import Hint, letter
from game.ui.scenes.play import Play
from game.ui.terms import Term, bot_term
from game.ui.view import Rule, View


class SkirmishView:
    controls: Sequence[Hint] = manual.CONTROLS

    def rules(self, mode: Mode) -> Sequence[Rule]:
        return manual.RULES

    def terms(self, mode: Mode, watching: bool) -> Sequence[Term]:
        counts = range(2, MAX_PLAYERS + 1)
        players = {None: "Every seat filled"} | {count: f"{count} players" for count in counts}
        terms = [
            Term("players", letter("P"), players),
            Term("teams", letter("T"), {count: f"{count} teams" for count in counts}),
            bot_term("pilot", hud.PILOT, "duel", unset="none"),
        ]
        if not watching:
            terms.append(bot_term("overseer", hud.DELEGATE, mode.name, unset="usual"))
        return terms

    def draw_poster(self, canvas: Canvas, area: FRect, seconds: float) -> None:
        poster.draw(canvas, area, seconds)

    def start(self, play: Play) -> SkirmishGame:
        return SkirmishGame(play)

    def draw_miniature(self, canvas: Canvas, match: Match, area: FRect) -> None:
        miniature.draw(canvas, cast(SkirmishMatch, match), area)

    def standing(self, match: Match) -> str:
        return miniature.standing(cast(SkirmishMatch, match))


VIEW: View = SkirmishView()
