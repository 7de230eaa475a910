"""The box between the minimap and the command card, which describes what is selected."""

from collections.abc import Callable
from functools import partial
from itertools import groupby
from typing import Any

import numpy as np
from pygame import FRect

from game.modes.skirmish.kinds import ABOUT, NAMES
from game.modes.skirmish.view import flags, looks
from game.modes.skirmish.view.card import facts_about
from game.modes.skirmish.view.frame import STATS
from game.modes.skirmish.view.signs import health_colour
from game.modes.skirmish.view.staff import Staff
from game.ui import style
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.style import GAP, PAD, TIGHT, Point

HEIGHT, WIDEST = 92, 520

_PITCH = 60
_QUEUE_TILE = 36


class Dossier:
    """Its buttons are those of its last drawing."""

    def __init__(self, staff: Staff, names: list[str]) -> None:
        self._staff, self._names = staff, names
        self.area = FRect()
        self._buttons: list[tuple[FRect, Callable[[], object]]] = []

    def press(self, pointer: Point) -> None:
        for area, action in self._buttons:
            if area.collidepoint(pointer):
                action()

    def draw(self, canvas: Canvas, area: FRect) -> None:
        staff, self._buttons = self._staff, []
        selected = staff.frame.figures.compress(staff.selected)
        self.area = area = area if len(selected) or staff.flag is not None else FRect()
        if len(selected) > 1:
            width = len(np.unique(selected["kind"])) * _PITCH + PAD - TIGHT
            area.inflate_ip(min(width - area.width, 0), 0)
        if not self.area:
            return
        canvas.box(area)
        if staff.flag is not None:
            self._draw_flag(canvas, flags.flags_of(staff.player)[staff.flag])
        elif len(selected) == 1:
            self._draw_one(canvas, selected[0])
        else:
            self._draw_many(canvas, selected)

    @property
    def _beside_picture(self) -> FRect:
        area = self.area
        return FRect(area.left + HEIGHT, area.top + GAP, area.width - HEIGHT - 12, HEIGHT - PAD)

    @property
    def _picture_middle(self) -> Point:
        return self.area.left + HEIGHT / 2, self.area.centery

    def _draw_flag(self, canvas: Canvas, flag: flags.Flag) -> None:
        room, colour = self._beside_picture, flags.COLOURS[flag.stance]
        canvas.icon(flags.ICONS[flag.stance], self._picture_middle, 60, colour)
        canvas.text(f"{flag.stance.name.title()} flag", (room.left, room.top + 11), style.STRONG)
        words = f"{flag.heads} of {flag.wanted} soldiers · radius {flag.radius:.0f}"
        canvas.text(words, (room.left, room.top + 36), style.SMALL, width=room.w)
        words = "Drag it, or right-click, to move it."
        canvas.text(words, (room.left, room.top + 60), style.TINY, style.MUTED, width=room.w)

    def _draw_one(self, canvas: Canvas, figure: Any) -> None:
        room, kind, owner = self._beside_picture, int(figure["kind"]), int(figure["owner"])
        health, progress, y = float(figure["health"]), float(figure["progress"]), room.top + 11
        looks.draw_portrait(canvas, kind, owner, self._picture_middle, 66)
        state = f"{max(health, 0) * STATS[kind].health:.0f} / {STATS[kind].health:g}"
        if figure["is_ghost"]:
            state = "As last seen"
        else:
            canvas.bar(FRect(room.left, y + 13, room.width, TIGHT), health, health_colour(health))
        state = f"{progress:.0%} built" if progress < 1.0 else state
        end = canvas.text(state, (room.right, y), style.SMALL, style.MUTED, RIGHT).left - GAP
        name = NAMES[kind].capitalize() + f", rank {figure['rank']}" * bool(figure["rank"])
        is_ours = owner == self._staff.console.seat and self._staff.is_in_command
        name += "" if is_ours else f" · {self._names[owner]}"
        canvas.text(name, (room.left, y), style.STRONG, width=end - room.left)
        below = FRect(room.left, y + 24, room.width, 40)
        if (slot := int(figure["slot"])) in self._staff.factories and self._staff.queue_of(slot):
            self._draw_queue(canvas, slot, below)
            return
        facts = " · ".join(facts_about(kind)[1:5])
        canvas.text(ABOUT[kind], (below.left, below.top + 9), style.TINY, width=below.w)
        canvas.text(facts, (below.left, below.top + 28), style.TINY, style.MUTED, width=below.w)

    def _draw_queue(self, canvas: Canvas, factory: int, row: FRect) -> None:
        """A tile for each run of one kind. A click takes one off."""
        staff, end = self._staff, 0
        tile = FRect(row.topleft, (_QUEUE_TILE + 20, _QUEUE_TILE))
        for kind, run in groupby(staff.queue_of(factory)):
            if tile.right > row.right:
                break
            canvas.box(tile, style.RAISED, None, TIGHT)
            middle = tile.left + 18, tile.centery
            looks.draw_portrait(canvas, kind, staff.console.seat, middle, 26)
            if not end:
                progress = staff.console.line_of(factory).progress
                canvas.bar(FRect(tile.left, tile.bottom, tile.width, 3), progress, style.TEXT)
            end += (count := len(list(run)))
            canvas.text(str(count), (tile.right - 11, tile.centery), style.LABEL, align=CENTRE)
            self._buttons.append((tile, partial(self._cancel, factory, end - 1)))
            tile = tile.move(tile.width + TIGHT, 0)

    def _draw_many(self, canvas: Canvas, selected: Any) -> None:
        """A tile for each kind. A click keeps only that kind, or with Shift, drops it."""
        kinds = np.unique(selected["kind"]).tolist()
        pitch = (self.area.width - PAD + TIGHT) / len(kinds)
        for place, kind in enumerate(kinds):
            tile = FRect(
                self.area.left + GAP + place * pitch,
                self.area.top + GAP,
                pitch - TIGHT,
                HEIGHT - PAD,
            )
            members = selected.compress(selected["kind"] == kind)
            health, owner = float(members["health"].mean()), int(members["owner"][0])
            canvas.box(tile, style.RAISED, None, TIGHT)
            looks.draw_portrait(canvas, kind, owner, (tile.centerx, tile.top + 25), 0.7 * tile.w)
            canvas.text(str(len(members)), (tile.centerx, tile.top + 56), style.LABEL, align=CENTRE)
            track = FRect(tile.left + TIGHT, tile.bottom - GAP, tile.width - GAP, 3)
            canvas.bar(track, health, health_colour(health))
            self._buttons.append((tile, partial(self._narrow_to, kind)))

    def _cancel(self, factory: int, place: int) -> None:
        if factory in self._staff.factories:
            self._staff.console.cancel(factory, place)

    def _narrow_to(self, kind: int) -> None:
        staff, is_alike = self._staff, self._staff.frame.figures["kind"] == kind
        staff.select(staff.selected & (~is_alike if staff.app.held.shift else is_alike))
