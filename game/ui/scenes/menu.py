"""The main menu."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.lab.fixture import arrange
from game.modes.registry import MODES
from game.store.settings import best_score
from game.ui import keys, style
from game.ui.app import App
from game.ui.camp import open_camp
from game.ui.canvas import Canvas
from game.ui.experiments import open_experiments
from game.ui.keys import Hint, letter
from game.ui.lab.opening import open_lab
from game.ui.scene import Scene
from game.ui.scenes.champions import Champions
from game.ui.scenes.help import Help
from game.ui.scenes.loading import BESIDE_POSTER, POSTER, begin
from game.ui.scenes.profile import Profile
from game.ui.scenes.settings import SettingsPage
from game.ui.scenes.setup import set_up
from game.ui.style import ROW
from game.ui.view import title_of, view_of
from game.ui.widgets.buttons import Button, across, column
from game.ui.widgets.form import Form

FEATURED_MODE = MODES["arena"]

_LEFT, _WIDTH = BESIDE_POSTER.left, BESIDE_POSTER.width

_MODES_A_ROW = 3

_Entry = tuple[str, keys.Key, Callable[[], None]]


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
        form.add(Button(FRect(_LEFT, 244, _WIDTH, 68), "Play", keys.ENTER, self._play))
        player, watching = app.settings.player, partial(set_up, app, FEATURED_MODE, watching=True)
        modes: list[_Entry] = [
            (title_of(mode), keys.digit(number), self._opener(partial(set_up, app, mode)))
            for number, mode in enumerate(MODES.values(), start=1)
        ]
        rows: list[list[_Entry]] = [
            *(modes[at : at + _MODES_A_ROW] for at in range(0, len(modes), _MODES_A_ROW)),
            [
                ("The lab", letter("L"), partial(open_lab, app)),
                ("Boot camp", letter("B"), partial(open_camp, app)),
            ],
            [
                ("Champions", letter("C"), self._opener(partial(Champions, app))),
                ("Watch bots", letter("W"), self._opener(watching)),
            ],
            [
                (f"Profile: {player}", letter("P"), self._opener(partial(Profile, app))),
                ("Experiments", letter("E"), partial(open_experiments, app)),
            ],
            [
                ("Settings", letter("S"), self._opener(partial(SettingsPage, app))),
                ("Help", keys.HELP, self._opener(partial(Help, app, FEATURED_MODE))),
                ("Quit", keys.LEAVE, app.quit),
            ],
        ]
        for line, row in zip(column(FRect(_LEFT, 366, _WIDTH, ROW), len(rows)), rows, strict=True):
            for area, entry in zip(across(line, len(row)), row, strict=True):
                form.add(Button(area, *entry))
        self._read_best_score()

    def back(self) -> None:
        """There is nowhere to go back to, and one Esc too many should not close the game."""

    def update(self, seconds: float) -> None:
        self._seconds += seconds

    def draw(self, canvas: Canvas) -> None:
        view_of(FEATURED_MODE).draw_poster(canvas, POSTER, self._seconds)
        canvas.icon("crown", (_LEFT + 38, 76), 84, style.CRIMSON)
        red = canvas.text("RED ", (_LEFT - 4, 150), style.HUGE, style.RED)
        canvas.text("QUEEN", (red.right, 150), style.HUGE)
        tagline = "Your enemies evolve while you play. Keep up."
        canvas.text(tagline, (_LEFT, 202), style.BODY, style.MUTED)
        if self._best:
            canvas.icon("crown", (_LEFT + 10, 337), 20, style.GOLD)
            canvas.text(f"Best score {self._best:,}", (_LEFT + 28, 338), style.STRONG, style.GOLD)
        else:
            canvas.text(FEATURED_MODE.about, (_LEFT, 338), style.SMALL, style.MUTED)

    def _play(self) -> None:
        begin(self.app, arrange(FEATURED_MODE.name))

    def _opener(self, page: Callable[[], Scene]) -> Callable[[], None]:
        return lambda: self.app.push(page())

    def _read_best_score(self) -> None:
        """A damaged profile is reported once, and not on every return to the menu."""
        if self._profile_is_sound:
            self._profile_is_sound = False
            with self.app.reporting():
                self._best = best_score(FEATURED_MODE.name)
                self._profile_is_sound = True
