"""One birth, step by step: the parents, the crossover, the mutation and the child."""

from functools import partial

import pygame
from pygame import Event, FRect

from game.lab.bulletin import Bulletin, Kin, Relative
from game.lab.course import STRATEGY
from game.lab.heredity import Fate
from game.ui import keys, style
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.keys import Hint, letter
from game.ui.lab.dial import Dial, Setting
from game.ui.lab.fates import Dissection, Step, draw_mark
from game.ui.lab.gene_strips import GeneStrips
from game.ui.lab.outlines import Outlines
from game.ui.lab.projection import fitness_of
from game.ui.lab.replay import enlarge
from game.ui.lab.still import Still
from game.ui.lab.wall import Exhibit, Wall
from game.ui.scene import Page
from game.ui.style import GAP, PAD
from game.ui.widgets.buttons import Button, across
from game.ui.widgets.form import Control, Form

_STEPS = FRect(Page.body.left, Page.body.top - 32, 816, 36)
_DIAGRAM = FRect(_STEPS.left, _STEPS.bottom + GAP, _STEPS.width, 488)
_SIDE = FRect(
    _DIAGRAM.right + PAD, _DIAGRAM.top, Page.body.right - _DIAGRAM.right - PAD, _DIAGRAM.h
)
_DETAILS = _SIDE.move_to(height=_SIDE.height - 128, bottom=_SIDE.bottom)
_ROW = 20
_TURNS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}
_SCROLLS = {pygame.K_UP: -4, pygame.K_DOWN: 4}


def latest_birth(bulletin: Bulletin) -> Relative:
    """The best one that was bred, if any was."""
    leaders = [bulletin.family[key] for key in bulletin.leaders]
    return next((leader for leader in leaders if leader.operator), leaders[0])


def exhibit_of(bulletin: Bulletin, relative: Relative) -> Exhibit:
    """A relative in the place of the best, in that one's game."""
    game = bulletin.games[0]._replace(pupil=relative.kin.child)
    return Exhibit(bulletin.venue, game, f"No. {relative.key + 1:,} · {fitness_of(relative)}")


class Birth(Page):
    def __init__(self, app: App, bulletin: Bulletin, child: Relative) -> None:
        super().__init__(app)
        self._bulletin, self._child = bulletin, child
        self.title = f"The birth of No. {child.key + 1:,}"
        self.subtitle = f"In generation {child.generation:,}, by {child.operator}."
        self._dissection = _dissect(child.kin, child.operator, bulletin.venue.role)
        if not self._dissection:
            self.subtitle = "It is a founder, with no parents. Births begin once they have played."
        self._reader = _Reader(_DIAGRAM)
        self._wall, self._dial = Wall(_DETAILS, partial(enlarge, app)), Dial()
        self._still = Still(_DIAGRAM.union(_SIDE))

    def hints(self) -> list[Hint]:
        reading = Hint("Left / Right", "step"), Hint("Up / Down", "scroll"), keys.SPEED_HINT
        return [*(reading if self._dissection else ()), keys.BACK.hint("back")]

    def build(self, form: Form) -> None:
        if self._dissection:
            reader = form.add(self._reader, focused=True)
            for step, area in zip(Step, across(_STEPS, len(Step)), strict=True):
                turn, is_on = partial(reader.turn_to, step), partial(reader.is_at, step)
                form.add(
                    Setting(area, f"The {step.name.lower()}", keys.digit(step + 1), turn, is_on)
                )
            form.add(self._wall)
        if any(relative.operator for relative in self._bulletin.family.values()):
            area = _SIDE.move_to(top=_STEPS.top, height=_STEPS.height)
            form.add(Button(area, "An earlier birth", letter("B"), self._go_to_another))
        super().build(form)

    def handle(self, event: Event) -> None:
        self._dial.handle(event)

    def update(self, seconds: float) -> None:
        if (is_shown := self._reader.is_at(Step.CHILD)) != bool(self._wall.exhibits):
            self._wall.show([exhibit_of(self._bulletin, self._child)] if is_shown else [])
        self._wall.advance(self._dial.ticks_in(seconds))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if dissection := self._dissection:
            place = self._reader.step, self._reader.scroll
            self._still.draw(canvas, place, partial(_paint, canvas, dissection, *place))
            _draw_legend(canvas)
        if self._wall.exhibits:
            self._wall.paint(canvas)

    def _go_to_another(self) -> None:
        """After the earliest comes the latest."""
        bred = [relative for relative in self._bulletin.family.values() if relative.operator]
        earlier = [relative for relative in bred if relative.key < self._child.key]
        self.app.swap(Birth(self.app, self._bulletin, (earlier or bred)[-1]))


class _Reader(Control):
    """Where in the story the reader is."""

    halo = 1

    def __init__(self, area: FRect) -> None:
        self.area, self.step, self.scroll = area, Step.PARENTS, 0

    def is_at(self, step: Step) -> bool:
        return self.step == step

    def turn_to(self, step: int) -> None:
        self.step, self.scroll = Step(min(max(step, Step.PARENTS), Step.CHILD)), 0

    def handle(self, event: Event, canvas: Canvas) -> bool:
        if event.type == pygame.MOUSEWHEEL:
            self.scroll -= 2 * event.y
        return False

    def take_key(self, event: Event) -> bool:
        if event.key in _TURNS:
            self.turn_to(self.step + _TURNS[event.key])
        self.scroll += _SCROLLS.get(event.key, 0)
        return event.key in _TURNS | _SCROLLS


def _dissect(kin: Kin, operator: str, role: str) -> Dissection | None:
    if not kin.parents:
        return None
    bots = kin.child, *kin.parents
    if role != STRATEGY and (trees := [bot.tree for bot in bots if bot.tree]):
        return Outlines(trees[0], trees[1], trees[2] if len(trees) > 2 else None, operator)
    child, parent, *mates = (bot.members[0].network for bot in bots)
    return GeneStrips(child, parent, mates[0] if mates else None)


def _paint(canvas: Canvas, dissection: Dissection, step: Step, scroll: int) -> None:
    canvas.box(_DIAGRAM, style.PANEL, style.RAISED)
    dissection.draw(canvas, _DIAGRAM, step, scroll)
    canvas.paragraph(dissection.story(step), _SIDE.move_to(height=120))
    details, room = list(dissection.details(step)), int(_DETAILS.height // _ROW) - 1
    first, (x, y) = max(min(scroll, len(details) - room), 0), _DETAILS.topleft
    for fate, words in details[first : first + room]:
        draw_mark(canvas, fate, (x + 6, y + GAP))
        canvas.text(words, (x + 20, y + GAP), style.TINY, width=_DETAILS.width - 20)
        y += _ROW
    if (more := len(details) - first - room) > 0:
        canvas.text(f"and {more} more", (x + 20, y + GAP), style.TINY, style.MUTED)


def _draw_legend(canvas: Canvas) -> None:
    x, y = _DIAGRAM.left, _DIAGRAM.bottom + 20
    for fate in Fate:
        draw_mark(canvas, fate, (x + 6, y))
        x = canvas.text(fate.value, (x + 18, y), style.SMALL, style.MUTED).right + style.WIDE
