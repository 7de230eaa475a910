"""The panel as a whole: where its parts lie, and the mouse."""

import math
from collections.abc import Sequence

import pygame
from pygame import Event, FRect

from ai.trees.editing import node_at
from ai.trees.flatten import Address
from game.ui import keys, style
from game.ui.app import App
from game.ui.banners import Banners
from game.ui.canvas import RIGHT, Canvas
from game.ui.style import GAP, PAD, TIGHT, Colour
from game.ui.trees.chips import Placed, draw_chips, in_a_row
from game.ui.trees.commentary import Commentary, comment_on, draw_commentary
from game.ui.trees.diagram import Diagram, draw_legend
from game.ui.trees.dragging import Drag
from game.ui.trees.glimpse import Glimpse
from game.ui.trees.layout import Box
from game.ui.trees.study import Study
from game.ui.trees.tabs import LiveTree, Tabs
from game.ui.trees.tools import Tools
from game.ui.trees.tooltip import draw_tooltip
from game.words import counted

HEADING = 40  # the height at the top whose left half is for the mode to name the unit in

_COMMENTARY, _ROW = 74, 22
_ROOM_FOR_ALL_TOOLS = 800  # in one row


class TreePanel:
    """Call `show` before each use: it tells the panel what there is to see, and where."""

    def __init__(self, app: App, banners: Banners) -> None:
        self._app, self._banners, self.tabs = app, banners, Tabs()
        self.tools = Tools(app, banners, self.tabs)
        self.commentary = Commentary()
        self._commented_on: Glimpse | None = None
        self._drag: Drag | None = None
        self._last_click: tuple[Box | None, float] = None, math.inf  # and the seconds since
        self._keyboard_leads = False  # and so the tooltip is for the selection
        self._seeks_selection = False

    @property
    def is_dragging(self) -> bool:
        return self._drag is not None

    def show(self, trees: Sequence[LiveTree], area: FRect, in_use: bool = True) -> None:
        """A panel that is not `in_use` is only read, and gives its tools' room to the tree."""
        self._area, self._in_use = area, in_use
        self.tabs.show(trees)
        self._tabs_row = FRect(
            area.left + GAP, area.top + HEADING + _COMMENTARY + 6, area.width - PAD, _ROW
        )
        top = self._tabs_row.bottom + TIGHT if len(self.tabs) > 1 else self._tabs_row.top - TIGHT
        self._tool_rows = 0 if not in_use else 1 if area.width >= _ROOM_FOR_ALL_TOOLS else 2
        foot = area.bottom - TIGHT - _ROW - max(self._tool_rows, 1) * (_ROW + TIGHT) * in_use
        (_, glimpse, _, gloss), sheet = self.tabs.tree, self.tabs.sheet
        sheet.show(glimpse, FRect(area.left + 1, top, area.width - 2, foot - top), gloss)
        if gloss:
            self._commented_on, self.commentary = None, gloss.commentary
        elif glimpse is not self._commented_on:
            self._commented_on = glimpse
            self.commentary = comment_on(glimpse, sheet.study.part.leaves)
        if self._seeks_selection and (box := sheet.selected):
            sheet.viewport.bring_in(box.area)
        self._seeks_selection = False

    def stop_at(self, study: Study, address: Address) -> None:
        """Show a breakpoint that was hit, on its own tab unless it is on the open one."""
        node = node_at(study.part.tree, address)
        words = f"Break: {node.label or node.name} {study.breaks[address].value}"
        self._banners.say("tree", words, style.GOLD, seconds=2.5)
        study.selected, self._seeks_selection = address, True
        if not (
            len(self.tabs) and self.tabs.tree.study is study and self.tabs.sheet.boxes_at(address)
        ):
            self.tabs.open(study, address.part)
        study.unfold_to(address)

    def handle(self, event: Event) -> bool:
        """Returns whether the event was the panel's."""
        if event.type == pygame.KEYDOWN:
            before = self.tabs.sheet.study.selected
            used = self.tools.take_key(event)
            if self.tabs.sheet.study.selected != before:
                self._keyboard_leads = self._seeks_selection = True
            return used
        pointer = self._app.pointer
        if event.type == pygame.MOUSEMOTION:
            self._keyboard_leads = False
            if self._drag:
                self._drag.move(pointer)
                self.tools.follows &= not (self._drag.has_moved and self._drag.box is None)
        elif event.type == pygame.MOUSEBUTTONUP and self._drag:
            drag, self._drag = self._drag, None
            drag.release()
            if not (drag.box or drag.has_moved):
                self.tabs.sheet.select(None)
        elif event.type == pygame.MOUSEWHEEL and self._area.collidepoint(pointer):
            self.tabs.sheet.viewport.zoom_by(event.y, pointer)
            self.tools.follows = False
        elif event.type == pygame.MOUSEBUTTONDOWN and self._area.collidepoint(pointer):
            self._press(event.button)
            return True
        return False

    def update(self, seconds: float, is_moving: bool) -> None:
        """`is_moving` is whether the game's time is. While it is not, the view is the user's."""
        sheet = self.tabs.sheet
        self._last_click = self._last_click[0], self._last_click[1] + seconds
        if not (self._in_use and self._app.held.buttons):
            self._drag = None  # its release went to a dialog, or to the tank
        if self._drag:
            self._drag.update(seconds)
        elif not self._in_use or (self.tools.follows and (is_moving or not sheet.selected)):
            sheet.follow(seconds)

    def draw(self, canvas: Canvas) -> None:
        """On the background's colour."""
        area, sheet = self._area, self.tabs.sheet
        pointer = self._app.pointer if self._in_use else None
        heat, view = self.tools.shows_heat and self._in_use, sheet.viewport.area
        pygame.draw.rect(
            canvas.surface, style.LINE, canvas.pixels(area), canvas.px(1), canvas.px(style.CORNER)
        )
        self._draw_file(canvas)
        draw_commentary(
            canvas, self.commentary, FRect(view.left, area.top + HEADING, view.width, _COMMENTARY)
        )
        canvas.surface.set_clip(canvas.pixels(view))
        Diagram(canvas, sheet, heat).draw()
        for box in (
            sheet.boxes_at(sheet.study.selected) if self._in_use and sheet.is_current else ()
        ):
            canvas.outline(sheet.viewport.on_stage(box.area).inflate(5, 5), style.BLUE)
        if self._drag:
            self._drag.draw(canvas)
        canvas.surface.set_clip(None)
        canvas.fill(FRect(view.bottomleft, (view.width, 1)), style.RAISED)
        legend = FRect(area.left + GAP, view.bottom + 2, area.width - PAD, _ROW)
        draw_legend(canvas, legend, heat, sheet)
        draw_chips(canvas, self._chips(), pointer)
        if pointer and not self._drag and not self._app.scenes[-1].floats:
            explained = sheet.selected if self._keyboard_leads else sheet.box_under(pointer)
            if explained:
                draw_tooltip(canvas, sheet, explained, area)

    def _chips(self) -> Placed:
        placed = self.tabs.chips(self._tabs_row) if len(self.tabs) > 1 else []
        if self._in_use:
            rows = [self.tools.for_looking(), self.tools.for_editing()]
            row = self._tabs_row.move_to(bottom=self._area.bottom - 6)
            for chips in reversed(rows if self._tool_rows == 2 else [rows[0] + rows[1]]):
                placed += in_a_row(chips, row, row.width)
                row = row.move(0, -_ROW - TIGHT)
        return placed

    def _press(self, button: int) -> None:
        sheet, pointer = self.tabs.sheet, self._app.pointer
        box = sheet.box_under(pointer)
        if button == pygame.BUTTON_RIGHT and box:
            sheet.select(box)
            self.tools.cycle_break()
        elif button == pygame.BUTTON_MIDDLE:
            self._drag = Drag(sheet, self.tools.editor, pointer, None)
        elif button == pygame.BUTTON_LEFT and sheet.viewport.area.collidepoint(pointer):
            self._press_diagram(box)
        elif button == pygame.BUTTON_LEFT:
            for area, chip in self._chips():
                if area.collidepoint(pointer):
                    chip.action()

    def _press_diagram(self, box: Box | None) -> None:
        (clicked, since), self._last_click = self._last_click, (box, 0.0)
        if box:
            self.tabs.sheet.select(box)
        if not (box and box is clicked and since < keys.DOUBLE_SECONDS):
            self._drag = Drag(self.tabs.sheet, self.tools.editor, self._app.pointer, box)
        elif box.children or box.is_folded:
            self.tools.fold()
        else:
            self.tools.open_numbers()

    def _draw_file(self, canvas: Canvas) -> None:
        sheet, area = self.tabs.sheet, self._area
        draft = sheet.study.draft
        words, colour = draft.path.name if draft.path else "", style.MUTED
        if not sheet.is_current:
            words, colour = "As it was before an edit", style.GOLD
        elif not self._in_use:
            words, colour = f"{keys.PAUSE.label} pauses, to study it", style.TEXT
        elif draft.is_unsaved:
            words, colour = "Edited, not saved", style.GOLD
        words = words or f"A tree of {counted(len(sheet.program.steps), 'node')}"
        at = area.right - PAD, area.top + HEADING / 2
        canvas.text(words, at, style.TINY, colour, RIGHT, area.width / 2 - 2 * PAD)


def draw_name(canvas: Canvas, area: FRect, icon: str, name: str, colour: Colour) -> None:
    """In the heading of a panel that has this area."""
    left, y, room = area.left + PAD, area.top + HEADING / 2, area.width / 2 - 38
    canvas.icon(icon, (left + 11, y), 26, colour)
    face = style.LARGE if canvas.measure(name, style.LARGE) <= room else style.STRONG
    canvas.text(name, (left + 30, y - 1), face, colour, width=room)
