"""Capture the flag in the window: input, ticks, and the order in which all is drawn."""

from collections.abc import Sequence
from typing import cast

import pygame
from pygame import Event, FRect

from game.modes.ctf.match import CtfMatch
from game.modes.ctf.view import manual, sidebar
from game.modes.ctf.view.battlefield import Battlefield
from game.modes.ctf.view.controls import Controls
from game.modes.ctf.view.deputy import Deputy
from game.modes.ctf.view.effects import Effects
from game.modes.ctf.view.frame import Frame
from game.modes.ctf.view.gestures import figure_at
from game.modes.ctf.view.inspector import Inspector
from game.modes.ctf.view.looks import SIDEBAR, STAGE
from game.modes.ctf.view.minds import Minds
from game.modes.ctf.view.pieces import Pieces
from game.modes.ctf.view.recorder import Recorder
from game.modes.ctf.view.result import Result, verdict
from game.modes.ctf.view.staff import Staff
from game.modes.ctf.view.top_bar import draw_top_bar
from game.modes.outcome import Outcome
from game.ui import keys, sounds, style
from game.ui.banners import Banners
from game.ui.canvas import Canvas
from game.ui.difficulty.gauge import STRIP, Gauge
from game.ui.difficulty.herald import Herald
from game.ui.field.roaming import Scroller
from game.ui.scenes.play import Play
from game.ui.style import GAP, TIGHT
from game.ui.trees.chips import draw_chips
from game.ui.trees.history import draw_history
from game.ui.trees.panel import TreePanel

_GAUGE = FRect((STAGE.right - GAP - STRIP[0], TIGHT), STRIP)


class CtfGame:
    def __init__(self, play: Play) -> None:
        app, fixture, series = play.app, play.fixture, play.series
        self._app, self._pace, self._session = app, play.pace, play.session
        app.speaker.prepare(sounds.ALL)
        self.match = match = cast(CtfMatch, series.start_round(fixture.levels[0], fixture.options))
        self._is_played, self.banners = not play.watching, Banners()
        self._names = fixture.first.name, play.session.opponent.name
        self._minds = minds = Minds(match, series, self.banners)
        self.recorder = Recorder(play, match.world, minds)
        self.timeline = self.recorder.timeline
        self.field = field = Battlefield(app.canvas, match)
        names = self._names if play.watching else None
        self._effects = Effects(field.camera, app.speaker, self.banners, names)
        self.staff = staff = Staff(match, self.recorder, app.speaker, self.banners, self._effects)
        deputy = Deputy(staff.console, minds, series, self.banners)
        self._controls = Controls(app, staff, deputy, field)
        self.wheel, self._scroller = self._controls.wheel, Scroller(app, field.camera)
        self.inspector = Inspector(app, minds, series, self.banners)
        self._gauge, self._herald = Gauge(series), Herald(play.session, self.banners)
        self.tick()  # in which the commanders take their first turn
        staff.select(staff.idle if self._is_played else ())

    @property
    def inspecting(self) -> bool:
        return self.inspector.side is not None

    @property
    def panel(self) -> TreePanel | None:
        return self.inspector.panel if self.inspecting else None

    @property
    def aims(self) -> bool:
        return self.wheel.is_taken and not self._pace.paused

    @property
    def brief_controls(self) -> Sequence[keys.Hint]:
        if not self._is_played:
            return manual.WATCHING
        return manual.DRIVING if self.wheel.is_taken else manual.COMMANDING

    @property
    def has_much_to_lose(self) -> bool:
        return self._is_played and not self.match.outcome

    @property
    def frame(self) -> Frame:
        """What is shown. Only a look into the enemy's brain, or the end, shows a person all."""
        moment = self.timeline.shown
        return moment.known if self.has_much_to_lose and self.inspector.side != 1 else moment.truth

    def inspect(self, step: int) -> None:
        if not self.inspector.step(step):
            self.staff.refuse("Nobody in this game follows a tree")
        if self.inspecting:
            self.wheel.let_go(keeps_deputy=self.inspector.side == 0)
        self._refresh()

    def inspect_opponent(self) -> bool:
        self.inspector.turn_to(1)
        self._refresh()
        return self.inspecting

    def back(self) -> bool:
        if self._controls.cancel():
            return True
        was_busy = self.inspecting or self.wheel.is_taken
        self.inspector.side = None
        self.wheel.let_go()
        return was_busy

    def handle(self, event: Event) -> bool:
        self._refresh()
        self._scroller.handle(event)
        if event.type not in keys.INPUT:
            return False
        if (self.panel and self.panel.handle(event)) or self.timeline.handle(event):
            return True
        if self.inspecting and event.type == pygame.MOUSEBUTTONDOWN:
            self._pick(event.button)
        is_used = self.has_much_to_lose and self._controls.handle(event, not self.inspecting)
        if self.wheel.is_taken:
            self.inspector.side = None
        return is_used

    def tick(self) -> None:
        if self.match.outcome:
            return
        if self.wheel.is_taken:
            self.wheel.steer()
        self._minds.plant()
        self._session.tick()
        self._minds.follow()
        self._effects.follow(news := self.recorder.record())
        if self._is_played:
            self.staff.follow(news)
        if self.match.outcome:
            self._ring_down()
        elif any(map(self.inspector.stop_at, self._minds.breaks)):
            self._pace.paused = True
            self.wheel.let_go(keeps_deputy=True)

    def animate(self, seconds: float, real_seconds: float) -> None:
        self._herald.follow()
        self.timeline.update(real_seconds)
        self._refresh()
        if self.panel:
            self.panel.update(real_seconds, is_moving=not self._pace.paused)
        if self.aims:
            self.wheel.follow(real_seconds, self._pace.blend)
        else:
            self._scroller.update(real_seconds, has_arrows=not self.inspecting)
        self._controls.update()
        self._effects.particles.update(seconds)
        is_coached = self.has_much_to_lose and not self.inspecting
        if is_coached and (advice := manual.advice_for(self.staff, self.wheel)):
            self.banners.say("coach", advice, style.GOLD, seconds=0.35)

    def draw(self, canvas: Canvas, blend: float) -> None:
        self._refresh()
        frame, area = self.frame, self.field.camera.area
        canvas.surface.set_clip(canvas.pixels(area))
        self._draw_field(frame, 1.0 if self.match.outcome else blend)
        canvas.surface.set_clip(None)
        draw_top_bar(canvas, frame, self._names)
        self._gauge.draw_strip(canvas, _GAUGE, frame.tick, self._session.generation)
        if self.inspecting:
            self.inspector.draw(canvas)
        else:
            self._draw_sidebar(canvas, frame)
        if self._pace.paused:
            sheet = self.panel.tabs.sheet if self.panel else None
            draw_history(canvas, self.timeline, sheet, self.inspector.glimpse_in)
        self.banners.draw(canvas, area.inflate(0, -2 * TIGHT))
        if self.aims:
            canvas.icon("crosshair", self._app.pointer, 24, style.WHITE)

    def conclude(self, play: Play) -> None:
        self.inspector.side = None
        self.banners.clear()
        self._app.push(Result(play, self.match, self._names, self.recorder.samples))

    @property
    def _marked(self) -> tuple[set[int], set[int]]:
        """The selected and the idle, which are known only of the present."""
        if self.has_much_to_lose and not self.timeline.ticks_back:
            return self.staff.selected, self.staff.idle
        return set(), set()

    def _draw_field(self, frame: Frame, blend: float) -> None:
        camera, driven = self.field.camera, self.wheel.figure
        pieces, (selected, idle) = Pieces(camera, frame, blend), self._marked
        self.field.draw(frame, blend)
        pieces.draw_orders(() if driven else selected)
        if not self.timeline.ticks_back:
            self._effects.particles.draw(camera)
        pieces.draw(selected, idle)
        if driven and not self.timeline.ticks_back:
            self.field.outline_cone(driven.at(blend), driven.facing(blend), style.GREEN)
            camera.sprite("brackets", driven.at(blend), 2.6)
        if self.has_much_to_lose:
            self._controls.draw()
        self.field.draw_minimap(frame, driven.place if driven else camera.focus)
        if self.inspecting:
            self.inspector.draw_links(camera, frame, blend, self._app.pointer)

    def _draw_sidebar(self, canvas: Canvas, frame: Frame) -> None:
        top, lit = sidebar.draw_team(canvas, frame, 0, SIDEBAR.top, *self._marked), None
        if not self.has_much_to_lose:
            top = sidebar.draw_team(canvas, frame, 1, top)
        elif self.wheel.is_taken:
            lit = driven.plan.stance if (driven := self.wheel.figure) and driven.plan else None
        else:
            chips = sidebar.placed(self._controls.chips, self.staff.console.team.heads)
            draw_chips(canvas, chips, self._app.pointer)
            top, lit = chips[-1][0].bottom + GAP, self.staff.gait
        sidebar.draw_feed(canvas, frame, sidebar.draw_key(canvas, top, lit))

    def _refresh(self) -> None:
        self.inspector.show(self.timeline.shown, is_present=not self.timeline.ticks_back)
        self.field.frame(self._app.canvas, self.inspector.field_area)
        self.timeline.dock_in(self.inspector.field_area)

    def _pick(self, button: int) -> None:
        camera = self.field.camera
        figure = figure_at(camera, self.frame, camera.on_field(self._app.pointer))
        if figure and button == pygame.BUTTON_LEFT and camera.area.collidepoint(self._app.pointer):
            self.inspector.pick(figure)

    def _ring_down(self) -> None:
        self.wheel.let_go()
        self.banners.proclaim(*verdict(self.match, self._names, self._is_played), seconds=2)
        has_won = self.match.outcome == Outcome.WIN
        self._app.speaker.play(sounds.VICTORY if has_won else sounds.DEFEAT)
