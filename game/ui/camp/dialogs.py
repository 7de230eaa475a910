"""What leaves the camp: the team, as a bot or into a duel, and the field, as a level."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.lab.fixture import Fixture
from game.modes.bot import PERSON, Bot
from game.modes.mode import Options
from game.modes.registry import MODES
from game.modes.tanks.camp.layout import for_play
from game.modes.tanks.duel_match import MAX_SQUAD
from game.sim.level import Level
from game.store.bots import save_bot, tidy_name, unused_name
from game.store.levels import save_level, unused_level_name
from game.ui import keys, style
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.keys import Key
from game.ui.scene import Dialog
from game.ui.scenes.loading import begin
from game.ui.scenes.naming import Saving
from game.ui.scenes.notice import Notice
from game.ui.style import GAP, ROW
from game.ui.widgets.buttons import Action, Button, column
from game.ui.widgets.form import Form

DUEL = MODES["duel"]

_WORDS_HEIGHT = 64


class _Choice(Dialog):
    """It closes before it does what was chosen."""

    def __init__(
        self, app: App, title: str, words: str, answers: Sequence[tuple[str, Key, Action]]
    ) -> None:
        super().__init__(app, title, (600, 88 + _WORDS_HEIGHT + len(answers) * (ROW + GAP)))
        self._words, self._answers = words, answers

    def build(self, form: Form) -> None:
        first = FRect(self.body.left, self.body.top + _WORDS_HEIGHT, self.body.width, ROW)
        areas = column(first, len(self._answers))
        for area, (label, key, action) in zip(areas, self._answers, strict=True):
            form.add(Button(area, label, key, partial(self._answer, action)))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.paragraph(self._words, self.body.move_to(h=_WORDS_HEIGHT), style.SMALL, style.MUTED)

    def _answer(self, action: Action) -> None:
        self.app.pop()
        action()


def save_team(app: App, team: Bot, field: Level, saved: Action) -> Dialog:
    def keep(name: str) -> Dialog:
        named = replace(team, name=tidy_name(name))
        save_bot(named, DUEL)
        saved()
        return offer_duel(app, named, field, f"{named.name} is saved, under Champions")

    return Saving(app, "Save the team as a bot", unused_name("Recruits"), team.about, keep)


def save_field(app: App, field: Level) -> Dialog:
    level = replace(for_play(field), about="Laid out in the boot camp.")

    def keep(name: str) -> Dialog:
        path = save_level(level, name)
        words = f"It is listed in the boot camp, the arena and the duel. Its file is {path}"
        return Notice(app, words, title="Saved")

    about = "In a duel or the arena, you start at the barracks and your opponent in the far corner."
    return Saving(app, "Save the field as a level", unused_level_name("Camp"), about, keep)


def offer_duel(app: App, team: Bot, field: Level, title: str = "Take the team to a duel") -> Dialog:
    def play(first: Bot, squad: int) -> None:
        levels, seed = (for_play(field),), secrets.randbits(32)
        begin(app, Fixture(DUEL, first, team, levels, seed, False, Options(squad)))

    words = "Its best tanks fight on this field, without turrets or rovers. The camp waits for you."
    answers = [
        ("Fight them, one at a time", keys.ENTER, partial(play, PERSON, 1)),
        ("Fight them, three a side", keys.letter("T"), partial(play, PERSON, MAX_SQUAD)),
        ("Watch them fight the veteran", keys.letter("W"), partial(play, DUEL.bots["veteran"], 1)),
    ]
    return _Choice(app, title, words, answers)


def give_up(app: App, births: int, save: Action, leave: Action) -> Dialog:
    words = f"It has had {births:,} births that are not in any saved bot."
    answers = [("Save it first", keys.SAVE, save), ("Let it go", keys.LEAVE, leave)]
    return _Choice(app, "Give up this team?", words, answers)
