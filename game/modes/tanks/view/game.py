"""A tank fixture in the window: input, ticks, the field and what is said about it."""

from collections.abc import Sequence

import pygame
from pygame import Event, FRect

from game.modes.outcome import Outcome
from game.modes.tanks.view.announcer import Announcer
from game.modes.tanks.view.battlefield import Battlefield
from game.modes.tanks.view.contest import Contest
from game.modes.tanks.view.driver import BRIEF_CONTROLS, Driver
from game.modes.tanks.view.hud import draw_crosshair, draw_hud
from game.modes.tanks.view.inspector import Inspector
from game.modes.tanks.view.recorder import Moment
from game.modes.tanks.view.result import Result
from game.modes.tanks.world import ORANGE, PLAYER
from game.ui import keys, sounds, timeline
from game.ui.banners import Banners
from game.ui.canvas import Canvas
from game.ui.difficulty.gauge import Gauge
from game.ui.difficulty.herald import Herald
from game.ui.scenes.play import Play
from game.ui.style import Point
from game.ui.timeline import Timeline
from game.ui.trees.history import draw_history
from game.ui.trees.panel import TreePanel

_FURTHEST_LEAD = 8.0  # tiles from an inspected tank toward its target, to keep both in view


class TankGame:
    def __init__(self, play: Play) -> None:
        self._app, self._pace, app = play.app, play.pace, play.app
        app.speaker.prepare(sounds.ALL)
        self.contest = Contest(play.series)
        self.banners = Banners()
        self.timeline = Timeline[Moment](app, play.pace)
        self._tree_panel = TreePanel(app, self.banners)
        self._inspector = Inspector(self.contest, self._tree_panel)
        self._spotlight = self._inspector.spotlight
        self._aim: Point = (0.0, 0.0)
        self._set_stage()

    @property
    def inspecting(self) -> bool:
        return self._spotlight.is_on

    @property
    def panel(self) -> TreePanel | None:
        return self._inspector.panel if self._panel_is_in_use else None

    @property
    def aims(self) -> bool:
        return self._is_driving and not self._points_at_panel

    @property
    def brief_controls(self) -> Sequence[keys.Hint]:
        return BRIEF_CONTROLS if self.contest.is_played else ()

    @property
    def has_much_to_lose(self) -> bool:
        return self.contest.session.rounds > 1

    def inspect(self, step: int) -> None:
        self._spotlight.step(self.timeline.shown.cast, step)
        self._refresh()

    def inspect_opponent(self) -> bool:
        living = self.timeline.shown.cast.living()
        if found := any(actor.now.team == ORANGE and not actor.is_hive for actor in living):
            self._spotlight.turn_off()
            self.inspect(1)
        return found

    def back(self) -> bool:
        was_inspecting = self.inspecting
        self._spotlight.turn_off()
        self._refresh()
        return was_inspecting

    def handle(self, event: Event) -> bool:
        """The driving keys are the tank's until a pause. The mouse goes by where it points."""
        may_drive = self.contest.is_played and not keys.is_chord(event)
        comes_first = may_drive and self._is_driving and event.type == pygame.KEYDOWN
        if comes_first and self._driver.handle(event):
            return True
        if self._study_with(event):
            self._driver.withhold(event)
            return True
        return self.contest.is_played and self._driver.handle(event)

    def tick(self) -> None:
        contest = self.contest
        if contest.match.outcome != Outcome.UNDECIDED:
            return
        if contest.is_played:
            if not self._points_at_panel:
                self._aim = self.field.camera.on_field(self._app.pointer)
            self._driver.command(contest.match, contest.frame, self._aim)
        boss_was_out = contest.boss_is_out
        contest.tick()
        self.timeline.moments.append(self.field.follow())
        self._announcer.follow()
        self._spotlight.follow(self.field.cast)
        if (
            contest.boss_is_out
            and not boss_was_out
            and (contest.is_played or not self._inspects_first)
        ):
            self._spotlight.turn_off()
        self._stop_at_breaks()

    def animate(self, seconds: float, real_seconds: float) -> None:
        self._herald.follow()
        self.timeline.update(real_seconds)
        self._refresh()
        if panel := self._inspector.panel:
            panel.update(real_seconds, is_moving=not self._pace.paused)
        self.field.animate(seconds, real_seconds, self._focus())

    def draw(self, canvas: Canvas, blend: float) -> None:
        contest, inspector, moment = self.contest, self._inspector, self.timeline.shown
        self._refresh()
        if contest.match.outcome != Outcome.UNDECIDED:
            blend = 1.0
        area, paused = inspector.field_area, self._pace.paused
        canvas.surface.set_clip(canvas.pixels(area))
        self.field.draw(canvas, area, moment, blend)
        inspector.draw_senses(self.field.camera, blend)
        above_bar = FRect(area.topleft, (area.width, area.height - paused * timeline.HEIGHT))
        self.field.draw_minimap(
            above_bar, moment.cast, inspector.subject if self.inspecting else None
        )
        canvas.surface.set_clip(None)
        self.banners.draw(canvas, area)
        draw_hud(canvas, contest, moment, self._gauge)
        if paused:
            sheet = inspector.panel.tabs.sheet if inspector.panel else None
            draw_history(canvas, self.timeline, sheet, inspector.glimpse_in)
        if inspector.is_docked:
            inspector.draw_panel(canvas)
        if self.aims:
            draw_crosshair(canvas, self._app.pointer, contest.frame)

    def conclude(self, play: Play) -> None:
        contest, pick = self.contest, self._spotlight.pick
        if contest.is_played or not (pick and pick.study) or pick.is_boss:
            self.back()
        result = Result(play, contest, self._next_round)
        self._app.push(result)
        if contest.is_over and contest.is_played:
            result.is_record, result.best = play.submit_score(contest.score)

    @property
    def _is_driving(self) -> bool:
        return self.contest.is_played and not self._pace.paused

    @property
    def _panel_is_in_use(self) -> bool:
        """While the player drives, the boss's panel is only read, and takes no input."""
        return self.inspecting or not self._is_driving

    @property
    def _points_at_panel(self) -> bool:
        panel = self.panel
        return bool(
            panel and (panel.is_dragging or self._inspector.area.collidepoint(self._app.pointer))
        )

    @property
    def _inspects_first(self) -> bool:
        return self._spotlight.pick is not None and self._spotlight.pick.now.slot == PLAYER

    def _study_with(self, event: Event) -> bool:
        """Offer an event to the panel, the timeline, and the tanks that a click can pick."""
        if event.type not in keys.INPUT:
            return False
        self._refresh()
        if (self.panel and self.panel.handle(event)) or self.timeline.handle(event):
            return True
        if event.type != pygame.MOUSEBUTTONDOWN or self._is_driving:
            return False
        pointer = self._app.pointer
        if event.button == pygame.BUTTON_LEFT and self._inspector.field_area.collidepoint(pointer):
            point = self.field.camera.on_field(pointer)
            if bot := self._spotlight.bot_at(self.timeline.shown.cast, point):
                self._spotlight.turn_to(bot)
        return True

    def _refresh(self) -> None:
        self._inspector.show(self.timeline.shown, self._panel_is_in_use)
        self.timeline.dock_in(self._inspector.field_area)
        self._driver.shift_dashes = self._is_driving and not self.inspecting

    def _stop_at_breaks(self) -> None:
        """Of the tanks that share a tree, only the one being looked into breaks, if any is."""
        pick = self._spotlight.pick
        for actor, address in self.field.recorder.breaks:
            if not actor.study or (
                pick and pick.study is actor.study and pick.now.slot != actor.now.slot
            ):
                continue
            self._pace.paused = True
            if self.inspecting or not actor.is_boss:
                self._spotlight.turn_to(actor)
            self._refresh()
            self._tree_panel.stop_at(actor.study, address)
            return

    def _next_round(self, upgrade: str | None) -> None:
        self.contest.start_round(upgrade)
        self._set_stage()

    def _set_stage(self) -> None:
        app = self._app
        self.banners.clear()
        self.field = Battlefield(self.contest, app.canvas, app.speaker)
        self.timeline.moments.clear()
        self.timeline.moments.append(self.field.recorder.record())
        self._announcer = Announcer(self.contest, self.banners, app.speaker)
        # In the arena, the remarks in each lull tell of a swarm that evolves to win.
        self._herald = Herald(self.contest.session, self.banners, not self.contest.is_run)
        self._gauge = Gauge(self.contest.series)
        self._driver = Driver(app.held)
        self._inspector.warm_up(app.canvas, self.field, self.timeline.shown)
        self._refresh()

    def _focus(self) -> Point:
        subject = self._inspector.subject if self.inspecting else None
        if not subject:
            return self.timeline.shown.cast.player.position(1.0)
        tank = subject.now
        reach = min(tank.target_distance / 2, _FURTHEST_LEAD)
        return tank.x + reach * tank.bearing_x, tank.y + reach * tank.bearing_y
