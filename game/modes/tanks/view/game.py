"""A tank fixture in the window: input, ticks, the field and what is said about it."""

from pygame import Event

from game.modes.outcome import Outcome
from game.modes.tanks.view import sounds
from game.modes.tanks.view.announcer import Announcer
from game.modes.tanks.view.battlefield import AREA, Battlefield
from game.modes.tanks.view.contest import Contest
from game.modes.tanks.view.driver import Driver
from game.modes.tanks.view.hud import draw_crosshair, draw_hud
from game.modes.tanks.view.inspector import BESIDE_PANEL, Inspector
from game.modes.tanks.view.result import Result
from game.ui.app import App
from game.ui.banners import Banners
from game.ui.canvas import Canvas
from game.ui.scenes.play import Play
from game.ui.style import Point
from game.ui.view import Fixture, Session

_FURTHEST_LEAD = 8.0  # tiles from an inspected tank toward its target, to keep both in view


class TankGame:
    def __init__(self, app: App, fixture: Fixture, session: Session) -> None:
        self._app = app
        app.speaker.prepare(sounds.ALL)
        self.contest = Contest(fixture, session)
        self._inspector: Inspector | None = None
        self._set_stage()

    @property
    def inspecting(self) -> bool:
        return self._inspector is not None

    def inspect(self, step: int) -> None:
        self._inspector = self._inspector or Inspector(self.contest, self.field.cast)
        self._inspector.step(step)
        self._driver.shift_dashes = False

    def stop_inspecting(self) -> None:
        self._inspector = None
        self._driver.shift_dashes = True

    def handle(self, event: Event) -> bool:
        return self.contest.is_played and self._driver.handle(event)

    def tick(self) -> None:
        contest = self.contest
        if contest.match.outcome != Outcome.UNDECIDED:
            return
        if contest.is_played:
            target = self.field.camera.on_field(self._app.pointer)
            self._driver.command(contest.match, contest.frame, target)
        contest.tick()
        self.field.follow()
        self._announcer.follow()
        if self._inspector:
            self._inspector.follow()

    def animate(self, seconds: float, real_seconds: float) -> None:
        self.field.animate(seconds, real_seconds, self._focus())

    def draw(self, canvas: Canvas, blend: float) -> None:
        contest, inspector = self.contest, self._inspector
        if contest.match.outcome != Outcome.UNDECIDED:
            blend = 1.0
        area = BESIDE_PANEL if inspector else AREA
        canvas.surface.set_clip(canvas.pixels(area))
        self.field.draw(canvas, area, blend)
        if inspector:
            inspector.draw_senses(self.field.camera, blend)
        self.field.draw_minimap(area)
        canvas.surface.set_clip(None)
        self.banners.draw(canvas, area)
        draw_hud(canvas, contest, self.field.cast)
        if inspector:
            inspector.draw_panel(canvas)
        if contest.is_played:
            draw_crosshair(canvas, self._app.pointer, contest.frame)

    def conclude(self, play: Play) -> None:
        contest = self.contest
        self.stop_inspecting()
        result = Result(play, contest, self._next_round)
        self._app.push(result)
        if contest.is_over and contest.is_played:
            result.is_record, result.best = play.submit_score(contest.score)

    def _next_round(self, upgrade: str | None) -> None:
        self.contest.start_round(upgrade)
        self._set_stage()

    def _set_stage(self) -> None:
        app = self._app
        self.banners = Banners()
        self.field = Battlefield(self.contest, app.canvas, app.speaker)
        self._announcer = Announcer(self.contest, self.banners, app.speaker)
        self._driver = Driver(app.held)
        self.stop_inspecting()

    def _focus(self) -> Point:
        subject = self._inspector.subject if self._inspector else None
        if not subject:
            return self.field.cast.player.position(1.0)
        tank = subject.now
        reach = min(tank.target_distance / 2, _FURTHEST_LEAD)
        return tank.x + reach * tank.bearing_x, tank.y + reach * tank.bearing_y
