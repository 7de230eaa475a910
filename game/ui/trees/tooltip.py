"""The card that explains a node. It stands where it hides the least that matters."""

import re
from collections.abc import Iterator

from pygame import FRect

from ai.trees.node_types import NodeType
from ai.trees.printing import format_number
from ai.trees.tree import Node
from game.ui import style
from game.ui.canvas import Canvas
from game.ui.style import GAP, PAD, Colour, Face
from game.ui.trees.captions import reading_of
from game.ui.trees.glimpse import NEVER
from game.ui.trees.layout import Box
from game.ui.trees.sheet import Sheet
from game.ui.trees.tones import DEAD, STATES, UNREACHED
from game.words import counted

_ROOM = FRect(0, 0, 300, 110)  # for each paragraph

Paragraph = tuple[str, Face, Colour]


def draw_tooltip(canvas: Canvas, sheet: Sheet, box: Box, panel: FRect) -> None:
    paragraphs = [paragraph for paragraph in _paragraphs(sheet, box) if paragraph[0]]
    heights = [
        len(canvas.lines(words, face, _ROOM)) * face.leading for words, face, _ in paragraphs
    ]
    height = sum(heights) + style.TIGHT * (len(heights) - 1)
    card = FRect(0, 0, _ROOM.width + 2 * PAD, height + 3 * GAP)
    card.midright = panel.left - GAP, sheet.viewport.on_stage(box.area).centery
    card.top = max(min(card.top, panel.bottom - card.height), panel.top)
    if sheet.gloss:  # the mode is showing on the field what the node does
        view, is_high = sheet.viewport.area, card.centery < sheet.viewport.area.centery
        card.right, card.top = view.right - GAP, view.bottom - card.height if is_high else view.top
    canvas.box(card, style.RAISED)
    y = card.top + 1.5 * GAP
    for words, face, colour in paragraphs:
        y = canvas.paragraph(words, _ROOM.move(card.left + PAD, y), face, colour) + style.TIGHT


def meaning_of(name: str, node_type: NodeType | None) -> str:
    meaning = node_type.meaning if node_type else f"Runs the subtree `{name}`."
    return re.sub("`(.*?)`", r"“\1”", meaning)


def _paragraphs(sheet: Sheet, box: Box) -> Iterator[Paragraph]:
    node, study = box.node, sheet.study
    yield f"{node.label}: {node.name}" if node.label else node.name, style.STRONG, style.TEXT
    yield meaning_of(node.name, box.node_type), style.SMALL, style.TEXT
    yield _numbers_of(node, box.node_type), style.SMALL, style.BLUE
    yield node.comment and f"# {node.comment}", style.SMALL, style.MUTED
    yield _latest_answer(sheet, box)
    if sheet.is_current and study.decisions:
        share = sheet.shares[box.number]
        often = f"Ran in {round(share * study.decisions):,} of" if share else "Never ran in"
        colour = style.MUTED if share else DEAD.colour
        yield f"{often} {study.decisions:,} decisions", style.SMALL, colour
    if sheet.is_current and (kind := study.breaks.get(box.address)):
        yield f"Pauses the game when it {kind.value}", style.SMALL, style.RED


def _numbers_of(node: Node, node_type: NodeType | None) -> str:
    values = node_type.values(node) if node_type else {}
    return ", ".join(f"{name} = {format_number(value)}" for name, value in values.items())


def _latest_answer(sheet: Sheet, box: Box) -> Paragraph:
    if remark := sheet.remark_on(box):
        return remark.sentence, style.SMALL, style.GOLD
    if (age := int(sheet.ages[box.number])) == NEVER:
        return UNREACHED.name.capitalize(), style.SMALL, style.MUTED
    state = STATES[int(sheet.statuses[box.number])]
    when = f" {counted(age, 'decision')} ago" if age else ""
    reading = reading_of(box.node_type, float(sheet.readings[box.number]))
    return f"{state.name.capitalize()}{when}{reading and ': '}{reading}", style.SMALL, state.colour
