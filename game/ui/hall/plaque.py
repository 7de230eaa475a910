"""All that the hall says and shows of the chosen bot."""

from collections.abc import Mapping

from pygame import FRect

from game.store.standings import Standing
from game.ui import keys, style
from game.ui.canvas import RIGHT, Canvas
from game.ui.hall.exhibits import Exhibit
from game.ui.hall.previews import Picture, previews_of
from game.ui.style import GAP, PAD
from game.ui.text import titled

NEXT_PREVIEW = keys.letter("B")

_HEAD, _FACTS_WIDTH, _CAPTION = 68, 328, 28


class Plaque:
    def __init__(self, exhibit: Exhibit, area: FRect) -> None:
        self.exhibit, self._area = exhibit, area
        self._facts = FRect(area.x, area.y + _HEAD, _FACTS_WIDTH, area.h - _HEAD)
        left = self._facts.right + PAD
        self.frame = FRect(left, self._facts.top, area.right - left, self._facts.height)
        self._previews = previews_of(exhibit.bot, exhibit.mode) if exhibit.bot else []
        self._page = 0
        self._picture: Picture | None = None

    def turn_page(self) -> None:
        self._page, self._picture = (self._page + 1) % max(len(self._previews), 1), None

    def draw(self, canvas: Canvas, standings: Mapping[str, Standing]) -> None:
        self._draw_head(canvas, standings)
        if not self.exhibit.bot:
            whole = self._facts.union(self.frame)
            _draw_facts(canvas, self.exhibit.facts, whole)
            return
        records = (
            f"{titled(mode)} {it.rating:.0f}: {it.record}." for mode, it in standings.items()
        )
        record = " ".join(records) or "None yet. A ladder gives it a rating."
        _draw_facts(canvas, {"Record": record, **self.exhibit.facts}, self._facts)
        self._draw_preview(canvas)

    def _draw_head(self, canvas: Canvas, standings: Mapping[str, Standing]) -> None:
        exhibit, area, bot = self.exhibit, self._area, self.exhibit.bot
        colour = style.GOLD if bot else style.RED
        canvas.icon("crown", (area.left + 26, area.top + 26), 52, colour)
        left, right = area.left + 52 + PAD, area.right
        for mode, standing in list(standings.items())[:1]:
            canvas.text(
                f"{standing.rating:.0f}", (right, area.top + 14), style.TITLE, colour, RIGHT
            )
            at = right, area.top + 46
            right = canvas.text(f"{mode} rating", at, style.SMALL, style.MUTED, RIGHT).left - PAD
        canvas.text(exhibit.name, (left, area.top + 14), style.TITLE, width=right - left)
        source = "Yours" if exhibit.is_own else "Comes with the game"
        source = f"By {bot.author}" if bot and bot.author else source
        line = f"{titled(exhibit.mode.name)} {exhibit.kind} · {source}" if bot else "Cannot be read"
        canvas.text(line, (left, area.top + 46), style.SMALL, colour, width=right - left)

    def _draw_preview(self, canvas: Canvas) -> None:
        canvas.box(self.frame, style.BACKGROUND)
        if not self._previews:
            return
        inner, (title, make) = self.frame.inflate(-3 * GAP, -GAP), self._previews[self._page]
        y, right = inner.top + _CAPTION / 2, inner.right
        if len(self._previews) > 1:
            right = keys.draw_cap(canvas, NEXT_PREVIEW.label, (right, y), RIGHT).left - GAP
            page = f"{self._page + 1} of {len(self._previews)}"
            right = canvas.text(page, (right, y), style.TINY, style.MUTED, RIGHT).left - GAP
        canvas.text(title.upper(), (inner.x, y), style.LABEL, style.MUTED, width=right - inner.x)
        room = FRect(inner.x, inner.y + _CAPTION, inner.w, inner.h - _CAPTION)
        self._picture = self._picture or make(room)
        self._picture(canvas)


def _draw_facts(canvas: Canvas, facts: Mapping[str, str], area: FRect) -> None:
    """Each gets an equal share of the room that is left, so none is crowded out."""
    y, leading = area.top, style.SMALL.leading
    for place, (heading, words) in enumerate(facts.items()):
        canvas.text(heading.upper(), (area.x, y + 6), style.LABEL, style.MUTED)
        share = (area.bottom - y) / (len(facts) - place) - PAD
        spare = area.bottom - y - PAD - (len(facts) - place - 1) * (PAD + leading + GAP)
        room = FRect(area.x, y + PAD - 2, area.w, max(share, min(spare, 2.1 * leading)))
        colour = style.GOLD if heading == "Rules" else style.TEXT
        y = canvas.paragraph(words, room, style.SMALL, colour) + GAP
