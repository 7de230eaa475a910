"""The command card, in the field's bottom right corner, and its tooltips."""

from pygame import FRect

from game.modes.skirmish.view import commands, looks
from game.modes.skirmish.view.commands import Command
from game.modes.skirmish.view.frame import STATS
from game.ui import style
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.style import GAP, PAD, TIGHT, Point, mix

_CELL = FRect(0, 0, 64, 52)
_PITCH = _CELL.width + TIGHT, _CELL.height + TIGHT
WIDTH = 5 * _PITCH[0] - TIGHT + 2 * GAP

_HOME_KEYS = (
    commands.FIGHT,
    commands.STOP,
    commands.DRIVE,
    commands.ATTACK_FLAG,
    commands.GUARD_FLAG,
)
_CELLS = {
    key.label: (column, row)
    for row, keys in enumerate((commands.TOP_KEYS, commands.LOW_KEYS, _HOME_KEYS), start=-3)
    for column, key in enumerate(keys)
}
_LIT = mix(style.PANEL, style.BLUE, 0.3), style.BLUE
_DIMMED = mix(style.PANEL, style.MUTED, 0.4)


class Card:
    def __init__(self, offered: list[Command], field: FRect) -> None:
        left, foot = field.right - WIDTH, field.bottom - GAP
        self.placed = [
            (_CELL.move(left + column * _PITCH[0], foot + row * _PITCH[1]), command)
            for command in offered
            for column, row in [_CELLS[command.key.label]]
        ]
        first, *rest = (cell for cell, _ in self.placed)
        self.area = first.unionall(rest).inflate(2 * GAP, 2 * GAP)

    def command_at(self, pointer: Point) -> Command | None:
        return next((command for cell, command in self.placed if cell.collidepoint(pointer)), None)

    def draw(self, canvas: Canvas, seat: int, pointer: Point) -> None:
        canvas.box(self.area)
        for cell, command in self.placed:
            _draw_button(canvas, cell, command, seat, cell.collidepoint(pointer))
        if pointed := self.command_at(pointer):
            _draw_tooltip(canvas, pointed, self.area)


def facts_about(kind: int) -> list[str]:
    stats = STATS[kind]
    facts = {
        "{:g} health": stats.health,
        "{:.0f} damage a second": stats.damage / (stats.reload or 1.0),
        "range {:g}": stats.reach,
        "speed {:g}": stats.speed,
        "{:g} build power": stats.build_power,
        "+{:g} metal": stats.metal_income,
        "+{:g} energy": stats.energy_income,
        "stores {:g}": stats.storage,
        "radar {:g}": stats.radar,
        "upkeep {:g}": stats.upkeep,
    }
    return [words.format(number) for words, number in facts.items() if number]


def _draw_button(
    canvas: Canvas, cell: FRect, command: Command, seat: int, is_pointed: bool
) -> None:
    fill, edge = _LIT if command.is_on else (style.RAISED, style.LINE)
    canvas.box(cell, mix(fill, edge, 0.5 * is_pointed), edge, TIGHT)
    colour, ink = (command.colour, style.GOLD) if command.is_useful else (_DIMMED, _DIMMED)
    right, y = cell.right - TIGHT, cell.top + 19
    if isinstance(command.picture, int):
        looks.draw_portrait(canvas, command.picture, seat, (cell.left + 19, y), 31)
        price = f"{STATS[command.picture].metal:g}"
        words, tone = ("Free", style.GREEN) if command.is_free else (price, style.MUTED)
        canvas.text(words, (right + 1, cell.top + 26), style.TINY, tone, RIGHT)
    else:
        canvas.icon(command.picture, (cell.centerx, y), 24, colour)
    canvas.text(command.key.label, (right, cell.top + 10), style.LABEL, ink, RIGHT)
    words = command.caption or command.name
    canvas.text(words, (cell.centerx, cell.bottom - 9), style.TINY, colour, CENTRE)
    if command.queued:
        canvas.disc(at := (cell.left + 5, cell.top + 5), 9, style.TEXT)
        canvas.text(str(command.queued), at, style.LABEL, style.BACKGROUND, CENTRE)


def _draw_tooltip(canvas: Canvas, command: Command, card: FRect) -> None:
    kind = command.picture if isinstance(command.picture, int) else None
    notes = [(command.about, style.SMALL, style.TEXT)]
    if kind is not None:
        notes.append((" · ".join(facts_about(kind)), style.TINY, style.MUTED))
    if command.undo:
        notes.append(("Shift adds five. A right click takes one off.", style.TINY, style.BLUE))
    room = FRect(card.left + 12, 0, card.width - 24, 100)
    heights = [len(canvas.lines(words, face, room)) * face.leading for words, face, _ in notes]
    area = FRect(card.left, 0, card.width, round(sum(heights)) + 44).move_to(
        bottom=card.top - TIGHT
    )
    canvas.box(area, style.BACKGROUND)
    y = area.top + 19
    canvas.text(command.name, (room.left, y), style.STRONG)
    if kind is not None:
        x, stats = room.right, STATS[kind]
        costs = ((stats.energy, "energy", looks.ENERGY), (stats.metal, "ingot", looks.METAL))
        for cost, icon, colour in costs:
            x = canvas.text(f"{cost:g}", (x, y), style.SMALL, colour, RIGHT).left
            canvas.icon(f"skirmish/{icon}", (x - 10, y), PAD, colour)
            x -= 2 * PAD
    room.top = y + PAD
    for words, face, colour in notes:
        room.top = canvas.paragraph(words, room, face, colour)
