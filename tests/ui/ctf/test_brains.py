"""The panel on a commander's blocks."""

from ai.trees.parsing import parse_tree
from game.modes.ctf.bots.parts import LEAVES

BLOCKS = "sequence[roam, rushFlag(share=1), guardFlag(share=0.25), carryHome]"


def watch(lead, home, text):
    (path := home / "blocks.bt").write_text(text)
    watcher = lead("idle", str(path))
    watcher.press("tab")
    return watcher


def notes(watcher):
    sheet = watcher.sheet
    return {box.node.name: sheet.remark_on(box).note for box in sheet.chart.boxes[1:]}


def test_blocks_are_lit_by_whom_they_hold_and_an_edit_takes_effect(lead, home):
    watcher = watch(lead, home, BLOCKS)
    assert notes(watcher) == {"roam": "", "rushFlag": "× 3", "guardFlag": "× 1", "carryHome": ""}
    assert (watcher.sheet.ages[1:] == 0).tolist() == [False, True, True, False]
    watcher.point_at(watcher.node("roam").center)
    assert "It holds nobody" in watcher.reads()

    guard = next(it for it in watcher.theirs[:4] if it.order.task == 3)
    watcher.put(guard, 40, 6)
    watcher.tick()
    watcher.left((40, 6))
    assert watcher.sheet.selected.node.name == "guardFlag"
    watcher.press("delete")
    watcher.tick(10)
    assert notes(watcher)["rushFlag"] == "× 4"


def test_what_evolution_fields_is_shown_as_new_and_is_no_edit(lead, home):
    watcher = watch(lead, home, BLOCKS)
    for text in ("sequence[roam, holdMiddle(share=1)]", BLOCKS) * 2:
        watcher.match.replant(1, parse_tree(text, LEAVES))
        watcher.tick(9)
    assert notes(watcher)["roam"] == "" and notes(watcher)["rushFlag"] == "× 3 · new"
    assert "3 of its blocks are new" in watcher.reads()
    assert not (watcher.play.desk.was_altered or watcher.play.desk.unsaved)

    watcher.press("v", "down", "down", "delete")
    watcher.tick()
    assert not watcher.play.session.evolving and "undo your edit" in watcher.reads()
    assert (home / "blocks.bt").read_text() == BLOCKS


def test_twenty_blocks_can_be_read_and_each_member_has_its_tree(lead, home):
    long = "muster(quorum=0.4321, distance=26.12, patience=20.15), "
    watcher = watch(lead, home, f"sequence[{long * 19}followTree]")
    viewport = watcher.sheet.viewport
    assert all(
        viewport.area.contains(viewport.on_stage(it.area)) for it in watcher.sheet.chart.boxes
    )
    assert viewport.zoom > 0.85
    watcher.press("]", "tab")
    assert "member 2" in watcher.reads() and "Take flag" in watcher.reads()
    watcher.assert_legible()
