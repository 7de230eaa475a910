"""What the window asks of stealth."""

from collections.abc import Sequence
from typing import cast

from pygame import FRect

from game.modes.mode import Match, Mode
from game.modes.stealth.match import StealthMatch
from game.modes.stealth.mode import BUILDER
from game.modes.stealth.view import looks, poster
from game.modes.stealth.view.board import along, beats_at, draw_guards, draw_watch
from game.modes.stealth.view.builder import Builder
from game.modes.stealth.view.race import Race
from game.modes.stealth.world import FORESIGHT, WALK
from game.ui import style
from game.ui.canvas import Canvas
from game.ui.field.minimap import draw_overview
from game.ui.keys import Hint, letter
from game.ui.scenes.play import Play
from game.ui.terms import Term
from game.ui.view import Game, Rule, View

_RULES = (
    Rule(
        "stealth/goal",
        looks.GOAL,
        "Reach the gem",
        "Everyone moves on the beat, one tile up, down, left or right, and you move first. "
        "The race starts with your first step, so look before you go.",
    ),
    Rule(
        "stealth/guard",
        looks.STANDER,
        "Keep out of the light",
        "A guard catches you on any of the eight tiles round it, even across a corner. "
        "Sentries never move.",
    ),
    Rule(
        "stealth/walker",
        looks.WALKER,
        "Watch the walkers",
        f"Each walks {WALK} steps out and the same way back, on a new route every game. "
        f"The dots show its next {FORESIGHT} steps.",
    ),
    Rule(
        "stealth/ghost",
        looks.GHOST,
        "Beat the ghost",
        "It is an evolved tree, and meets the same guards as you. It never hesitates, but it "
        "feels its way along the walls, and you can see the whole map.",
    ),
    Rule(
        "marks/star",
        style.GOLD,
        "Three stars a level",
        "One for arriving, one for taking fewer steps than the ghost, and one for coming near to "
        "par, which is the fewest steps possible.",
    ),
    Rule(
        "stealth/wall",
        style.MUTED,
        "Or keep them out",
        "Choose the builder in the set-up. A hundred agents evolve while you place walls and "
        "guards. For how many generations can you stop half of them getting past?",
    ),
)


class StealthView:
    controls: Sequence[Hint] = (
        Hint("WASD / Arrows", "Step. Hold to keep going"),
        Hint("Space", "Let a step go by"),
        Hint("Click / Drag", "In the builder, place a piece"),
        Hint("Right click", "In the builder, erase"),
    )

    def rules(self, mode: Mode) -> Sequence[Rule]:
        return _RULES

    def terms(self, mode: Mode, watching: bool) -> Sequence[Term]:
        games = {"": "Game: race the ghost", BUILDER: "Game: build, and watch them learn"}
        return [] if watching else [Term("variant", letter("B"), games)]

    def draw_poster(self, canvas: Canvas, area: FRect, seconds: float) -> None:
        poster.draw(canvas, area, seconds)

    def start(self, play: Play) -> Game:
        return Builder(play) if play.fixture.variant == BUILDER else Race(play)

    def draw_miniature(self, canvas: Canvas, match: Match, area: FRect) -> None:
        game = cast(StealthMatch, match)
        camera, trail = draw_overview(canvas, game.level, area), game.trail().tolist()
        beats = game.standing.steps if game.outcome else beats_at(game.ticks)
        clip = canvas.surface.get_clip()
        canvas.surface.set_clip(camera.extent.clip(clip))
        draw_watch(camera, game, beats)
        canvas.surface.set_clip(clip)
        at = along(trail, beats)
        points = [*(along(trail, step) for step in range(int(beats) + 1)), at]
        canvas.trace(list(map(camera.on_stage, points)), looks.AGENT, 1)
        camera.sprite("stealth/goal", along([list(game.site.goal)], 0), 1.5, looks.GOAL)
        draw_guards(camera, game, beats, 1.3)
        camera.sprite("stealth/pupil", at, 1.4, looks.AGENT)

    def standing(self, match: Match) -> str:
        return f"step {cast(StealthMatch, match).standing.steps}"


VIEW: View = StealthView()
