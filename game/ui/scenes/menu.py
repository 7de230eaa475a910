"""The main menu."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.lab.fixture import arrange
from game.modes.registry import MODES
from game.store.settings import best_score
from game.ui import keys, style
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.keys import Hint, letter
from game.ui.scene import Scene
from game.ui.scenes.champions import Champions
from game.ui.scenes.help import Help
from game.ui.scenes.loading import BESIDE_POSTER, POSTER, begin
from game.ui.scenes.profile import Profile
from game.ui.scenes.settings import SettingsPage
from game.ui.scenes.setup import SetUp
from game.ui.style import ROW
from game.ui.view import view_of
from game.ui.widgets.buttons import Button, across, column
from game.ui.widgets.form import Form

FEATURED_MODE = MODES["arena"]

_LEFT, _WIDTH = BESIDE_POSTER.left, BESIDE_POSTER.width


class Menu(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._seconds = 0.0
        self._best = 0
        self._profile_is_sound = True

    def hints(self) -> list[Hint]:
        return [*keys.CHOOSING, keys.LEAVE.hint("quit")]

    def build(self, form: Form) -> None:
        app = self.app
        form.add(Button(FRect(_LEFT, 288, _WIDTH, 68), "Play", keys.ENTER, self._play))
        pages: list[tuple[str, keys.Key, Callable[[], Scene]]] = [
            *(
                (f"{name.title()} set-up", keys.digit(number), partial(SetUp, app, mode))
                for number, (name, mode) in enumerate(MODES.items(), start=1)
            ),
            ("Champions", letter("C"), partial(Champions, app)),
            ("Watch bots", letter("W"), partial(SetUp, app, FEATURED_MODE, watching=True)),
            ("Settings", letter("S"), partial(SettingsPage, app)),
            ("Help", keys.HELP, partial(Help, app, FEATURED_MODE)),
        ]
        first, *rows = column(FRect(_LEFT, 416, _WIDTH, ROW), len(pages) // 2 + 2)
        profile = partial(self._open, partial(Profile, app))
        form.add(Button(first, f"Profile: {app.settings.player}", letter("P"), profile))
        areas = (area for row in rows for area in across(row, 2))
        for label, key, page in pages:
            form.add(Button(next(areas), label, key, partial(self._open, page)))
        form.add(Button(next(areas), "Quit", keys.LEAVE, app.quit))
        self._read_best_score()

    def back(self) -> None:
        """There is nowhere to go back to, and one Esc too many should not close the game."""

    def update(self, seconds: float) -> None:
        self._seconds += seconds

    def draw(self, canvas: Canvas) -> None:
        view_of(FEATURED_MODE).draw_poster(canvas, POSTER, self._seconds)
        canvas.icon("crown", (_LEFT + 38, 108), 84, style.CRIMSON)
        red = canvas.text("RED ", (_LEFT - 4, 186), style.HUGE, style.RED)
        canvas.text("QUEEN", (red.right, 186), style.HUGE)
        tagline = "Your enemies evolve while you play. Keep up."
        canvas.text(tagline, (_LEFT, 240), style.BODY, style.MUTED)
        if self._best:
            canvas.icon("crown", (_LEFT + 10, 381), 20, style.GOLD)
            canvas.text(f"Best score {self._best:,}", (_LEFT + 28, 382), style.STRONG, style.GOLD)
        else:
            canvas.text(FEATURED_MODE.about, (_LEFT, 382), style.SMALL, style.MUTED)

    def _play(self) -> None:
        begin(self.app, arrange(FEATURED_MODE.name))

    def _open(self, page: Callable[[], Scene]) -> None:
        self.app.push(page())

    def _read_best_score(self) -> None:
        """A damaged profile is reported once, and not on every return to the menu."""
        if self._profile_is_sound:
            self._profile_is_sound = False
            with self.app.reporting():
                self._best = best_score(FEATURED_MODE.name)
                self._profile_is_sound = True
