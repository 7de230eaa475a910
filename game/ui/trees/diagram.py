"""Drawing what is in view of a sheet. Far out, nodes lose their words, then their marks."""

from functools import partial

import numpy as np
from pygame import FRect, Surface

from ai.trees.node_types import Role
from ai.trees.status import RUNNING
from game.ui import style
from game.ui.canvas import Canvas
from game.ui.style import mix
from game.ui.trees import pictures
from game.ui.trees.captions import MARK_ROOM, TEXT_SIZE, reading_of
from game.ui.trees.layout import HEIGHT, ROW, WIRE, Box
from game.ui.trees.sheet import Sheet
from game.ui.trees.study import Break
from game.ui.trees.tones import DEAD, RAN, STATES, TONES, Tone, heat_tones, live_tones

_SMALLEST_LETTERS, _SMALLEST_PLATE = 8, 9  # pixels
_IDLE_WIRE = mix(style.RAISED, style.LINE, 0.7)
_ACTIVE = STATES[RUNNING]
_BLOCKS = [mix(tone.edge, tone.state.colour, 0.5 * tone.strength) for tone in TONES]
_INKS = [mix(style.LINE, tone.state.colour, 0.55 + 0.45 * (tone.strength or 0.5)) for tone in TONES]


class Diagram:
    """One frame's drawing, in pixels."""

    def __init__(self, canvas: Canvas, sheet: Sheet, heat: bool) -> None:
        self._canvas, self._surface, self._sheet = canvas, canvas.surface, sheet
        chart, viewport = sheet.chart, sheet.viewport
        self._scale = scale = viewport.zoom * canvas.scale
        self._across = across = viewport.zooms.x * canvas.scale
        self._height = max(round(HEIGHT * scale), 1)
        self._shares = sheet.shares if heat else None
        if self._shares is None or not (sheet.study.decisions and sheet.is_current):
            self._shares, tones = None, live_tones(sheet.statuses, sheet.ages)
        else:
            tones = heat_tones(self._shares)
        self._tones: list[int] = tones.tolist()
        x, y = map(round, canvas.pixel(viewport.on_stage(FRect()).topleft))
        self._lefts: list[int] = (x + (chart.lefts * across).astype(int)).tolist()
        self._middles: list[int] = (y + (chart.middles * scale).astype(int)).tolist()
        self._widths: list[int] = np.ceil(chart.widths * across).astype(int).tolist()
        top = viewport.on_chart(viewport.area.topleft)[1] - ROW
        bottom = viewport.on_chart(viewport.area.bottomleft)[1] + ROW
        self._seen = self._boxes((chart.middles > top) & (chart.middles < bottom))
        crossing = (chart.reaches[1] > top) & (chart.reaches[0] < bottom)
        self._forks = self._boxes(crossing & ~chart.is_tip)
        self._path = self._boxes((sheet.ages == 0) & (sheet.statuses == RUNNING) & (not heat))

    def draw(self) -> None:
        """The caller clips to the sheet's area."""
        self._draw_wires()
        if self._height < _SMALLEST_PLATE:
            self._draw_blocks()
        else:
            self._draw_plates()
        self._draw_breaks()
        self._draw_scroll_bar()

    def _boxes(self, chosen: np.ndarray) -> list[Box]:
        boxes = self._sheet.chart.boxes
        return [boxes[number] for number in np.flatnonzero(chosen).tolist()]

    def _draw_wires(self) -> None:
        fill, lefts, middles = self._surface.fill, self._lefts, self._middles
        thin, gap = max(round(0.8 * self._scale), 1), round(WIRE * self._across) + 1
        clip = self._surface.get_clip()
        for box in self._forks:
            first, last = box.children[0].number, box.children[-1].number
            top = max(min(middles[first], middles[box.number]), clip.top)
            bottom = min(middles[last], clip.bottom)
            fill(_IDLE_WIRE, (lefts[first] - gap // 2, top, thin, max(bottom - top, 0) + thin))
            fill(_IDLE_WIRE, (lefts[first] - gap, middles[box.number], gap // 2 + 1, thin))
        if self._height >= _SMALLEST_PLATE:
            for number in (box.number for box in self._seen if box.parent):
                tone = TONES[self._tones[number]]
                fill(tone.edge, (lefts[number] - gap // 2, middles[number], gap // 2, thin))
        for box in self._path:
            if box.parent:
                self._draw_wire(box.parent, box, max(2 * thin, 2), gap)

    def _draw_wire(self, parent: Box, child: Box, width: int, gap: int) -> None:
        surface, left = self._surface, self._lefts[child.number]
        start, end = (self._middles[box.number] - width // 2 for box in (parent, child))
        clip = surface.get_clip()
        if max(start, end) < clip.top - width or min(start, end) > clip.bottom:
            return
        for stretch in (
            (left - gap, start, gap // 2 + 1, width),
            (left - gap // 2 - width // 2, min(start, end), width, abs(end - start) + width),
            (left - gap // 2, end, gap // 2, width),
        ):
            # Clipped here, because `fill` moves an area that starts off the surface.
            surface.fill(_ACTIVE.colour, clip.clip(stretch))

    def _draw_blocks(self) -> None:
        fill, height = self._surface.fill, self._height
        lefts, middles, widths, tones = self._lefts, self._middles, self._widths, self._tones
        for at in (box.number for box in self._seen):
            fill(_BLOCKS[tones[at]], (lefts[at], middles[at] - height // 2, widths[at], height))
        for box in self._path:
            if not box.children:
                x, y = self._sheet.viewport.on_stage(box.area).midright
                self._canvas.icon(_ACTIVE.mark, (x + style.GAP, y), 10, _ACTIVE.colour, 180)

    def _draw_plates(self) -> None:
        scale, height = self._scale, self._height
        size, indent = round(TEXT_SIZE * scale), round(MARK_ROOM * scale)
        letterer = self._sheet.letterer
        letterer.begin_frame(size)
        batch: list[tuple[Surface, tuple[int, int]]] = []
        for box in self._seen:
            at, caption = box.number, box.caption
            left, middle, width = self._lefts[at], self._middles[at], self._widths[at]
            plate = pictures.plate(width, height, caption.is_round, self._tones[at])
            batch.append((plate, (left, middle - height // 2)))
            if size < _SMALLEST_LETTERS:
                continue
            tone = TONES[self._tones[at]]
            lit, room = tone.strength > 0.4, width - indent - 2
            inscribe = partial(pictures.inscription, caption, size, room, lit)
            if words := letterer.picture((caption, lit), inscribe):
                batch.append((words, (left + indent, middle - words.height // 2)))
            said, ink = "" if box.children else self._note_on(box, tone), _INKS[self._tones[at]]
            write = partial(pictures.note, said, size, ink)
            if said and (words := letterer.picture((said, ink), write)):
                batch.append((words, (left + width + indent // 3, middle - words.height // 2)))
        self._surface.fblits(batch)

    def _note_on(self, box: Box, tone: Tone) -> str:
        if self._shares is not None:
            share = self._shares[box.number]
            return "never" if tone.state == DEAD else "<1%" if share < 0.01 else f"{share:.0%}"
        if remark := self._sheet.remark_on(box):
            return remark.note
        if not (tone.strength and box.node_type and box.node_type.reading):
            return ""
        reading = float(self._sheet.readings[box.number])
        is_over = box.node_type.role == Role.ACTION and (tone.strength < 1.0 or reading <= 0)
        return "" if is_over else reading_of(box.node_type, reading)

    def _draw_breaks(self) -> None:
        sheet = self._sheet
        for address, kind in sheet.study.breaks.items() if sheet.is_current else ():
            for box in sheet.boxes_at(address):
                x, y = sheet.viewport.on_stage(box.area).midleft
                mark = "marks/dot" if kind == Break.STARTS else "marks/diamond"
                self._canvas.disc((x - 3, y), 6, style.WHITE)
                self._canvas.icon(
                    mark, (x - 3, y), 17 if kind == Break.STARTS else 11, style.CRIMSON
                )

    def _draw_scroll_bar(self) -> None:
        viewport = self._sheet.viewport
        area, whole = viewport.area, viewport.on_stage(FRect((0, 0), self._sheet.chart.size))
        if whole.height > area.height:
            top = area.top + (area.top - whole.top) * area.height / whole.height
            thumb = FRect(area.right - 5, top, 3, max(area.height**2 / whole.height, style.GAP))
            self._canvas.fill(thumb.clamp(area), style.LINE)


def draw_legend(canvas: Canvas, row: FRect, heat: bool, sheet: Sheet) -> None:
    live = sheet.gloss.legend if sheet.gloss else (*STATES.values(), TONES[0].state)
    x, decisions = row.left, sheet.study.decisions
    for state in (RAN, DEAD) if heat else live:
        words = f"share of {decisions:,} decisions" if state == RAN else state.name
        canvas.icon(state.mark, (x + 5, row.centery), 10, state.colour)
        x = canvas.text(words, (x + 14, row.centery), style.TINY, style.MUTED).right + 10
