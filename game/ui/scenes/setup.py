"""Choosing a level, an opponent and the terms of a game."""

import re
import secrets
from abc import abstractmethod
from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from pygame import FRect

from game.lab.difficulty import Difficulty
from game.lab.fixture import Fixture, arrange
from game.lab.heat_map import has_heat_maps
from game.modes.bot import Bot
from game.modes.mode import Mode
from game.sim.level import Level
from game.store.bots import Listing, find_bot, list_bots
from game.store.levels import find_level, level_names, own_levels
from game.ui import keys, style
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.difficulty.switches import effect_of, on_or_off
from game.ui.field.minimap import draw_thumbnail
from game.ui.keys import Hint
from game.ui.preferences import Preferences
from game.ui.scene import Page
from game.ui.scenes.heat import HeatPage
from game.ui.scenes.help import MODE_BUTTON, next_mode
from game.ui.scenes.loading import begin
from game.ui.style import GAP, PAD, ROW, WIDE
from game.ui.terms import Term
from game.ui.view import title_of, view_of
from game.ui.widgets.buttons import Action, Button, Switch, across, column
from game.ui.widgets.form import Form
from game.ui.widgets.list_box import ListBox, Row
from game.ui.widgets.slider import Slider
from game.words import counted

LIST_HINTS = (Hint("Arrows", "choose"), keys.TAB.hint("next control"))

_SIDE = FRect(Page.body.right - 440, Page.body.top, 440, Page.body.height)
_LISTS = FRect(Page.body.topleft, (_SIDE.left - WIDE - Page.body.left, Page.body.height))
_LIST_HEIGHT = 412
_START = FRect(_SIDE.left, _SIDE.bottom - 68, _SIDE.width, 68)
_ROSTER = Listing(
    reference="",
    name="The roster",
    source="built-in",
    about="Rated opponents of many styles. With dynamic difficulty, each match has one at your "
    "level, and counts toward your rating.",
)
_DIFFICULTIES: dict[Difficulty | None, str] = {
    level: f"Difficulty: {level}"
    for level in (Difficulty.DYNAMIC, Difficulty.EASY, Difficulty.NORMAL, Difficulty.HARD)
}
_SKILLS = range(0, 101, 5)
_LARGE = 64, 48

_Switch = tuple[Callable[[], str], keys.Key, Action]


class _Venue(NamedTuple):
    reference: str | None  # None for every level in turn
    about: str
    preview: Level


def set_up(app: App, mode: Mode, watching: bool = False) -> Page:
    return (SoloSetUp if mode.solo else SetUp)(app, mode, watching)


class _SetUp(Page):
    """A list of levels, and then those of `_bots`, beside a picture of the level."""

    _bots: list[ListBox[Listing]]

    def __init__(self, app: App, mode: Mode, watching: bool, lists: int) -> None:
        super().__init__(app)
        self.title = f"Watch bots: {mode.name}" if watching else f"{title_of(mode)} set-up"
        self.subtitle = mode.about
        self._mode, self._watching = mode, watching
        self._terms = view_of(mode).terms(mode, watching)
        self._skill, self._preview = 100, FRect()
        self._areas = across(FRect(_LISTS.topleft, (_LISTS.width, _LIST_HEIGHT)), lists)
        self._venues = ListBox(self._areas[0], "Level", _venues_of(mode))

    def hints(self) -> list[Hint]:
        return [*LIST_HINTS, keys.ENTER.hint("start"), keys.BACK.hint("back")]

    def build(self, form: Form) -> None:
        form.add(self._venues, focused=True)
        for bots in self._bots:
            form.add(bots)
        switches = self._switches()
        count = (len(switches) + 1) // 2
        top = _LISTS.top + _LIST_HEIGHT - count * (ROW + GAP) + GAP
        first = FRect(_SIDE.left, top, _SIDE.width, ROW)
        sliders = first.move(0, -ROW - WIDE)
        self._preview = FRect(_SIDE.topleft, (_SIDE.width, sliders.top - PAD - _SIDE.top))
        self._add_sliders(form, sliders)
        areas = (area for line in column(first, count) for area in across(line, 2))
        for area, switch in zip([first] if len(switches) == 1 else areas, switches, strict=False):
            form.add(Switch(area, *switch))
        form.add(Button(_START, "Watch" if self._watching else "Start", keys.ENTER, self._start))
        if self._watching:
            label = f"Watch {next_mode(self._mode).name}"
            form.add(Button(MODE_BUTTON, label, keys.NEXT_MODE, self._change_mode))
        elif has_heat_maps(self._mode):
            form.add(Button(MODE_BUTTON, "Heat map", keys.letter("X"), self._map_heat))
        super().build(form)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        venue = self._venues.chosen
        draw_thumbnail(canvas, venue.preview, self._preview)
        _describe(canvas, self._venues.area, venue.about)
        for bots in self._bots:
            _describe(canvas, bots.area, _in_brief(bots.chosen.about))

    def _switches(self) -> list[_Switch]:
        return [(term.describe, term.key, term.step) for term in self._terms]

    def _add_sliders(self, form: Form, area: FRect) -> None:
        form.add(Slider(area, "Bot's skill", _SKILLS, self._skill, "%", self._limit))

    def _limit(self, percent: int) -> None:
        self._skill = percent

    def _limited(self, bot: Bot) -> Bot:
        return replace(bot, skill=self._skill / 100)

    def _change_mode(self) -> None:
        self.app.swap(set_up(self.app, next_mode(self._mode), watching=True))

    def _map_heat(self) -> None:
        bot = find_bot(self._mode, self._bots[-1].chosen.reference or "champion")
        self.app.push(HeatPage(self.app, self._mode, self._venues.chosen.preview, bot))

    def _arrange(self, **choices: Any) -> Fixture:
        terms = {term.keyword: term.value for term in self._terms}
        return arrange(self._mode.name, level=self._venues.chosen.reference, **terms, **choices)

    @abstractmethod
    def _start(self) -> None: ...


class SoloSetUp(_SetUp):
    def __init__(self, app: App, mode: Mode, watching: bool = False) -> None:
        super().__init__(app, mode, watching, 2)
        title = "Bot" if watching else "Ghost to race"
        self._bots = [_bot_list(self._areas[1], title, list_bots(mode), "champion")]

    def build(self, form: Form) -> None:
        """A game may have saved levels and bots since this was last on top."""
        self._venues.extend(_own_venues(self._mode))
        self._bots[0].extend([bot_row(listing) for listing in list_bots(self._mode)])
        super().build(form)

    def _start(self) -> None:
        side = "first" if self._watching else "ghost"
        fixture = self._arrange(**{side: self._bots[0].chosen.reference})
        if fixture.ghost:
            begin(self.app, replace(fixture, ghost=self._limited(fixture.ghost)))
        else:
            begin(self.app, replace(fixture, first=self._limited(fixture.first)))


class SetUp(_SetUp):
    def __init__(self, app: App, mode: Mode, watching: bool = False) -> None:
        super().__init__(app, mode, watching, 3 if watching else 2)
        self._evolving, self._preferences = True, Preferences(app)
        self._of_roster = Term("difficulty", keys.DYNAMIC, _DIFFICULTIES)
        self._of_named = Term(
            "difficulty", keys.DYNAMIC, {None: "Difficulty: as it is"} | _DIFFICULTIES
        )
        bots, usual = list_bots(mode), mode.default_opponent if watching else _ROSTER.reference
        self._opponents = _bot_list(self._areas[-1], "Opponent", [_ROSTER, *bots], usual)
        self._firsts = (
            _bot_list(self._areas[1], "In your place", bots, "veteran") if watching else None
        )
        self._bots = list(filter(None, (self._firsts, self._opponents)))

    def back(self) -> None:
        super().back()
        self._preferences.save()

    def update(self, seconds: float) -> None:
        self._preferences.update()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        effect = effect_of(self._evolving, self._is_dynamic())
        canvas.text(f"{effect}.", (_START.left, _START.top - 20), style.SMALL, style.MUTED)

    @property
    def _difficulty(self) -> Term:
        return self._of_named if self._is_named() else self._of_roster

    def _switches(self) -> list[_Switch]:
        return [
            (lambda: self._difficulty.describe(), keys.DYNAMIC, lambda: self._difficulty.step()),
            (self._describe_evolution, keys.EVOLUTION, self._switch_evolution),
            *super()._switches(),
        ]

    def _add_sliders(self, form: Form, area: FRect) -> None:
        skill, share = across(area, 2)
        form.add(
            Slider(skill, "Bot's skill", _SKILLS, self._skill, "%", self._limit, self._is_named)
        )
        form.add(self._preferences.share_slider(share, self._is_dynamic))

    def _is_named(self) -> bool:
        return self._opponents.chosen is not _ROSTER

    def _is_dynamic(self) -> bool:
        return self._difficulty.value is Difficulty.DYNAMIC

    def _describe_evolution(self) -> str:
        return on_or_off("Evolution", self._evolving)

    def _switch_evolution(self) -> None:
        self._evolving = not self._evolving

    def _start(self) -> None:
        fixture = self._arrange(
            first=self._firsts.chosen.reference if self._firsts else None,
            opponent=self._opponents.chosen.reference or None,
            evolving=self._evolving,
            difficulty=self._difficulty.value,
        )
        opponent = fixture.opponent and self._limited(fixture.opponent)
        begin(self.app, replace(fixture, opponent=opponent))


def bot_row(listing: Listing) -> Row[Listing]:
    return Row(listing, listing.name, "" if listing.source == "built-in" else listing.source)


def _bot_list(area: FRect, title: str, listings: list[Listing], default: str) -> ListBox[Listing]:
    index = [listing.reference for listing in listings].index(default)
    return ListBox(area, title, [bot_row(listing) for listing in listings], index)


def _venues_of(mode: Mode) -> list[Row[_Venue]]:
    shipped = {name: find_level(mode, name) for name in level_names(mode)}
    first = next(iter(shipped.values()))
    rows = [Row(_Venue(None, f"A new level each round, from {first.name}.", first), "All in turn")]
    rows += [Row(_Venue(name, level.about, level), level.name) for name, level in shipped.items()]
    rows += _own_venues(mode)
    seed = secrets.randbelow(10_000)
    names = {"Random": f"random:{seed}"}
    if all(side in mode.sides for side in _LARGE):
        names["Random, large"] = "random:{}:{}x{}".format(seed, *_LARGE)
    for label, name in names.items():
        about = f"Generated just now. Its name is {name}."
        rows.append(Row(_Venue(name, about, find_level(mode, name)), label))
    return rows


def _own_venues(mode: Mode) -> list[Row[_Venue]]:
    own = own_levels(mode).items()
    return [Row(_Venue(name, level.about, level), level.name, "saved") for name, level in own]


def _in_brief(about: str) -> str:
    """An evolved bot describes itself by the command that bred it, which Champions shows."""
    _, is_trained, flags = about.rpartition("redqueen train ")
    if not (is_trained and (length := re.search(r"--generations (\d{1,9})", flags))):
        return about
    method = re.search(r"--method (\w+)", flags)
    how = f" by {method[1]}" if method else ""
    return f"Evolved{how}, in {counted(int(length[1]), 'generation')}."


def _describe(canvas: Canvas, above: FRect, about: str) -> None:
    area = FRect(above.left + GAP, above.bottom + PAD, above.width - PAD, 104)
    canvas.paragraph(about, area, style.SMALL, style.MUTED)
