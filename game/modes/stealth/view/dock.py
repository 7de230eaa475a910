"""The tree panel beside the board, and the timeline under it. Both games build on this."""

from pygame import Event, FRect

from game.modes.stealth.view import looks
from game.modes.stealth.view.runner import Moment, Runner
from game.ui import keys
from game.ui.banners import Banners
from game.ui.canvas import Canvas
from game.ui.scenes.play import Play
from game.ui.style import Colour
from game.ui.timeline import Timeline
from game.ui.trees.history import draw_history
from game.ui.trees.panel import TreePanel, draw_name
from game.ui.trees.tabs import LiveTree


class DockedGame:
    aims = False

    def __init__(self, play: Play) -> None:
        self._play, self._app, self._pace = play, play.app, play.pace
        self.banners, self.timeline = Banners(), Timeline[Moment](play.app, play.pace)
        self.inspecting = False
        self._tree_panel = TreePanel(play.app, self.banners)
        self._subject: Runner | None = None  # whose tree the panel shows
        self._side = looks.SIDE
        play.app.speaker.prepare(looks.SOUNDS)

    @property
    def panel(self) -> TreePanel | None:
        return self._tree_panel if self._subject and self._is_studying else None

    def inspect(self, step: int) -> None:
        self.inspecting = self._subject is not None

    def inspect_opponent(self) -> bool:
        self.inspect(1)
        return self.inspecting

    def back(self) -> bool:
        was_inspecting, self.inspecting = self.inspecting, False
        return was_inspecting

    @property
    def _is_studying(self) -> bool:
        return self.inspecting

    @property
    def _field(self) -> FRect:
        return looks.beside(self._side)

    def _study_with(self, event: Event) -> bool:
        if event.type not in keys.INPUT:
            return False
        self._refresh()
        return bool(self.panel and self.panel.handle(event)) or self.timeline.handle(event)

    def _record(self, tick: int) -> None:
        subject = self._subject
        self.timeline.moments.append(Moment(tick, subject.glimpse if subject else None))
        if subject and subject.study and subject.hit_break:
            self._pace.paused = self.inspecting = True
            self._refresh()
            self._tree_panel.stop_at(subject.study, subject.hit_break)
            subject.hit_break = None

    def _animate_dock(self, real_seconds: float) -> None:
        self.timeline.update(real_seconds)
        self._refresh()
        if self._subject:
            self._tree_panel.update(real_seconds, is_moving=not self._pace.paused)

    def _draw_dock(self, canvas: Canvas, icon: str, colour: Colour) -> None:
        if self._subject:
            draw_name(canvas, self._side, icon, self._subject.bot.name, colour)
            self._tree_panel.draw(canvas)

    def _draw_timeline(self, canvas: Canvas) -> None:
        if self._pace.paused:
            sheet = self.panel.tabs.sheet if self.panel else None
            draw_history(canvas, self.timeline, sheet, lambda moment: moment.glimpse)

    def _refresh(self) -> None:
        self._side = looks.WIDE_SIDE if self.panel and self.panel.tools.is_wide else looks.SIDE
        self.timeline.dock_in(self._field)
        if self._subject and (study := self._subject.study):
            glimpse = self.timeline.shown.glimpse
            if not glimpse or (
                not self.timeline.ticks_back and glimpse.program is not study.program
            ):
                glimpse = study.blank
            self._tree_panel.show([LiveTree(study, glimpse)], self._side, self._is_studying)
