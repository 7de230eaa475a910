"""A skirmish in the window: input, ticks, and the order in which all is drawn."""

from collections.abc import Sequence
from typing import cast

import pygame
from pygame import Event, FRect

from game.modes.outcome import Outcome
from game.modes.skirmish.console import Console
from game.modes.skirmish.match import SkirmishMatch
from game.modes.skirmish.view import flags, manual, markings, strategy_card, top_bar
from game.modes.skirmish.view.battlefield import Battlefield, start_of
from game.modes.skirmish.view.coach import Coach
from game.modes.skirmish.view.controls import Controls
from game.modes.skirmish.view.frame import Frame
from game.modes.skirmish.view.hud import Hud
from game.modes.skirmish.view.inspector import Inspector
from game.modes.skirmish.view.minds import Minds
from game.modes.skirmish.view.peeking import Peeking
from game.modes.skirmish.view.pieces import Pieces
from game.modes.skirmish.view.recorder import Moment, Recorder
from game.modes.skirmish.view.result import Result, verdict
from game.modes.skirmish.view.selection import figure_at
from game.modes.skirmish.view.staff import Staff
from game.ui import keys, sounds, style
from game.ui.banners import Banners
from game.ui.canvas import Canvas
from game.ui.difficulty.gauge import CARD, Gauge
from game.ui.difficulty.herald import Herald
from game.ui.scenes.play import Play
from game.ui.style import GAP
from game.ui.trees.glimpse import Glimpse
from game.ui.trees.history import draw_history
from game.ui.trees.panel import TreePanel


class SkirmishGame:
    def __init__(self, play: Play) -> None:
        app, fixture = play.app, play.fixture
        self._app, self._pace, self._session = app, play.pace, play.session
        app.speaker.prepare(sounds.ALL)
        match = play.series.start_round(fixture.levels[0], fixture.options)
        self.match = match = cast(SkirmishMatch, match)
        self._is_played, self._minds = not play.watching, Minds(match, play.series)
        self._recorder = recorder = Recorder(play, match.world, self._minds)
        self.banners, self.timeline = Banners(), recorder.timeline
        self.field = field = Battlefield(app, match.level)
        self.staff = staff = Staff(app, Console(match), recorder, self.banners, field.effects)
        self.hud = Hud(staff, field, recorder)
        self._controls, self._coach = Controls(staff, field.camera, self.hud), Coach(staff)
        peeking = Peeking(play.series, match.seats, self.banners)
        self.inspector = Inspector(match, self._minds, TreePanel(app, self.banners), peeking)
        self._series, self._gauge = play.series, Gauge(play.series)
        self._herald = Herald(play.session, self.banners)
        self.tick()  # which lifts the fog from the start
        staff.select(staff.frame.own & self._is_played)

    @property
    def inspecting(self) -> bool:
        return self.inspector.seat is not None

    @property
    def panel(self) -> TreePanel | None:
        return self.inspector.panel if self.inspecting else None

    @property
    def aims(self) -> bool:
        return self.hud.wheel.is_taken and not self._pace.paused

    @property
    def brief_controls(self) -> Sequence[keys.Hint]:
        return manual.brief_controls(self.staff, self.hud)

    @property
    def has_much_to_lose(self) -> bool:
        return self._is_played and self.match.outcome == Outcome.UNDECIDED

    def inspect(self, step: int) -> None:
        if not self.inspector.step(step, 1 if self._is_played else self.staff.frame.viewpoint.seat):
            self.staff.refuse("Nobody in this game follows a tree")
        if self.inspecting:
            self.hud.wheel.let_go()
        self._look_at_subject()

    def inspect_opponent(self) -> bool:
        self.inspector.seat = None
        found = self.inspector.step(1, first_seat=1)
        self.field.camera.centre_on(start_of(self.match.level, 1))
        self._look_at_subject()
        return found

    def back(self) -> bool:
        if self._controls.cancel():
            return True
        was_busy = self.inspecting or self.hud.wheel.is_taken
        self.inspector.seat = None
        self.hud.wheel.let_go()
        return was_busy

    def handle(self, event: Event) -> bool:
        self._refresh()
        self._controls.scroller.handle(event)
        if event.type not in keys.INPUT:
            return False
        if self.aims and not keys.is_chord(event) and self.hud.wheel.stick.handle(event):
            return True
        if (self.panel and self.panel.handle(event)) or self.timeline.handle(event):
            return True
        if self.inspecting and event.type == pygame.MOUSEBUTTONDOWN:
            self._pick(event.button)
        if event.type == pygame.MOUSEBUTTONDOWN and self._controls.points_at_field:
            self.timeline.come_back()
        return self._controls.handle(event)

    def tick(self) -> None:
        if self.match.outcome != Outcome.UNDECIDED:
            return
        if self.hud.wheel.is_taken:
            self.hud.wheel.steer()
        self._minds.plant()
        self._session.tick()
        self._minds.follow()
        self._recorder.record()
        self.field.effects.follow(self.staff.frame)
        self.hud.alerts.follow(self.staff.frame, self._is_played)
        if self.match.outcome != Outcome.UNDECIDED:
            self._ring_down()
        if any(self.inspector.stop_at(*hit) for hit in self._minds.breaks):
            self._pace.paused = True
            self._look_at_subject()

    def animate(self, seconds: float, real_seconds: float) -> None:
        self._herald.follow()
        self.timeline.update(real_seconds)
        self._refresh()
        if self.panel:
            self.panel.update(real_seconds, is_moving=not self._pace.paused)
        if self.aims:
            self.hud.wheel.follow(real_seconds, self._pace.blend)
        else:
            self._controls.scroller.update(real_seconds, has_arrows=not self.inspecting)
        self._controls.update(real_seconds)
        self.hud.shortcuts.update(real_seconds)
        self.hud.alerts.update(real_seconds)
        self.field.effects.update(seconds or real_seconds * self._pace.paused)
        if self.has_much_to_lose and not self.inspecting and (advice := self._coach.advice()):
            self.banners.say("coach", advice, style.GOLD, seconds=0.35)

    def draw(self, canvas: Canvas, blend: float) -> None:
        self._refresh()
        frame, area = self.timeline.shown.frame, self.inspector.field_area
        canvas.surface.set_clip(canvas.pixels(area))
        self._draw_field(frame, blend if self.match.outcome == Outcome.UNDECIDED else 1.0)
        canvas.surface.set_clip(None)
        top_bar.draw_top_bar(canvas, frame, len(self.field.spots))
        if self.inspecting:
            self.inspector.draw(canvas)
            top = area.top + GAP + strategy_card.HEIGHT
        else:
            top = top_bar.draw_scoreboard(canvas, frame, self.match.seats, area)
        if self.hud.has_gauge:
            gauge = FRect((area.right - GAP - CARD[0], top + GAP), CARD)
            self._gauge.draw_card(canvas, gauge, frame.tick, self._series.session.generation)
        self.hud.draw(canvas, frame)
        if self._pace.paused:
            sheet = self.panel.tabs.sheet if self.panel else None
            draw_history(canvas, self.timeline, sheet, self._glimpse_in)
        self.banners.draw(canvas, self.hud.room_for_banners)
        if self.aims:
            self.hud.wheel.draw_crosshair(canvas)

    def conclude(self, play: Play) -> None:
        self.inspector.seat = None
        self.banners.clear()
        self._app.push(Result(play, self.match))

    def _draw_field(self, frame: Frame, blend: float) -> None:
        camera, staff, is_present = self.field.camera, self.staff, not self.timeline.ticks_back
        self.field.draw_ground(frame)
        if is_present and self._is_played:
            markings.draw_orders(camera, staff)
        Pieces(camera, frame, blend).draw(staff.selection.among(frame))
        if is_present:
            markings.draw_groups(camera, frame, blend, self.hud.shortcuts.groups)
            self.field.effects.draw()
            flags.draw_flags(camera, self.match.world, frame, staff.flag)
        if place := self.inspector.whereabouts(frame):
            camera.sprite("brackets", place, 1.8)
        if is_present and not self.aims:
            self._controls.draw()

    def _refresh(self) -> None:
        area = self.inspector.field_area
        self.inspector.show(self.timeline.shown.thoughts)
        self.field.camera.frame(self._app.canvas, area)
        self.timeline.dock_in(self.hud.room_for_timeline)

    def _pick(self, button: int) -> None:
        frame, point = self.staff.frame, self.field.camera.on_field(self._app.pointer)
        is_click = button == pygame.BUTTON_LEFT and self._controls.points_at_field
        if is_click and (row := figure_at(frame, point)) is not None:
            self.inspector.pick(int(frame.figures["slot"][row]))

    def _look_at_subject(self) -> None:
        self._refresh()
        if not self._is_played and self.inspector.seat is not None:
            self._recorder.view_from(self.staff.frame.viewpoint._replace(seat=self.inspector.seat))
        if place := self.inspector.whereabouts(self.staff.frame):
            self.field.camera.centre_on(place)

    def _glimpse_in(self, moment: Moment) -> Glimpse | None:
        return moment.thoughts.glimpses.get(mind) if (mind := self.inspector.subject) else None

    def _ring_down(self) -> None:
        has_won = self.match.outcome == Outcome.WIN
        self.hud.wheel.let_go()
        self.banners.proclaim(*verdict(self.match), seconds=2)
        self._app.speaker.play(sounds.VICTORY if has_won else sounds.DEFEAT)
