"""Looking into a tree, stopping it and going back."""

from random import Random

import pygame
import pytest

from ai.records import as_array
from ai.trees.printing import format_tree
from ai.trees.status import FAILURE, HALTED, RUNNING
from ai.trees.tree import MAIN, MAX_NODES, Tree
from benchmarks.panel import bushy_tree, deep_tree
from game.modes.registry import MODES
from game.ui.banners import Banners
from game.ui.timeline import KEPT_TICKS
from game.ui.trees.desk import Desk
from game.ui.trees.panel import TreePanel
from game.ui.trees.tabs import LiveTree


def state_of(person, name):
    number = person.box(name).number
    return person.sheet.statuses[number], person.sheet.ages[number]


def hud_pixels(person):
    canvas = person.app.canvas
    return pygame.image.tobytes(canvas.surface.subsurface(0, 0, 1280, 48), "RGB")


def test_it_names_the_move_that_has_its_way_and_why_another_did_not(sit_down, home):
    (home / "shy.bt").write_text("reactiveParallel[stand, retreat, selector[inDuel, approach]]")
    person = sit_down("duel", "idle", str(home / "shy.bt"))
    person.tick(6)
    person.press("tab", "p")
    assert "Retreat because in duel" in person.reads()


def test_it_says_what_runs_and_why_and_explains_a_node(sit_down, sentry):
    person = sit_down("duel", "idle", str(sentry))
    person.tick(6)
    person.press("tab", "p")
    assert "Approach because <b>near</b>" in person.reads()
    assert state_of(person, "approach") == (RUNNING, 0)
    assert state_of(person, "targetWithin") == (FAILURE, 0)
    person.point_at(person.node("targetWithin").center)
    for words in ("<b>near</b>: targetWithin", "distance = 12", "Too close", "Failed: 2", "tiles"):
        assert words in person.reads()
    person.press("t")
    person.point_at(person.node("fire").center)
    assert "Never ran in 2 decisions" in person.reads()


def test_a_break_pauses_at_the_very_tick_at_any_speed(sit_down, sentry):
    person = sit_down("duel", "idle", str(sentry))
    person.press("tab")
    person.click_at(person.node("stand").center, pygame.BUTTON_RIGHT)
    person.press("escape")
    person.hurry()
    person.wait_until(lambda: person.play.pace.paused)
    assert "Break: stand starts" in person.reads()
    assert state_of(person, "stand") == (RUNNING, 0)
    assert state_of(person, "approach") == (HALTED, 0)
    person.press(",")
    assert state_of(person, "approach") == (RUNNING, 0)


def test_going_back_shows_the_past_and_changes_nothing(sit_down):
    person = sit_down("arena", "veteran", "brawler")
    game, match = person.play.game, person.play.session.match
    person.tick(200)
    then, hud, cover = person.frame, hud_pixels(person), cover_in(match)
    person.tick(KEPT_TICKS)
    assert (cover_in(match) != cover).any()
    checksum = match.checksum()
    person.press("home", "home")
    assert "10.00 s ago" in person.reads()
    assert game.timeline.shown.frame is then
    assert hud_pixels(person) == hud
    assert (game.field.recorder.strengths_at(game.timeline.shown) == cover).all()
    person.click_at(game.field.camera.on_stage((then.tanks[0].x, then.tanks[0].y)))
    assert person.sheet.ages[0] == 0, "its tree was recorded while the panel was closed"
    person.press("n", ".")
    assert game.timeline.shown.frame.tick == then.tick + 2
    track = game.timeline.track
    person.drag(track.midleft, track.center)
    assert game.timeline.ticks_back == pytest.approx(KEPT_TICKS / 2, abs=1)
    person.press("p")
    assert game.timeline.shown.frame is person.frame
    assert match.checksum() == checksum


def cover_in(match):
    return as_array(match.ground.tiles)["strength"].copy()


def test_tabs_folds_and_squad_mates(sit_down):
    person = sit_down("duel", opponent="fresh", evolving=False, squad=2)
    person.tick(9)
    person.press("tab", mod=pygame.KMOD_LSHIFT)
    assert "squad mate" in person.reads()
    assert (person.box("duelling").is_folded, person.box("raiding").is_folded) == (False, True)
    person.click("duelling")
    person.click_at(person.node("reactiveParallel").center)
    person.press("c")
    assert len(person.sheet.chart.boxes) == 1
    person.press("]")
    assert person.sheet.part == "raiding"


def test_the_tank_and_the_panel_never_take_the_same_input(sit_down, sentry):
    person = sit_down("duel", opponent=str(sentry))
    person.tick(15)
    person.press("tab")
    before = person.frame.tanks[0]
    person.mouse(pygame.MOUSEBUTTONDOWN, person.node("approach").center)
    person.hold("s", mod=pygame.KMOD_LCTRL)
    person.wait(0.0)
    person.tick(6)
    after = person.frame.tanks[0]
    assert "Saved to" in person.reads()
    assert (after.y, after.heat) == (before.y, 0)
    person.press("up")
    person.tick()
    assert person.frame.tanks[0].y < before.y
    assert person.sheet.selected.node.name == "approach"
    person.press("p", "up")
    assert person.sheet.selected.node.name == "stand"


@pytest.mark.parametrize("shape", ["large", "deep"])
def test_the_largest_trees_can_be_worked_on(sit_down, home, shape):
    root = (
        deep_tree() if shape == "deep" else bushy_tree(MAX_NODES, MODES["duel"].leaves, Random(0))
    )
    (home / "big.bt").write_text(format_tree(Tree(root)))
    person = sit_down("duel", "idle", str(home / "big.bt"))
    person.tick(6)
    person.press("tab", "p", "f", "t", "x", "right", "i")
    viewport = person.sheet.viewport
    assert viewport.area.contains(viewport.on_stage(pygame.FRect((0, 0), person.sheet.chart.size)))
    person.type("succeeder")
    person.press("return")
    assert "Not done. The tree" in person.reads()
    for _ in range(30):
        person.chord("=")
    assert viewport.zoom > 1


@pytest.mark.parametrize("size", [(1280, 720), (2560, 1440)])
def test_its_text_neither_clips_nor_overlaps(sit_down, home, size):
    names = [f"{'W' * 30}{number}" for number in range(9)]
    calls = "\n".join(f'{name} = circle(name="{"M" * 90}", seconds=5)' for name in names)
    (path := home / f"{'W' * 60}.bt").write_text(f"sequence[inDuel, {names[0]}]\n{calls}")
    person = sit_down("duel", "idle", str(path))
    person.resize(size)
    person.tick(6)
    person.press("tab", "p")
    person.play.game.banners.clear()
    for key in "x x ] ] t right return escape i left escape h escape".split():  # noqa: SIM905
        person.press(key)
        person.point_at((0, 0))
        person.assert_legible()


def test_a_unit_with_several_trees_has_tabs_for_each(sit_down):
    person, mode = sit_down(), MODES["duel"]
    desk, panel = Desk(mode), TreePanel(person.app, Banners())
    studies = {name: desk.study(name, mode.bots[name]) for name in ("camper", "trapper")}
    trees = [LiveTree(study, study.blank, name) for name, study in studies.items()]
    shown = []
    for _ in range(3):
        panel.show(trees, pygame.FRect(0, 0, 400, 600))
        panel.draw(person.app.canvas)
        shown.append((panel.tabs.tree.title, panel.tabs.sheet.part))
        panel.tabs.turn(1)
    assert shown == [("camper", MAIN), ("trapper", MAIN), ("trapper", "ambush")]
