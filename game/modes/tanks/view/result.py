"""The card after a round: how it went, how the opponent changed, and what comes next."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.modes.outcome import Outcome
from game.modes.tanks.boss_rules import Stage
from game.modes.tanks.chassis import BOSS
from game.modes.tanks.upgrades import UPGRADES
from game.modes.tanks.view.announcer import verdict
from game.modes.tanks.view.comparison import draw_comparison
from game.modes.tanks.view.contest import Contest
from game.modes.tanks.view.hud import draw_tally
from game.modes.tanks.world import BLUE, ORANGE
from game.sim.ticks import TICKS_PER_SECOND
from game.ui import keys, style
from game.ui.canvas import RIGHT, Canvas
from game.ui.difficulty import report as rating
from game.ui.keys import Hint
from game.ui.scenes.ending import Ending
from game.ui.scenes.play import Play
from game.ui.style import GAP, PAD, WIDE
from game.ui.text import clock_time
from game.ui.widgets.buttons import Button, Card, across
from game.ui.widgets.form import Form

_WATCHING_SECONDS = 6.0
_STORY_WIDTH = 384
_REPORT_HEIGHT = 304
_CARD_HEIGHT = 104


class Result(Ending):
    def __init__(self, play: Play, contest: Contest, go_on: Callable[[str | None], None]) -> None:
        self._offers = contest.run.offers() if contest.is_run and not contest.is_over else []
        title, self._colour = verdict(contest)
        super().__init__(play, title, (1040, 664 if self._offers else 560))
        self._contest, self._start_round = contest, go_on
        self._comparison = contest.chronicle.compare(whole_run=contest.is_over)
        self._countdown = math.inf if contest.is_played else _WATCHING_SECONDS
        self.best, self.is_record = 0, False

    def hints(self) -> list[Hint]:
        pick = [Hint("1 2 3", "pick an upgrade")] if self._offers else []
        return [*pick, *super().hints()]

    def build(self, form: Form) -> None:
        play, contest = self._play, self._contest
        if self._offers:
            self._offer_upgrades(form)
            return
        areas = across(self.foot, 3)
        form.add(
            Button(
                areas[0], "Run again" if contest.is_over else "Next duel", keys.ENTER, self._go_on
            )
        )
        if contest.session.can_evolve:
            form.add(Button(areas[1], "Keep as a nemesis", keys.SAVE, play.offer_to_save))
        form.add(Button(areas[1 + contest.session.can_evolve], "Leave", keys.LEAVE, play.leave))

    def update(self, seconds: float) -> None:
        self._countdown -= seconds * max(self._play.pace.speed, 1.0)
        if self._countdown <= 0:
            self._go_on(self._offers[0] if self._offers else None)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        report = FRect(self.body.left, self.body.top + PAD, self.body.width, _REPORT_HEIGHT)
        self._draw_story(canvas, FRect(report.topleft, (_STORY_WIDTH, report.height)))
        table = FRect(report.topleft, (report.width - _STORY_WIDTH - 2 * WIDE, report.height))
        table.right = report.right
        draw_comparison(canvas, table, self._comparison, self._contest)
        words = FRect(report.left, report.bottom + PAD, _STORY_WIDTH, rating.HEIGHT)
        self.report.draw(canvas, words, words.move_to(left=table.left, width=table.width))
        if self._offers:
            at = self.body.left, self.body.bottom - _CARD_HEIGHT - WIDE
            canvas.text("Pick an upgrade", at, style.LARGE)

    def draw_title(self, canvas: Canvas) -> None:
        y = self.card.top + 44
        title = canvas.text(self.title, (self.body.left, y), style.TITLE, self._colour)
        if self._contest.is_run:
            draw_tally(canvas, self._contest.run, (title.right + WIDE, y + 2))
        fitted = ", ".join(UPGRADES[name].name for name in self._contest.run.upgrades)
        words = fitted and f"Fitted: {fitted}"
        if self._countdown < math.inf:
            words = f"Going on in {math.ceil(self._countdown)}"
        canvas.text(words, (self.body.right, y), style.SMALL, style.MUTED, RIGHT, width=540)

    def _draw_story(self, canvas: Canvas, area: FRect) -> None:
        contest = self._contest
        y = canvas.paragraph(_how_it_ended(contest), area, style.STRONG) + GAP
        death, room = contest.chronicle.last_death, FRect(area.left, y, area.width, 48)
        colour = style.RED if death else style.MUTED
        canvas.paragraph(death or "Nothing destroyed you.", room, style.BODY, colour)
        y = area.top + 108
        for label, value in self._figures():
            canvas.fill(FRect(area.left, y - 15, area.width, 1), style.RAISED)
            canvas.text(label, (area.left, y), style.BODY, style.MUTED)
            canvas.text(value, (area.right, y), style.STRONG, align=RIGHT)
            y += 30
        if contest.is_run:
            label, colour = (
                ("New best score", style.GOLD) if self.is_record else ("Score", style.TEXT)
            )
            y = area.bottom - WIDE
            canvas.text(label, (area.left, y), style.LARGE, colour)
            canvas.text(f"{contest.score:,}", (area.right, y), style.TITLE, colour, RIGHT)

    def _figures(self) -> list[tuple[str, str]]:
        contest, frame = self._contest, self._contest.frame
        figures = [
            ("Time", clock_time(frame.tick / TICKS_PER_SECOND)),
            ("Kills", str(frame.losses[ORANGE])),
        ]
        figures.append(("Tanks lost", str(frame.losses[BLUE])))
        figures.append(
            ("Points this round" if contest.is_run else "Points", f"{round(contest.match.score):,}")
        )
        if not contest.is_run:
            figures.append(("Duels so far", "won {}, lost {}".format(*contest.standing.tally)))
        if contest.is_over and contest.is_played and contest.series.no_record:
            figures.append((contest.series.no_record, "no record counts"))
        elif self.best and not self.is_record:
            figures.append(("Best score", f"{self.best:,}"))
        return figures

    def _offer_upgrades(self, form: Form) -> None:
        row = FRect(self.body.left, self.body.bottom - _CARD_HEIGHT, self.body.width, _CARD_HEIGHT)
        areas = across(row, len(self._offers))
        for number, (area, name) in enumerate(zip(areas, self._offers, strict=True), start=1):
            upgrade, pick = UPGRADES[name], partial(self._go_on, name)
            icon = f"upgrades/{name}"
            form.add(Card(area, upgrade.name, upgrade.about, icon, keys.digit(number), pick))

    def _go_on(self, upgrade: str | None = None) -> None:
        if self._contest.is_over:
            self._play.retry()
        else:
            self.app.close(self)
            self._start_round(upgrade)


def _how_it_ended(contest: Contest) -> str:
    frame = contest.frame
    if not contest.is_run:
        return f"It ended {frame.losses[ORANGE]} : {frame.losses[BLUE]} on kills."
    if contest.match.outcome == Outcome.WIN:
        return "Every hive is down, and so is the boss."
    cause = "Out of lives" if frame.losses[BLUE] >= frame.waves.lives else "Out of time"
    if frame.waves.stage == Stage.BOSS:
        left, whole = frame.tanks[frame.waves.hives + 1].health, frame.chassis[BOSS].health
        return f"{cause}, with the boss at {left} of {whole}."
    return f"{cause}, with {frame.waves.hives_lost} of {frame.waves.hives} hives down."
