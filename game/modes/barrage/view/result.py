"""The card at the end of a barrage: the score, the race with the ghost, and the high scores."""

import math

from pygame import FRect

from game.modes.barrage.match import POINTS_A_KILL, POINTS_A_WAVE
from game.modes.barrage.records import ENEMIES, WAVE_TICKS, WAVES
from game.modes.barrage.view.cast import GHOST
from game.modes.barrage.view.runner import Runner
from game.modes.outcome import Outcome
from game.sim.ticks import TICKS_PER_SECOND
from game.ui import keys, style
from game.ui.canvas import RIGHT, Canvas
from game.ui.scenes.ending import Ending
from game.ui.scenes.play import Play
from game.ui.score_table import HighScore, draw_high_scores
from game.ui.style import GAP, PAD, WIDE, Colour
from game.ui.widgets.buttons import Button, across
from game.ui.widgets.form import Form
from game.words import counted

_WATCHING_SECONDS = 6.0
_STORY_WIDTH = 440
_MOST_POINTS = WAVES * POINTS_A_WAVE + ENEMIES * POINTS_A_KILL
_NEXT = keys.letter("N")


class Result(Ending):
    def __init__(self, play: Play, own: Runner, ghost: Runner | None) -> None:
        title, self._colour = _verdict(own, ghost)
        super().__init__(play, title, (1040, 560))
        self._own, self._ghost = own, ghost
        self._countdown = _WATCHING_SECONDS if play.watching else math.inf
        self._place: int | None = None
        self._scores: list[HighScore] = []

    def enter_score(self) -> None:
        """Once it is showing, so that a damaged file is reported over it."""
        self._place = self._play.rounds.enter_score(self._own.scores[-1])
        self._scores = self._play.rounds.high_scores()

    def build(self, form: Form) -> None:
        play = self._play
        buttons = [("Again", keys.ENTER, play.retry), ("Leave", keys.LEAVE, play.leave)]
        if len(play.fixture.levels) > 1:
            buttons.insert(1, (f"On to {play.fixture.levels[1].name}", _NEXT, self._move_on))
        for area, button in zip(across(self.foot, len(buttons)), buttons, strict=True):
            form.add(Button(area, *button))

    def update(self, seconds: float) -> None:
        self._countdown -= seconds * max(self._play.pace.speed, 1.0)
        if self._countdown <= 0:
            self._move_on()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        top, bottom = self.body.top + PAD, self.foot.top - WIDE
        story = FRect(self.body.left, top, _STORY_WIDTH, bottom - top)
        y = self._draw_sum(canvas, story)
        self._draw_race(canvas, story.move_to(top=y, height=bottom - y))
        left = story.right + 2 * WIDE
        table = FRect(left, top, self.body.right - left, story.height)
        draw_high_scores(canvas, table, self._scores, self._place)

    def draw_title(self, canvas: Canvas) -> None:
        y, rounds = self.card.top + 44, self._play.rounds
        canvas.text(self.title, (self.body.left, y), style.TITLE, self._colour)
        words = self._own.match.level.name
        if self._countdown < math.inf:
            words = f"Going on in {math.ceil(self._countdown)}"
        elif rounds.no_record:
            words = f"{rounds.no_record}, so no record counts"
        canvas.text(words, (self.body.right, y), style.SMALL, style.MUTED, RIGHT, width=400)

    def _draw_sum(self, canvas: Canvas, area: FRect) -> float:
        """Returns where it ends."""
        match, y = self._own.match, area.top + PAD
        for label, count, each in (
            ("Waves survived", match.waves_survived, POINTS_A_WAVE),
            ("Kills", match.kills, POINTS_A_KILL),
        ):
            canvas.text(label, (area.left, y), style.BODY, style.MUTED)
            canvas.text(f"{count} × {each}", (area.right - 96, y), style.BODY, style.MUTED, RIGHT)
            canvas.text(str(count * each), (area.right, y), style.STRONG, align=RIGHT)
            y += 32
        canvas.fill(FRect(area.left, y - 12, area.width, 1), style.LINE)
        label, colour = (
            ("New best score", style.GOLD) if self._place == 0 else ("Score", style.TEXT)
        )
        canvas.text(label, (area.left, y + PAD), style.LARGE, colour)
        canvas.text(str(self._own.scores[-1]), (area.right, y + PAD), style.TITLE, colour, RIGHT)
        return y + 2 * WIDE

    def _draw_race(self, canvas: Canvas, area: FRect) -> None:
        """Each score over the minute. A cross marks a tank's end."""
        canvas.box(area, style.BACKGROUND, style.RAISED)
        plot, y = area.inflate(-2 * PAD, -2 * PAD), area.top + PAD
        lines = [(self._own, style.BLUE, "marks/star"), (self._ghost, GHOST, "barrage/ghost")]
        for runner, colour, icon in lines:
            if not runner:
                continue
            y += GAP
            canvas.icon(icon, (plot.left + GAP, y), 18, colour)
            words = f"{runner.bot.name}: {runner.scores[-1]}"
            canvas.text(words, (plot.left + WIDE, y), style.SMALL, colour, width=plot.width / 2)
            y += PAD
            _trace(canvas, plot, runner, colour, icon)

    def _move_on(self) -> None:
        self.app.close(self)
        self._play.move_on()


def _trace(canvas: Canvas, plot: FRect, runner: Runner, colour: Colour, icon: str) -> None:
    scores, pace = runner.scores, plot.width / (WAVES * WAVE_TICKS)
    ticks = [*range(0, len(scores), TICKS_PER_SECOND // 2), len(scores) - 1]
    points = [
        (plot.left + tick * pace, plot.bottom - plot.height * scores[tick] / _MOST_POINTS)
        for tick in ticks
    ]
    canvas.trace(points, colour, 2)
    canvas.icon(
        icon if runner.match.outcome == Outcome.WIN else "marks/cross", points[-1], 16, colour
    )


def _verdict(own: Runner, ghost: Runner | None) -> tuple[str, Colour]:
    if ghost and own.scores[-1] > ghost.scores[-1]:
        return "You beat the ghost", style.GOLD
    if own.match.outcome == Outcome.WIN:
        return "Survived", style.GREEN
    return f"Destroyed after {counted(own.match.ticks // TICKS_PER_SECOND, 'second')}", style.RED
