"""Changing a tree in mid-match, in the panel or in its file."""

from random import Random

import pygame
import pytest

from ai.trees.checking import check_playable
from ai.trees.printing import format_tree
from game.modes.outcome import Outcome
from game.modes.registry import MODES
from game.store.bots import find_bot
from game.store.settings import best_score
from game.store.tree_files import read_tree

DUEL = MODES["duel"]


@pytest.fixture
def person(sit_down, sentry):
    person = sit_down("duel", "idle", str(sentry))
    person.press("tab", "p")
    return person


def playing(person):
    """The opponent's tree, as the match has it after another tick."""
    person.tick()
    match = person.play.session.match
    return match.trees[match.roster[0]]


def outline(person):
    return " ".join(node.name for node in playing(person).walk())


def select(person, name):
    person.wait(0.5)  # or it would be a double click
    person.click_at(person.node(name).center)


def add(person, name, **details):
    person.press("i")
    person.type(name)
    person.press("return", **details)


def let_the_file_be_noticed(person):
    person.wait(0.11, frames=3)


def test_add_move_delete_change_undo_and_save(person, sentry):
    original = playing(person)
    select(person, "stand")
    add(person, "dash")
    add(person, "cooldown")
    assert "stand cooldown dash approach" in outline(person)
    person.drag(person.node("approach").center, person.node("sequence").move(0, -8).center)
    assert outline(person).startswith("reactiveSelector approach sequence")
    person.chord("down", "right")
    assert outline(person).endswith("cooldown dash approach inverter fire")
    select(person, "inverter")
    person.press("delete", mod=pygame.KMOD_LSHIFT)
    add(person, "aim", mod=pygame.KMOD_LSHIFT)
    assert outline(person).endswith("approach aim")
    select(person, "targetWithin")
    person.click("Numbers")
    person.type("3.5")
    person.press("right", "return")
    person.chord("s")
    assert read_tree(sentry, DUEL) == (edited := playing(person))
    assert 'comfort.\n        targetWithin(name="<b>near</b>", distance=4)' in sentry.read_text()
    let_the_file_be_noticed(person)
    assert "Reloaded" not in person.reads()
    person.chord(*"z" * 9)
    assert playing(person) is original
    person.chord(*"y" * 9)
    assert playing(person) is edited


def test_an_edit_that_would_break_the_tree_is_refused(person):
    original = playing(person)
    select(person, "fire")
    person.press("delete")
    assert "Not done. inverter takes one child, and has none." in person.reads()
    person.drag(person.node("sequence").center, person.node("stand").center)
    assert "into itself" in person.reads()
    select(person, "stand")
    person.press("return")
    for typed, complaint in (("99", "from 0 to 60"), ("nan", "must be a number")):
        person.type(typed)
        person.press("return")
        assert complaint in person.reads()
    person.press("escape")
    assert playing(person) is original


def test_whatever_is_pressed_the_tree_plays_and_can_be_undone(sit_down):
    person, random = sit_down("duel", "idle", "veteran"), Random(1)
    person.press("tab", "p")
    original = playing(person)
    keys = ["up", "down", "left", "right"] * 3 + ["delete", "]", "c", "b", ",", "end", "z"]
    for _ in range(150):
        mod = random.choice([0, 0, pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT])
        if random.random() < 0.15 and person.sheet.selected:
            add(person, random.choice(["ifElse", "retry", "fire", "coolOff", "raiding"]), mod=mod)
        else:
            person.press(random.choice(keys), mod=mod)
        check_playable(playing(person), DUEL.leaves)
    assert playing(person) != original
    while person.sheet.study.draft.can_undo:
        person.chord("z")
    assert playing(person) is original


def test_a_saved_file_is_reloaded_and_a_typo_keeps_the_old_tree(person, sentry):
    person.press("escape")
    sentry.unlink()
    let_the_file_be_noticed(person)
    assert "sentry.bt" not in person.reads()
    sentry.write_text("sequence[fire, wander]")
    let_the_file_be_noticed(person)
    assert "Reloaded sentry.bt" in person.reads()
    (other := sentry.with_suffix(".new")).write_text("sequence[fire,\n wandr]")
    other.replace(sentry)
    let_the_file_be_noticed(person)
    assert "sentry.bt, line 2, column 2" in person.reads()
    assert "Did you mean wander?" in person.reads()
    assert outline(person) == "sequence fire wander"
    person.press("tab")
    person.chord("s")
    assert "wandr" in sentry.read_text(), "one press must not write over an editor's work"


def test_a_reload_can_be_undone_and_keeps_breakpoints(person, sentry):
    select(person, "inverter")
    person.press("delete", "b")
    edited = playing(person)
    sentry.write_text("reactiveSelector[dash, wander, approach]")
    let_the_file_be_noticed(person)
    assert "over your unsaved edits" in person.reads()
    assert list(person.sheet.study.breaks) == [person.box("approach").address]
    person.chord("z")
    assert playing(person) is edited


def test_a_built_in_bot_is_saved_among_the_players_own(sit_down, home):
    person = sit_down("duel", "camper", "camper")
    person.press("tab", "p", "right")
    add(person, "succeeder")
    assert person.play.session.match.trees[0] == DUEL.bots["camper"].tree
    person.chord("s")
    assert "camper-1.bt" in person.reads()
    add(person, "inverter")
    person.click("Save")
    assert [path.name for path in home.glob("bots/*")] == ["camper-1.bt"]
    assert format_tree(find_bot(DUEL, "camper-1").tree) == format_tree(playing(person))
    person.press("escape", "escape", "q", "c")
    assert "A behaviour tree of" in person.reads()


def test_edits_outlast_rounds_and_retries_and_are_not_lost_unasked(sit_down, sentry):
    person = sit_down("arena", opponent=str(sentry))
    person.tick(60)
    person.press("tab", "p", "right")
    add(person, "succeeder")
    person.press("r")
    for _ in range(4):
        assert outline(person).startswith("succeeder")
        world = person.play.session.match.world
        world.sides[1].losses, world.last_tick = 5, 0
        person.tick()
        person.wait(2.0)
        person.press("1")
    assert person.play.game.contest.run.outcome == Outcome.LOSS
    assert "no record counts" in person.reads()
    assert best_score("arena") == 0
    person.press("q")
    assert "Save your edits?" in person.reads()
    person.press("escape")
    pygame.event.post(pygame.Event(pygame.QUIT))
    person.press("return")
    assert not person.app.scenes
    assert "succeeder" in sentry.read_text()


def test_two_sides_that_share_a_file_share_their_edits(sit_down, sentry):
    person = sit_down("duel", str(sentry), str(sentry))
    person.press("tab", "p", "down")
    add(person, "layMine")
    person.press("tab", "down")
    add(person, "fetchRepair")
    person.chord("s")
    assert {"layMine", "fetchRepair"} <= {node.name for node in read_tree(sentry, DUEL).walk()}
    assert not person.play.desk.unsaved
