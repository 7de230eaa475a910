"""The hall of champions: every bot that has a file, and all that can be done with one."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import pygame
from pygame import Event, FRect

from game.errors import UserError
from game.lab.fixture import arrange, arrange_against
from game.modes.mode import Mode
from game.store import keeping
from game.ui import keys, style
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.dropping import import_files
from game.ui.hall.catalogue import Catalogue
from game.ui.hall.dialogs import Export, Rename, Waiting
from game.ui.hall.exhibits import Exhibit
from game.ui.hall.ladder_setup import LadderSetUp
from game.ui.hall.plaque import NEXT_PREVIEW, Plaque
from game.ui.keys import Hint, Key, letter
from game.ui.lab.opening import open_lab
from game.ui.scene import Page
from game.ui.scenes.help import MODE_BUTTON
from game.ui.scenes.loading import begin
from game.ui.scenes.notice import Notice
from game.ui.scenes.setup import LIST_HINTS
from game.ui.style import GAP, PAD, ROW, WIDE
from game.ui.terms import Term
from game.ui.view import title_of
from game.ui.widgets.buttons import Button, Switch, across, column
from game.ui.widgets.form import Form

_BODY = Page.body
_FOOT = _BODY.bottom - 2 * ROW - GAP
_LIST = FRect(_BODY.topleft, (400, _FOOT - GAP - 4 - _BODY.top))
_DETAILS = FRect(_LIST.right + WIDE, _BODY.top - WIDE, _BODY.w - _LIST.w - WIDE, _LIST.h + WIDE)
_DELETE, _UNDO = Key("Del", (pygame.K_DELETE, pygame.K_BACKSPACE)), letter("Z")
_IN_FULL = letter("I")
_NEWS_SECONDS = 8.0


class Champions(Page):
    title = "Champions"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._evolving = False
        self._catalogue = Catalogue(_LIST)
        self._plaque: Plaque | None = None
        self._standings_are_sound = True
        self._say("")

    def hints(self) -> list[Hint]:
        paging = Hint("PgUp / PgDn", "by ten"), NEXT_PREVIEW.hint("more of its brain")
        details = _IN_FULL.hint("its details in full")
        return [*LIST_HINTS, *paging, details, keys.ENTER.hint("play"), keys.BACK.hint("back")]

    def build(self, form: Form) -> None:
        self._refresh()
        form.add(self._catalogue.box, focused=True)
        self._add_uses(form, *column(FRect(_DETAILS.x, _FOOT, _DETAILS.w, ROW), 2))
        self._add_chores(form, *column(FRect(_LIST.x, _FOOT, _LIST.w, ROW), 2))
        form.add(Button(MODE_BUTTON, "Ladder", letter("L"), self._open_ladder))
        super().build(form)

    def handle(self, event: Event) -> None:
        plaque, is_click = self._shown(), event.type == pygame.MOUSEBUTTONDOWN
        at = (
            is_click
            and event.button == pygame.BUTTON_LEFT
            and self.app.canvas.from_window(event.pos)
        )
        if NEXT_PREVIEW.struck(event) or (at and plaque.frame.collidepoint(at)):
            plaque.turn_page()
        elif _IN_FULL.struck(event):
            facts = (f"{key}: {words.rstrip('.')}." for key, words in plaque.exhibit.facts.items())
            self.app.push(Notice(self.app, " ".join(facts), plaque.exhibit.name))

    def take_files(self, paths: Sequence[Path]) -> bool:
        names, news, problems = import_files(paths)
        if names:
            self._turn_to(keeping.own_file(names[0]))
            self._say(news)
        if problems:
            self.app.push(Notice(self.app, " ".join(problems)))
        return True

    def update(self, seconds: float) -> None:
        if self._catalogue.read_on():
            self.app.rebuild()
        self._news_seconds -= seconds
        if self._news_seconds < 0:
            self._say("")

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.text(self._news, (_BODY.x, 94), style.STRONG, style.GREEN, width=_BODY.width)
        canvas.box(_DETAILS)
        plaque = self._shown()
        plaque.draw(canvas, self._catalogue.collection.standings_of(plaque.exhibit))

    def _add_uses(self, form: Form, upper: FRect, lower: FRect) -> None:
        first, second, evolution = across(upper, 3)
        for index, (area, key) in enumerate(((first, keys.ENTER), (second, keys.digit(2)))):
            describe, fight = partial(self._describe_fight, index), partial(self._fight, index)
            form.add(Switch(area, describe, key, fight))
        form.add(
            Switch(evolution, self._describe_evolution, keys.EVOLUTION, self._switch_evolution)
        )
        uses = (
            ("Watch", "W", self._watch),
            ("Train on from it", "T", self._train),
            (
                "Run its trial",
                "S",
                lambda: self.app.push(Waiting.for_trial(self.app, self._sound())),
            ),
            ("Export", "E", lambda: self.app.push(Export(self.app, self._sound()))),
        )
        for area, (label, initial, use) in zip(across(lower, len(uses)), uses, strict=True):
            form.add(Button(area, label, letter(initial), use))

    def _add_chores(self, form: Form, upper: FRect, lower: FRect) -> None:
        terms = self._catalogue.mode, self._catalogue.order
        for area, term in zip(across(upper, 2), terms, strict=True):
            form.add(Switch(area, term.describe, term.key, partial(self._step, term)))
        rename, delete, undo = (
            FRect(lower.x + x, lower.y, width, ROW)
            for x, width in ((0, 132), (140, 136), (284, 116))
        )
        form.add(Button(rename, "Rename", letter("R"), self._rename))
        form.add(Button(delete, "Delete", _DELETE, self._delete))
        if keeping.last_deleted():
            form.add(Button(undo, "Undo", _UNDO, self._undo))

    def _refresh(self) -> None:
        """A damaged file of standings is reported once, and not on every return to the hall."""
        if self._standings_are_sound:
            self._standings_are_sound = False
            with self.app.reporting():
                self._catalogue.collection.refresh_standings()
                self._standings_are_sound = True
        self._catalogue.refresh()

    def _shown(self) -> Plaque:
        if not self._plaque or self._plaque.exhibit is not self._catalogue.chosen:
            self._plaque = Plaque(self._catalogue.chosen, _DETAILS.inflate(-2 * PAD, -2 * PAD))
        return self._plaque

    def _say(self, news: str) -> None:
        self._news, self._news_seconds = news, _NEWS_SECONDS
        self.subtitle = "" if news else "Drop a friend's bot on the window to import it."

    def _step(self, term: Term) -> None:
        term.step()
        self.app.rebuild()

    def _turn_to(self, path: Path) -> None:
        self._catalogue.turn_to(path)
        self.app.rebuild()

    def _sound(self) -> Exhibit:
        if not (exhibit := self._catalogue.chosen).bot:
            raise UserError(exhibit.fault)
        return exhibit

    def _own(self) -> Exhibit:
        if not (exhibit := self._catalogue.chosen).is_own:
            raise UserError(f"{exhibit.name} comes with the game, and stays as it is.")
        return exhibit

    def _describe_evolution(self) -> str:
        chosen = self._catalogue.chosen
        if chosen.mode.solo or not (chosen.bot and chosen.bot.members):
            return ""  # only networks evolve during play
        return "It goes on evolving" if self._evolving else "It plays as saved"

    def _switch_evolution(self) -> None:
        self._evolving ^= bool(self._describe_evolution())

    def _describe_fight(self, index: int) -> str:
        modes = self._catalogue.chosen.modes[index : index + 1]
        return "".join(map(_fight_in, modes))

    def _fight(self, index: int) -> None:
        exhibit = self._sound()
        for mode in exhibit.modes[index : index + 1]:
            begin(self.app, arrange_against(mode, exhibit.reference, self._evolving))

    def _watch(self) -> None:
        exhibit = self._sound()
        mode, bot = exhibit.mode, exhibit.reference
        first, second = (bot, None) if mode.solo else ("veteran", bot)
        begin(self.app, arrange(mode.name, first, second, evolving=self._evolving))

    def _train(self) -> None:
        exhibit = self._sound()
        open_lab(self.app, exhibit.mode.name, founders=[exhibit.reference])

    def _rename(self) -> None:
        self.app.push(Rename(self.app, self._own(), self._turn_to))

    def _delete(self) -> None:
        exhibit = self._own()
        keeping.delete(exhibit.path)
        self._say(f"Deleted {exhibit.name}. {_UNDO.label} brings it back, now or on another day.")
        self.app.rebuild()

    def _undo(self) -> None:
        self._turn_to(keeping.restore())
        self._say("It is back.")

    def _open_ladder(self) -> None:
        chosen = self._catalogue.chosen
        exhibits = sorted(self._catalogue.collection.exhibits, key=lambda each: each is not chosen)
        self.app.push(LadderSetUp(self.app, chosen.mode, exhibits))


def _fight_in(mode: Mode) -> str:
    if mode.solo:
        return "Race its ghost"
    return (
        f"Fight in {title}" if (title := title_of(mode)).isupper() else f"Fight in the {mode.name}"
    )
