"""The first generation's best beside the latest's, on one level and with the same dice."""

from functools import partial

from pygame import Event, FRect

from game.lab.bulletin import Bulletin
from game.ui import keys
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.keys import Hint, letter
from game.ui.lab import dial
from game.ui.lab.replay import enlarge
from game.ui.lab.wall import Exhibit, Wall
from game.ui.scene import Page
from game.ui.style import GAP, PAD
from game.ui.widgets.buttons import Button, across
from game.ui.widgets.form import Form

_ROW = Page.body.move_to(top=Page.body.top - 24, height=36)
_WALL = FRect(_ROW.left, _ROW.bottom + PAD, _ROW.width, Page.body.bottom - _ROW.bottom - GAP)


class ThenAndNow(Page):
    title = "Then and now"
    subtitle = "The same level and the same dice. Where it has a rival, the pupil is orange."

    def __init__(self, app: App, bulletin: Bulletin) -> None:
        super().__init__(app)
        self._bulletin, self._game = bulletin, bulletin.games[0]
        self.wall, self._dial = Wall(_WALL, partial(enlarge, app)), dial.Dial()
        self._start()

    def hints(self) -> list[Hint]:
        return [*dial.HINTS, keys.BACK.hint("back")]

    def build(self, form: Form) -> None:
        form.add(self.wall, focused=True)
        self._dial.build(form, _ROW)
        again, another = across(_ROW.move_to(width=400, right=_ROW.right), 2)
        form.add(Button(again, "Play again", keys.RETRY, self._start))
        form.add(Button(another, "Another seed", letter("S"), self._reseed))
        super().build(form)

    def handle(self, event: Event) -> None:
        self._dial.handle(event)

    def update(self, seconds: float) -> None:
        self.wall.advance(self._dial.ticks_in(seconds))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.wall.paint(canvas)

    def _start(self) -> None:
        venue, now = self._bulletin.venue, self._game
        then = now._replace(pupil=self._bulletin.first)
        self.wall.show(
            [
                Exhibit(venue, then, "Generation 1"),
                Exhibit(venue, now, f"Generation {self._bulletin.generations:,}"),
            ]
        )

    def _reseed(self) -> None:
        self._game = self._game._replace(turn=self._game.turn + 1)
        self._start()
