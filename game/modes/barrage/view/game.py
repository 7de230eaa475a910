"""A barrage in the window: input, ticks, the field and what is said about it."""

from collections.abc import Sequence

import pygame
from pygame import Event

from game.modes.barrage.view.announcer import Announcer
from game.modes.barrage.view.driver import BRIEF_CONTROLS, Driver
from game.modes.barrage.view.field import Field
from game.modes.barrage.view.hud import draw_hud
from game.modes.barrage.view.inspector import Inspector
from game.modes.barrage.view.result import Result
from game.modes.barrage.view.runner import Moment, Runner
from game.modes.bot import Bot
from game.modes.mode import Match
from game.modes.tanks.view.hud import draw_crosshair
from game.ui import keys, sounds
from game.ui.banners import Banners
from game.ui.canvas import Canvas
from game.ui.scenes.play import Play
from game.ui.style import Point
from game.ui.timeline import Timeline
from game.ui.trees.history import draw_history
from game.ui.trees.panel import TreePanel


class BarrageGame:
    has_much_to_lose = False

    def __init__(self, play: Play) -> None:
        self._app, self._pace, self._rounds = app, _, rounds = play.app, play.pace, play.rounds
        fixture, level = play.fixture, play.fixture.levels[0]
        app.speaker.prepare(sounds.ALL)
        self.own = self._runner(rounds.start_round(level, fixture.options), fixture.first)
        self.ghost: Runner | None = None
        if bot := fixture.ghost:
            self.ghost = self._runner(rounds.shadow(bot, level, fixture.options), bot)
        self.banners, self.timeline = Banners(), Timeline[Moment](app, play.pace)
        self.timeline.moments.append(self._now)
        self.field = Field(self.own, app.canvas, app.speaker)
        self._announcer = Announcer(self.banners, app.speaker, self.field)
        self._tree_panel = TreePanel(app, self.banners)
        self._inspector = Inspector(self.ghost or self.own, bool(self.ghost), self._tree_panel)
        self._driver, self._best = Driver(app.held), rounds.best_score()
        self._aim: Point = (0.0, 0.0)
        player = app.settings.player if rounds.is_played else fixture.first.name
        self._names = player, fixture.ghost.name if fixture.ghost else ""

    @property
    def inspecting(self) -> bool:
        return self._inspector.is_on

    @property
    def panel(self) -> TreePanel | None:
        return self._inspector.panel

    @property
    def aims(self) -> bool:
        return self._is_driving and not self._points_at_panel

    @property
    def brief_controls(self) -> Sequence[keys.Hint]:
        return BRIEF_CONTROLS if self._rounds.is_played else ()

    def inspect(self, step: int) -> None:
        self._inspector.is_on = True
        self._refresh()

    def inspect_opponent(self) -> bool:
        self.inspect(1)
        return True

    def back(self) -> bool:
        was_inspecting, self._inspector.is_on = self.inspecting, False
        return was_inspecting

    def handle(self, event: Event) -> bool:
        """The driving keys are the tank's until a pause. The mouse goes by where it points."""
        is_key = event.type == pygame.KEYDOWN and not keys.is_chord(event)
        if self._is_driving and is_key and self._driver.handle(event):
            return True
        if event.type in keys.INPUT:
            self._refresh()
            if (self.panel and self.panel.handle(event)) or self.timeline.handle(event):
                self._driver.withhold(event)
                return True
        return self._rounds.is_played and self._driver.handle(event)

    def tick(self) -> None:
        if self._rounds.is_played and not self.own.is_over:
            if not self._points_at_panel:
                self._aim = self.field.camera.on_field(self._app.pointer)
            self._driver.command(self.own, self._aim)
        if not self.own.tick():
            return
        if self.ghost:
            self.ghost.tick()
        self.timeline.moments.append(self._now)
        self.field.follow()
        self._announcer.follow(self._now)
        runner = self._inspector.runner
        if runner.study and runner.hit_break:
            self._pace.paused = True
            self.inspect(1)
            self._tree_panel.stop_at(runner.study, runner.hit_break)

    def animate(self, seconds: float, real_seconds: float) -> None:
        self.timeline.update(real_seconds)
        self._refresh()
        if self.panel:
            self.panel.update(real_seconds, is_moving=not self._pace.paused)
        self.field.animate(seconds, real_seconds)

    def draw(self, canvas: Canvas, blend: float) -> None:
        self._refresh()
        inspector, moment = self._inspector, self.timeline.shown
        area, blend = inspector.field_area, 1.0 if self.own.is_over else blend
        canvas.surface.set_clip(canvas.pixels(area))
        # In a pause, the ghost's brain is shown beside the enemies that it has itself.
        haunted = moment.ghost if self.inspecting and self._pace.paused else None
        self.field.draw(canvas, area, Moment(haunted, None) if haunted else moment, blend)
        inspector.draw_senses(self.field.camera, blend)
        canvas.surface.set_clip(None)
        self.banners.draw(canvas, area)
        best = self._best if self._rounds.counts else 0
        draw_hud(canvas, moment, self._names, best)
        if self._pace.paused:
            sheet = self.panel.tabs.sheet if self.panel else None
            draw_history(canvas, self.timeline, sheet, inspector.glimpse_in)
        if self.inspecting:
            inspector.draw_panel(canvas)
        if self.aims:
            draw_crosshair(canvas, self._app.pointer, self.own.now.frame)

    def conclude(self, play: Play) -> None:
        if self.ghost:
            self.ghost.finish()
        self._app.push(result := Result(play, self.own, self.ghost))
        result.enter_score()

    @property
    def _now(self) -> Moment:
        return Moment(self.own.now, self.ghost.now if self.ghost else None)

    @property
    def _is_driving(self) -> bool:
        return self._rounds.is_played and not self._pace.paused

    @property
    def _points_at_panel(self) -> bool:
        is_over_it = self.inspecting and self._inspector.area.collidepoint(self._app.pointer)
        return bool(is_over_it or (self.panel and self.panel.is_dragging))

    def _runner(self, match: Match, bot: Bot) -> Runner:
        return Runner(match, bot, self._rounds.desk.study("bot", bot) if bot.tree else None)

    def _refresh(self) -> None:
        self._inspector.show(self.timeline.shown)
        self.timeline.dock_in(self._inspector.field_area)
