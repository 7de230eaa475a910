"""The screen that covers compiling, and teaches the controls meanwhile."""

from collections.abc import Callable

from pygame import FRect

from game.lab.fixture import Fixture
from game.lab.preparing import code_options
from game.modes.mode import Mode, Options
from game.ui import keys, style
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.keys import Hint
from game.ui.scene import Scene
from game.ui.scenes.help import draw_key_table
from game.ui.scenes.play import Play
from game.ui.style import MARGIN
from game.ui.view import title_of, view_of

POSTER = FRect(560, 40, 680, 630)
BESIDE_POSTER = FRect(2 * MARGIN, POSTER.top, 416, POSTER.height)

_LEFT = BESIDE_POSTER.left
_TRACK = FRect(_LEFT, 560, BESIDE_POSTER.width, 6)
_SWEEP = 96


def begin(app: App, fixture: Fixture) -> None:
    """Play a fixture as soon as its code is loaded."""
    code = code_options(fixture.options, *fixture.bots)
    once_loaded(app, fixture.mode, lambda: Play(app, fixture), code)


def once_loaded(
    app: App, mode: Mode, scene: Callable[[], Scene], options: Options = Options()
) -> None:
    """Open a scene that runs a mode's matches."""
    if app.backstage.is_warm and app.backstage.can_load(mode.name, options):
        app.backstage.load(mode.name, options)
        app.push(scene())
    else:
        app.push(Loading(app, mode, scene, options))


class Loading(Scene):
    frame_rate = 30  # the compiler needs the processor more

    def __init__(self, app: App, mode: Mode, scene: Callable[[], Scene], options: Options) -> None:
        super().__init__(app)
        self._mode, self._scene, self._options, self._view = mode, scene, options, view_of(mode)
        self._compiling = not app.backstage.can_load(mode.name, options)
        self._seconds = 0.0
        self._shown = False

    def hints(self) -> list[Hint]:
        return [keys.BACK.hint("back")]

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        backstage, code = self.app.backstage, (self._mode.name, self._options)
        if self._shown and backstage.can_load(*code):
            backstage.load(*code)
            self.app.swap(self._scene())
        self._shown = True

    def draw(self, canvas: Canvas) -> None:
        mode = self._mode
        self._view.draw_poster(canvas, POSTER, self._seconds)
        canvas.text(title_of(mode), (_LEFT, 140), style.HUGE)
        canvas.paragraph(
            mode.about, FRect(_LEFT, 188, POSTER.left - _LEFT, 48), style.BODY, style.MUTED
        )
        draw_key_table(canvas, self._view.controls, FRect(_LEFT, 248, _TRACK.w, 264))
        draw_progress(canvas, self._seconds, self._compiling)


def draw_progress(canvas: Canvas, seconds: float, compiling: bool) -> None:
    status = "Compiling the simulation" if compiling else "Loading"
    canvas.text(status, (_LEFT, _TRACK.top - style.WIDE), style.STRONG)
    canvas.fill(_TRACK, style.RAISED)
    head = seconds * 320 % (_TRACK.width + _SWEEP)
    canvas.fill(_TRACK.clip(_TRACK.x + head - _SWEEP, _TRACK.y, _SWEEP, _TRACK.h), style.RED)
    if compiling:
        note = "Only the first start needs this. Later ones take a moment."
        canvas.text(note, (_LEFT, _TRACK.bottom + style.WIDE), style.SMALL, style.MUTED)
