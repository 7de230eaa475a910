"""The card at the end of a level: its stars, the race with the ghost, and the tour so far."""

import math

from pygame import Event, FRect

from game.modes.stealth.view import looks
from game.modes.stealth.view.race_hud import draw_tour
from game.modes.stealth.view.runner import Runner
from game.modes.stealth.view.tour import Tour, judge, swift_steps
from game.ui import keys, style
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.scenes.ending import Ending
from game.ui.scenes.play import Play
from game.ui.score_table import HighScore, draw_high_scores
from game.ui.style import PAD, WIDE, Colour
from game.ui.widgets.buttons import Action, Button, across
from game.ui.widgets.form import Form

_WATCHING_SECONDS = 4.0
_STAR_SECONDS = 0.3  # between one star's landing and the next
_STORY_WIDTH = 500
_NEXT = keys.letter("N")


class Result(Ending):
    def __init__(self, play: Play, tour: Tour, own: Runner, ghost: Runner | None) -> None:
        self._tour, self._own, self._ghost = tour, own, ghost
        self._showing, self._seconds = judge(own, ghost), 0.0
        if not play.watching:
            tour.enter(own.match.level, self._showing)
        title, self._colour = self._verdict()
        super().__init__(play, title, (880, 260) if play.watching else (1080, 540))
        self._place: int | None = None
        self._scores: list[HighScore] = []
        self._note = own.match.level.name

    def keep_records(self) -> None:
        """Once it is showing, so that a damaged file is reported over it."""
        rounds, tour = self._play.rounds, self._tour
        if rounds.no_record:
            self._note = f"{rounds.no_record}, so no record counts"
        if self._ends_tour:
            is_record, best = self._play.submit_score(tour.points)
            self._note = "Your best tour yet" if is_record else f"Your best tour made {best:,}"
        self._place = rounds.enter_score(self._showing.points)
        self._scores = rounds.high_scores()

    def build(self, form: Form) -> None:
        play, levels = self._play, self._play.fixture.levels
        buttons: list[tuple[str, keys.Key, Action]] = [("Try again", keys.ENTER, play.retry)]
        if self._leads_on:
            buttons = [(f"On to {levels[1].name}", keys.ENTER, self._move_on)]
            buttons.append(("Try again", keys.RETRY, play.retry))
        elif len(levels) > 1:
            buttons.append((f"Skip to {levels[1].name}", _NEXT, self._move_on))
        buttons.append(("Leave", keys.LEAVE, play.leave))
        for area, button in zip(across(self.foot, len(buttons)), buttons, strict=True):
            form.add(Button(area, *button))

    def handle(self, event: Event) -> None:
        if not self._leads_on:  # or its button has the key
            super().handle(event)

    def update(self, seconds: float) -> None:
        before, self._seconds = self._seconds, self._seconds + seconds
        landed = math.floor(self._seconds / _STAR_SECONDS)
        if self._play.watching:
            if self._seconds * max(self._play.pace.speed, 1.0) >= _WATCHING_SECONDS:
                self._move_on()
        elif before < landed * _STAR_SECONDS and any(self._showing.stars[landed - 1 : landed]):
            self.app.speaker.play(looks.CHIME)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._play.watching:
            self._draw_times(canvas, self.body.move(0, 2 * PAD))
            return
        story = FRect(self.body.left, self.body.top + PAD, _STORY_WIDTH, 0)
        self._draw_stars(canvas, story)
        self._draw_times(canvas, story.move(0, 156))
        self._draw_points(canvas, story.move(0, 246))
        left = story.right + 2 * WIDE
        table = FRect(left, story.top, self.body.right - left, self.foot.top - WIDE - story.top)
        draw_high_scores(canvas, table, self._scores, self._place)

    def draw_title(self, canvas: Canvas) -> None:
        y = self.card.top + 44
        title = canvas.text(self.title, (self.body.left, y), style.TITLE, self._colour)
        room = self.body.right - title.right - WIDE
        canvas.text(self._note, (self.body.right, y), style.SMALL, style.MUTED, RIGHT, room)

    @property
    def _leads_on(self) -> bool:
        return len(self._tour.levels) > 1 and (self._own.has_arrived or self._play.watching)

    @property
    def _ends_tour(self) -> bool:
        tour = self._tour
        return len(tour.levels) > 1 and tour.is_complete and self._own.has_arrived

    def _verdict(self) -> tuple[str, Colour]:
        own, ghost = self._own, self._ghost
        if not own.has_arrived:
            return own.verdict(), style.RED
        if self._ends_tour:
            return f"All {len(self._tour.levels)} levels done", style.GOLD
        if own.match.pace == 1:
            return "A perfect run", style.GOLD
        if self._showing.stars[1]:
            return "You beat the ghost", style.GOLD
        if ghost:
            return "A dead heat" if ghost.steps == own.steps else "The ghost was first", looks.GHOST
        return "Made it", looks.GOAL

    def _draw_stars(self, canvas: Canvas, area: FRect) -> None:
        swift = f"At most {swift_steps(self._own.match.par)} steps"
        aims = zip(("Reach the goal", "Beat the ghost", swift), self._showing.stars, strict=True)
        for number, (cell, (aim, is_won)) in enumerate(zip(across(area, 3), aims, strict=True)):
            at, since = (cell.centerx, cell.top + 50), self._seconds - (number + 1) * _STAR_SECONDS
            canvas.icon("marks/star", at, 80, style.RAISED)
            if is_won and since >= 0:
                canvas.icon("marks/star", at, 80 + 4 * round(max(8 - 50 * since, 0)), style.GOLD)
            elif not is_won:
                canvas.icon("marks/cross", (at[0], at[1] + 3), 18, style.MUTED)
            colour = style.TEXT if is_won else style.MUTED
            canvas.text(aim, (cell.centerx, cell.top + 108), style.SMALL, colour, CENTRE)

    def _draw_times(self, canvas: Canvas, area: FRect) -> None:
        own, ghost = self._own, self._ghost
        name = own.bot.name if self._play.watching else "You"
        rows = [("stealth/agent", looks.AGENT, name, own.verdict())]
        if ghost:
            rows.append(("stealth/ghost", looks.GHOST, ghost.bot.name, ghost.verdict()))
        par = f"{own.match.par} steps" if own.match.par else "No way through"
        rows.append(("stealth/goal", looks.GOAL, "The best possible", par))
        for number, (icon, colour, name, result) in enumerate(rows):
            y = area.top + 28 * number
            canvas.icon(icon, (area.left + 12, y), 24, colour)
            canvas.text(name, (area.left + 36, y), style.BODY, colour, width=area.width - 180)
            canvas.text(result, (area.right, y), style.STRONG, align=RIGHT)

    def _draw_points(self, canvas: Canvas, area: FRect) -> None:
        tour = self._tour
        canvas.fill(FRect(area.left, area.top - 12, area.width, 1), style.LINE)
        canvas.text(f"{self._showing.points:,} points", (area.left, area.top + PAD), style.LARGE)
        if len(tour.levels) > 1:
            words = f"{tour.points:,} in all, with {tour.stars} of {3 * len(tour.levels)} stars"
            canvas.text(words, (area.right, area.top + PAD), style.BODY, style.GOLD, RIGHT)
            present = tour.levels.index(self._own.match.level)
            draw_tour(canvas, tour, FRect(area.left, area.top + 52, area.width + 2, 48), present)

    def _move_on(self) -> None:
        self.app.close(self)
        self._play.move_on()
