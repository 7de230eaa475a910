"""The leaders' family tree, beside a game of whichever member is chosen."""

from functools import partial

from pygame import Event, FRect

from game.lab.bulletin import Bulletin, Relative
from game.ui import keys, style
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.keys import Hint, letter
from game.ui.lab.birth import Birth, exhibit_of
from game.ui.lab.dial import Dial
from game.ui.lab.pedigree import Pedigree
from game.ui.lab.projection import fitness_of
from game.ui.lab.replay import enlarge
from game.ui.lab.wall import Wall
from game.ui.scene import Page
from game.ui.style import PAD, ROW
from game.ui.widgets.buttons import Button, across
from game.ui.widgets.form import Form

_SIDE = FRect(Page.body.right - 400, Page.body.top - 24, 400, Page.body.height + 32)
_TREE = FRect(Page.body.left, _SIDE.top, _SIDE.left - PAD - Page.body.left, _SIDE.height)
_GAME = _SIDE.move_to(height=340)


class Family(Page):
    title = "Family tree"
    subtitle = "The numbered are the best, and larger dots are fitter. Long lines are thinned out."

    def __init__(self, app: App, bulletin: Bulletin) -> None:
        super().__init__(app)
        self._bulletin, self._dial = bulletin, Dial()
        self.wall = Wall(_GAME, partial(enlarge, app))
        self.pedigree = Pedigree(_TREE, bulletin, self._play)
        self._play(self.pedigree.chosen)

    def hints(self) -> list[Hint]:
        lines = Hint("Left / Right", "ancestor, descendant"), Hint("Up / Down", "another line")
        return [*lines, keys.SPEED_HINT, keys.BACK.hint("back")]

    def build(self, form: Form) -> None:
        form.add(self.pedigree, focused=True)
        form.add(self.wall)
        replay, birth = across(_SIDE.move_to(height=ROW, bottom=_SIDE.bottom), 2)
        form.add(Button(replay, "Replay", keys.ENTER, self._replay))
        form.add(Button(birth, "Its birth", letter("B"), self._show_birth))
        super().build(form)

    def handle(self, event: Event) -> None:
        self._dial.handle(event)

    def update(self, seconds: float) -> None:
        self.wall.advance(self._dial.ticks_in(seconds))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.wall.paint(canvas)
        chosen = self.pedigree.chosen
        origin = f"Bred by {chosen.operator}" if chosen.operator else "A founder"
        facts = f"Born in generation {chosen.generation:,}", origin, fitness_of(chosen).capitalize()
        for row, fact in enumerate(facts):
            at = _SIDE.left, _GAME.bottom + 32 + row * 30
            canvas.text(fact, at, style.BODY if row else style.STRONG, width=_SIDE.width)

    def _play(self, relative: Relative) -> None:
        self.wall.show([exhibit_of(self._bulletin, relative)])

    def _replay(self) -> None:
        enlarge(self.app, self.wall.exhibits[0], 0)

    def _show_birth(self) -> None:
        self.app.push(Birth(self.app, self._bulletin, self.pedigree.chosen))
