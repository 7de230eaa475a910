"""Choosing what to breed, and how."""

from functools import partial

from pygame import FRect

from game.lab.methods import Method
from game.lab.order import Order
from game.store.bots import Listing, path_for_new_bot, tidy_name
from game.store.recipes import POPULATIONS
from game.ui import keys, style
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.keys import Hint, letter
from game.ui.lab.asking import Asking, number_in
from game.ui.lab.checklist import TICK, Checklist
from game.ui.lab.earlier import GENERATIONS, EarlierRuns
from game.ui.lab.opening import enter_lab, place
from game.ui.lab.plan import KINDS, Plan
from game.ui.scene import Page
from game.ui.scenes.setup import LIST_HINTS, bot_row
from game.ui.style import GAP, PAD, ROW, WIDE
from game.ui.widgets.buttons import Button, Switch, across, column
from game.ui.widgets.form import Form
from game.ui.widgets.list_box import Row

_SIDE = FRect(Page.body.topleft, (440, Page.body.height))
_LISTS = FRect(_SIDE.right + WIDE, _SIDE.top, Page.body.right - _SIDE.right - WIDE, 376)
_FOOT = FRect(_LISTS.left, _SIDE.bottom - 68, _LISTS.width, 68)
_KEYS = dict(zip(KINDS, map(letter, "MTOF"), strict=True))
_NUMBERS = {
    "population": ("P", POPULATIONS, "How many are bred at a time."),
    "generations": ("G", GENERATIONS, "The total to reach. You can finish sooner, or train on."),
    "seed": ("S", range(10**18), "The same seed gives the same champion."),
}
_METHODS = {
    Method.RTNEAT: "rtNEAT breeds networks, replacing one at a time while the rest play on.",
    Method.NEAT: "NEAT breeds a network by generations, each of which plays whole games.",
    Method.GP: "Genetic programming breeds behaviour trees, which you can read and edit.",
    Method.COEVOLVE: "Coevolution breeds trees against each other. Teachers pick the champion.",
    Method.BLOCKS: "A hyper-heuristic picks a commander's blocks, orders them and tunes them.",
    Method.PARAMS: "A genetic algorithm tunes the numbers in a tree, whose shape stays as it is.",
}
_NOTES = (
    "Pupils play these in turn. With none ticked, the usual ones teach.",
    "Bots to start from. Tick several to cross them, or none to start from random genomes.",
)


class LabSetUp(Page):
    title = "The lab"
    subtitle = "Breed a bot, and watch it learn."

    def __init__(self, app: App, plan: Plan) -> None:
        super().__init__(app)
        self.plan = plan

    def hints(self) -> list[Hint]:
        return [*LIST_HINTS, TICK.hint("tick"), keys.ENTER.hint("start"), keys.BACK.hint("back")]

    def build(self, form: Form) -> None:
        areas = iter(column(_SIDE.move_to(height=ROW), len(KINDS) + len(_NUMBERS) + 1))
        for kind in KINDS:
            describe, step = partial(self._describe, kind), partial(self._step, kind)
            form.add(Switch(next(areas), describe, _KEYS[kind], step))
        for name, (key, *_) in _NUMBERS.items():
            form.add(
                Button(
                    next(areas), self._describe(name), letter(key), partial(self._ask_number, name)
                )
            )
        form.add(Button(next(areas), self._describe("name"), letter("N"), self._ask_name))
        plan, lists = self.plan, self._lists
        if not plan.mode.solo:
            teachers = _rows(plan.possible_teachers())
            form.add(Checklist(lists[0], "Teachers", teachers, plan.teachers), focused=True)
        founders = _rows(plan.possible_founders())
        form.add(Checklist(lists[-1], "Founders", founders, plan.founders), focused=plan.mode.solo)
        earlier, start = across(_FOOT, 2)
        form.add(Button(earlier, "Earlier runs", letter("E"), self._open_earlier))
        form.add(Button(start, "Start", keys.ENTER, self._start))
        super().build(form)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        about = _SIDE.move_to(top=_SIDE.bottom - 92, height=92)
        canvas.paragraph(_METHODS[Method(self.plan["method"])], about, style.BODY, style.MUTED)
        for area, note in zip(reversed(self._lists), reversed(_NOTES), strict=False):
            room = FRect(area.left + GAP, area.bottom + GAP, area.width - PAD, 64)
            canvas.paragraph(note, room, style.SMALL, style.MUTED)

    @property
    def _lists(self) -> list[FRect]:
        """A solo mode has no teachers."""
        return across(_LISTS, 1 if self.plan.mode.solo else 2)

    def _describe(self, key: str) -> str:
        value, is_fixed = self.plan[key], key in KINDS and len(self.plan.options(key)) < 2
        if value is None:
            value = f"{self.plan.mode.name} trainee" if key == "name" else "usual"
        return f"{key.title()}: {value}{' (the only one)' * is_fixed}"

    def _step(self, kind: str) -> None:
        self.plan.step(kind)
        self.app.swap(LabSetUp(self.app, self.plan))  # with the lists that now apply

    def _ask_number(self, key: str) -> None:
        _, allowed, about = _NUMBERS[key]

        def take(text: str) -> None:
            self.plan.choose(key, number_in(text, allowed))

        self.app.push(Asking(self.app, key.title(), about, str(self.plan[key]), take))

    def _ask_name(self) -> None:
        def take(text: str) -> None:
            if text:
                path_for_new_bot(tidy_name(text))
            self.plan.choose("name", text or None)

        about = "What to call the champion. Leave it empty for the usual name."
        self.app.push(Asking(self.app, "Name", about, self.plan["name"] or "", take))

    def _open_earlier(self) -> None:
        self.app.push(EarlierRuns(self.app))

    def _start(self) -> None:
        enter_lab(self.app, place(Order((self.plan.choices,))))


def _rows(listings: list[Listing]) -> list[Row[str]]:
    return [Row(each.reference, *bot_row(each)[1:]) for each in listings]
