import pickle
from dataclasses import replace

import pygame
import pytest

from game.lab.workers import InlineWorker
from game.modes.bot import lineage_of
from game.store.bot_files import encode_bot
from game.store.bots import find_bot, save_bot
from game.ui.hall import errand
from tests.battlefield import SKIRMISH
from tests.scenes import ARENA, DUEL

ACE = replace(DUEL.bots["sniper"], name="Ace")


class PromptWorker(InlineWorker):
    """Takes a job as a process would, without the wait for one to start."""

    def submit(self, job):
        return super().submit(pickle.loads(pickle.dumps(job)))


def drop(person, *paths):
    for path in paths:
        pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
    person.wait()


@pytest.fixture
def visitor(sit_down, monkeypatch):
    monkeypatch.setattr(errand, "Workers", lambda _: PromptWorker())
    save_bot(ACE, DUEL)
    person = sit_down()
    person.press("c")
    return person


def test_a_dropped_file_is_imported_on_any_screen_and_replaces_nothing(visitor, home):
    (namesake := home / "friend.json").write_bytes(
        encode_bot(replace(DUEL.bots["camper"], name="Ace", author="Bo"), DUEL)
    )
    (broken := home / "cut.json").write_text("{")
    visitor.press("escape")
    drop(visitor, broken, namesake)
    assert "Added Ace 1" in visitor.reads() and "is damaged" in visitor.reads()
    assert find_bot(DUEL, "ace") == ACE
    visitor.press("return", "c")
    assert "By Bo" in visitor.reads()
    drop(visitor, namesake)
    assert "You already have Ace 1" in visitor.reads()
    assert len(list(home.glob("bots/*"))) == 2


def test_rename_delete_and_undo(visitor, home):
    visitor.press("r")
    visitor.type("veteran")
    visitor.press("return")
    assert "already a bot" in visitor.reads()
    visitor.type(" Two")
    visitor.press("return", "delete")
    assert list(home.glob("bots/*")) == []
    visitor.press("delete")
    assert "comes with the game" in visitor.reads()
    visitor.press("return", "escape", "c", "z")
    assert find_bot(DUEL, "veteran two").tree == ACE.tree


def test_training_on_opens_the_lab_with_the_bot_as_its_founder(visitor):
    visitor.press("t")
    assert "ace" in visitor.reads().casefold() and "Population" in visitor.reads()


def test_a_bot_from_other_rules_is_watched_with_a_notice(visitor, home):
    (old := home / "old.json").write_bytes(encode_bot(replace(ACE, name="Old", rules=9), ARENA))
    drop(visitor, old)
    visitor.press("return", "w")
    visitor.wait_for("brains")
    assert visitor.play.fixture.opponent.name == "Old"
    assert "arena rules 9" in visitor.reads()


def test_an_export_has_its_author_and_its_score(visitor, home):
    visitor.press("e")
    visitor.type("Ann")
    visitor.press("return")
    visitor.wait_for("Exported")
    bot = find_bot(DUEL, str(home / "exports" / "redqueen-ace.json"))
    assert (bot.tree, bot.author, bot.score.mode) == (ACE.tree, "Ann", "duel")


def test_a_ladder_plays_a_folder_and_rates_the_hall(visitor, home):
    (folder := home / "class").mkdir()
    (folder / "copy.json").write_bytes(encode_bot(ACE, DUEL))
    for name, text in {"still.bt": "stand", "typo.bt": "fier"}.items():
        (folder / name).write_text(text)
    visitor.press("l")
    drop(visitor, folder)
    visitor.assert_legible()
    visitor.press("g", "g", "g", "return")
    visitor.wait_for("copy comes first")
    visitor.assert_legible()
    visitor.press("f")
    assert "typo.bt" in visitor.reads()
    visitor.press("return", "c", "return", "escape", "escape")
    assert (home / "exports" / "redqueen-duel-ladder.csv").read_text().startswith("bot,rating")
    assert "won 4, drew 0, lost 0" in visitor.reads()
    assert len(list(home.glob("bots/*"))) == 1


@pytest.mark.parametrize("size", [(1280, 720), (3840, 2160)])
def test_every_bot_and_every_preview_is_legible(sit_down, home, size):
    winfast, pilot = find_bot(SKIRMISH, "winfast"), find_bot(DUEL, "champion")
    lineage = lineage_of([*SKIRMISH.bots.values()])
    laden = replace(winfast, name="W" * 40, author="M" * 40, rules=2, pilot=pilot, lineage=lineage)
    save_bot(laden, SKIRMISH)
    (home / "bots" / "cut.json").write_text("{")
    person = sit_down()
    person.resize(size)
    person.press("c")
    for key in ("down", "b", "b", "b", "b", "i", "escape", "down", "down", "m", "o", "o"):
        person.assert_legible()
        person.press(key)
