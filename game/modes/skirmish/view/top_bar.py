"""The bar above the field, with the resources and the clock, and the scoreboard under it."""

from collections.abc import Sequence

from pygame import FRect

from game.modes.skirmish.clock import TIME_LIMIT
from game.modes.skirmish.seats import Seat
from game.modes.skirmish.view.frame import Account, Books, Frame
from game.modes.skirmish.view.looks import ENERGY, LOOKS, METAL
from game.sim.ticks import TICKS_PER_SECOND, seconds
from game.ui import style
from game.ui.badges import draw_badge
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.difficulty.gauge import CARD
from game.ui.style import GAP, Colour
from game.ui.text import clock_time

_METAL, _ENERGY = FRect(52, 6, 296, 36), FRect(372, 6, 296, 36)
_CLOCK = 740
_FIGURES = (812, 932, 1052, 1172)
_LAST_MINUTES = seconds(120)
_ROW = 22

Note = tuple[str, Colour]


def draw_top_bar(canvas: Canvas, frame: Frame, spots: int) -> None:
    books = frame.books
    _draw_account(canvas, _METAL, "ingot", METAL, books.metal, books.storage, _metal_note(books))
    _draw_account(
        canvas, _ENERGY, "energy", ENERGY, books.energy, books.storage, _energy_note(books)
    )
    draw_badge(canvas, LOOKS[frame.viewpoint.seat], (24, 24), 12)
    is_late = TIME_LIMIT - frame.tick < _LAST_MINUTES
    time, limit = (clock_time(ticks / TICKS_PER_SECOND) for ticks in (frame.tick, TIME_LIMIT))
    canvas.text(time, (_CLOCK, 17), style.LARGE, style.GOLD if is_late else style.TEXT, CENTRE)
    canvas.text(f"of {limit}", (_CLOCK, 37), style.TINY, style.MUTED, CENTRE)
    own = frame.standings[frame.viewpoint.seat]
    held = sum(each.extractors for each in frame.standings if each.team == own.team)
    figures = {
        "EXTRACTORS": f"{held} of {spots}",
        "OVERDRIVE": f"× {books.overdrive:.2f}",
        "UPKEEP": f"{books.upkeep:.1f} energy",
        "ARMY": f"{own.army or 0:,.0f} metal",
    }
    for x, (label, value) in zip(_FIGURES, figures.items(), strict=True):
        canvas.text(label, (x, 14), style.LABEL, style.MUTED)
        canvas.text(value, (x, 33), style.SMALL)


def draw_scoreboard(canvas: Canvas, frame: Frame, seats: Sequence[Seat], field: FRect) -> float:
    """Team by team. A question mark follows a count only of what was seen. Returns its foot."""
    by_team = sorted(range(len(seats)), key=lambda seat: seats[seat].team)
    area = FRect(
        field.right - CARD[0] - GAP, field.top + GAP, CARD[0], _ROW * (len(seats) + 1) + GAP
    )
    canvas.box(area)
    y, left, right = area.top + 15, area.left + GAP, area.right - GAP
    canvas.text("Team", (left, y), style.TINY, style.MUTED)
    canvas.text("Extractors", (right, y), style.TINY, style.MUTED, RIGHT)
    for seat in by_team:
        y, standing = y + _ROW, frame.standings[seat]
        colour = LOOKS[seat].colour if standing.is_in else style.MUTED
        canvas.text(str(standing.team + 1), (left, y), style.TINY, style.MUTED)
        draw_badge(canvas, LOOKS[seat]._replace(colour=colour), (left + 22, y), 7)
        canvas.text(seats[seat].bot.name, (left + 36, y), style.LABEL, colour, width=140)
        held = f"{standing.extractors}{'?' * (standing.army is None)}" if standing.is_in else "out"
        canvas.text(held, (right, y), style.LABEL, align=RIGHT)
    return area.bottom


def _draw_account(
    canvas: Canvas,
    area: FRect,
    icon: str,
    colour: Colour,
    account: Account,
    storage: float,
    note: Note,
) -> None:
    left, y = area.left + 34, area.top + 11
    canvas.icon(f"skirmish/{icon}", (area.left + 13, area.centery), 26, colour)
    canvas.text(f"{account.stock:.0f}", (left + 38, y), style.STRONG, align=RIGHT)
    canvas.text(f"/ {storage:.0f}", (left + 42, y + 1), style.TINY, style.MUTED)
    canvas.text(note[0], (left + 88, y + 1), style.LABEL, note[1])
    for x, sign, rate, tone in (
        (area.right - 44, "+", account.income, style.GREEN),
        (area.right, "–", account.demand, style.RED),
    ):
        canvas.text(f"{sign}{rate:.{int(rate < 99.9)}f}", (x, y), style.SMALL, tone, RIGHT)
    track = FRect(left, area.bottom - 10, area.right - left, 7)
    canvas.bar(track, account.stock / max(storage, 1.0), colour)


def is_stalled(account: Account) -> bool:
    return account.stock < 1.0 and account.demand > account.income


def _pace_of(account: Account) -> str:
    return f"Stalled: {account.income / account.demand:.0%}" if is_stalled(account) else ""


def _metal_note(books: Books) -> Note:
    is_full = books.metal.stock >= books.storage - 1.0 > 0
    return "Wasting" if is_full else _pace_of(books.metal), style.GOLD


def _energy_note(books: Books) -> Note:
    return "STARVING" if books.starvation > 0.0 else _pace_of(books.energy), style.RED
