"""Choosing a lesson or a field, while the camp's code is got ready."""

from concurrent.futures import Future
from typing import NamedTuple

from pygame import FRect

from game.errors import UserError
from game.lab.camp import is_camp_compiled, load_camp_code
from game.modes.tanks.camp.layout import for_camp
from game.modes.tanks.camp.lessons import LESSONS, PARADE_GROUND, Lesson
from game.sim.level import Level
from game.store.levels import own_level_files, read_level
from game.ui import keys, style
from game.ui.app import App
from game.ui.camp.dialogs import DUEL
from game.ui.camp.guide import CONTROLS
from game.ui.camp.scene import CampScene
from game.ui.canvas import Canvas
from game.ui.field.minimap import draw_thumbnail
from game.ui.keys import Hint
from game.ui.scene import Page, Scene
from game.ui.scenes.help import draw_key_table
from game.ui.scenes.loading import BESIDE_POSTER, POSTER, draw_progress
from game.ui.style import PAD, WIDE
from game.ui.view import view_of
from game.ui.widgets.buttons import Button
from game.ui.widgets.form import Form
from game.ui.widgets.list_box import ListBox, Row

_TITLE = "Boot camp"
_ABOUT = "Breed a team of tanks by rewarding what you want to see."
_LIST = FRect(Page.body.topleft, (520, Page.body.height))
_PREVIEW = FRect(_LIST.right + WIDE, _LIST.top, Page.body.width - _LIST.width - WIDE, 372)
_START = FRect(_PREVIEW.left, _LIST.bottom - 68, _PREVIEW.width, 68)


def open_camp(app: App) -> None:
    app.push(Lobby(app))


class _Offer(NamedTuple):
    level: Level | None
    about: str  # or what is wrong with it
    lesson: Lesson | None = None


class Lobby(Page):
    title, subtitle = _TITLE, _ABOUT

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._index = 0
        # In the worker, and from now on, so that it is likely done by the time of a choice.
        workers = app.backstage.workers
        self._compiling = None if is_camp_compiled() else workers.submit(load_camp_code)

    def build(self, form: Form) -> None:
        self._rows = _offers()  # afresh, since a camp may have saved a level
        self._list = form.add(ListBox(_LIST, "Field", self._rows, self._index), focused=True)
        form.add(Button(_START, "Start", keys.ENTER, self._start))
        super().build(form)

    def update(self, seconds: float) -> None:
        self._index = [row.value for row in self._rows].index(self._list.chosen)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        offer = self._list.chosen
        draw_thumbnail(canvas, offer.level, _PREVIEW) if offer.level else canvas.box(_PREVIEW)
        words = FRect(_PREVIEW.left, _PREVIEW.bottom + PAD, _PREVIEW.width, 62)
        canvas.paragraph(offer.about, words, style.SMALL, style.MUTED)

    def _start(self) -> None:
        level, about, lesson = self._list.chosen
        if level is None:
            raise UserError(about)
        self.app.push(_Loading(self.app, level, lesson, self._compiling))


class _Loading(Scene):
    frame_rate = 30  # the compiler needs the processor more

    def __init__(
        self, app: App, level: Level, lesson: Lesson | None, compiling: Future[None] | None
    ) -> None:
        super().__init__(app)
        self._level, self._lesson, self._compiling = level, lesson, compiling
        self._seconds, self._shown = 0.0, False

    @property
    def _is_compiling(self) -> bool:
        return self._compiling is not None and not self._compiling.done()

    def hints(self) -> list[Hint]:
        return [keys.BACK.hint("back")]

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        if self._shown and not self._is_compiling:
            load_camp_code()
            self.app.backstage.load(DUEL.name)
            self.app.swap(CampScene(self.app, self._level, self._lesson))
        self._shown = True

    def draw(self, canvas: Canvas) -> None:
        left, width = BESIDE_POSTER.left, BESIDE_POSTER.width
        view_of(DUEL).draw_poster(canvas, POSTER, self._seconds)
        canvas.text(_TITLE, (left, 140), style.HUGE)
        canvas.paragraph(_ABOUT, FRect(left, 188, POSTER.left - left, 48), style.BODY, style.MUTED)
        draw_key_table(canvas, CONTROLS, FRect(left, 248, width, 264))
        draw_progress(canvas, self._seconds, self._is_compiling)


def _offers() -> list[Row[_Offer]]:
    rows = [
        Row(_Offer(each.field, each.field.about, each), each.field.name, f"lesson {number}")
        for number, each in enumerate(LESSONS, start=1)
    ]
    rows.append(Row(_Offer(PARADE_GROUND, PARADE_GROUND.about), PARADE_GROUND.name))
    for name, path in own_level_files().items():
        try:
            level = for_camp(read_level(path))
            rows.append(Row(_Offer(level, level.about), level.name, "saved"))
        except UserError as error:
            rows.append(Row(_Offer(None, str(error)), name, "cannot be opened"))
    return rows
