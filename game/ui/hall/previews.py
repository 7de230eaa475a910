"""Still pictures of a brain: the top of a tree, or the strongest links of a network."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from ai.nets.blueprint import Blueprint, BlueprintError
from ai.nets.flatten import flatten as flatten_network
from ai.nets.network import Network
from ai.records import new_slots
from ai.trees.flatten import flatten
from ai.trees.parts import split
from ai.trees.tree import MAIN, Tree
from game.modes.bot import Bot
from game.modes.mode import Mode
from game.modes.registry import MODES
from game.store.bot_files import PILOTS_MODE
from game.ui import style
from game.ui.canvas import RIGHT, Canvas
from game.ui.network_diagram import Wiring
from game.ui.style import GAP
from game.ui.trees import pictures
from game.ui.trees.captions import TEXT_SIZE, in_words
from game.ui.trees.layout import MANNERS, WIRE, Chart

Picture = Callable[[Canvas], None]

_MOST_SENSORS, _MOST_SPECIES = 16, 8
_SENSOR_LABELS, _OUTPUT_LABELS = 116, 68
_MANNER = MANNERS[3]  # signs for control nodes, which leaves the width to the leaves


class Preview(NamedTuple):
    title: str
    make: Callable[[FRect], Picture]


def previews_of(bot: Bot, mode: Mode) -> list[Preview]:
    """One for each tree, for each species of network, and likewise for a pilot."""
    previews = []
    for name, tree in (split(bot.tree, mode.parts) if bot.tree else {}).items():
        title = f"{name or next(iter(mode.tree_schools))} tree" if len(mode.parts) > 1 else "tree"
        previews.append(Preview(title.capitalize(), partial(_tree_picture, tree, mode)))
    firsts = {member.species: member.network for member in reversed(bot.lineup)}
    for species, network in list(reversed(firsts.items()))[:_MOST_SPECIES]:
        title = "Strategy network" if bot.tree else species or "Network"
        previews.append(Preview(title, partial(_network_picture, network, mode)))
    pilots = previews_of(bot.pilot, MODES[PILOTS_MODE]) if bot.pilot else []
    return previews + [Preview(f"Pilot: {title}", make) for title, make in pilots]


def _tree_picture(tree: Tree, mode: Mode, area: FRect) -> Picture:
    """Branches are unfolded from the top, for as long as there is room."""
    program = flatten(tree, mode.leaves)
    folded = set(program.addresses)
    chart = Chart(program, mode.leaves, MAIN, folded, _MANNER)
    for address in dict.fromkeys(program.addresses):  # which go level by level
        if any(box.is_folded and box.address == address for box in chart.boxes):
            larger = Chart(program, mode.leaves, MAIN, folded - {address}, _MANNER)
            width = max(box.area.right for box in larger.boxes)
            if address == program.addresses[0] or (larger.size[1] <= area.h and width <= area.w):
                chart, folded = larger, folded - {address}
    return partial(_draw_chart, chart, area)


def _draw_chart(chart: Chart, area: FRect, canvas: Canvas) -> None:
    top = area.top + max(area.height - chart.size[1], 0) / 2
    for box in chart.boxes:
        plate = box.area.move(area.left, top)
        if plate.bottom > area.bottom:
            continue
        plate.width = min(plate.width, area.right - plate.left)
        if box.parent:
            parent, trunk = box.parent.area.move(area.left, top), plate.left - WIRE / 2
            start = parent.centery if trunk > parent.right else parent.bottom
            canvas.fill(
                FRect(trunk, min(start, plate.centery), 1, abs(plate.centery - start)), style.LINE
            )
            canvas.fill(FRect(trunk, plate.centery, WIRE / 2, 1), style.LINE)
            if trunk > parent.right:
                canvas.fill(FRect(parent.right, start, WIRE / 2, 1), style.LINE)
        is_leaf = not (box.children or box.is_folded)
        hue = style.MUTED if not is_leaf else style.BLUE if box.caption.is_round else style.ORANGE
        fill, edge = (style.mix(style.PANEL, hue, share) for share in (0.12, 0.5))
        canvas.box(plate, fill, edge, plate.height / 2 if box.caption.is_round else 3)
        room = canvas.px(plate.width - GAP)
        words = pictures.inscription(box.caption, canvas.px(TEXT_SIZE), room, True)
        canvas.surface.blit(words, words.get_rect(center=canvas.pixel(plate.center)))


def _network_picture(blueprint: Blueprint, mode: Mode, area: FRect) -> Picture:
    pulls: Counter[str] = Counter()
    for link in blueprint.links:
        if link.enabled and link.source in mode.sensors:
            pulls[link.source] += abs(link.weight)  # type: ignore[assignment]
    strongest = dict(pulls.most_common(_MOST_SENSORS))
    sensors = [name for name in mode.sensors if name in strongest] or list(mode.sensors[:1])
    hidden = set(mode.sensors) - set(sensors)
    links = tuple(link for link in blueprint.links if link.source not in hidden)
    network = new_slots(Network, 1)[0]
    try:
        cells = flatten_network(Blueprint(blueprint.neurons, links), sensors, mode.outputs, network)
    except BlueprintError as error:
        return partial(_draw_fault, f"This network is damaged: {error}.", area)
    between = FRect(
        area.x + _SENSOR_LABELS, area.y, area.w - _SENSOR_LABELS - _OUTPUT_LABELS, area.h
    )
    wiring = Wiring(network, len(sensors), len(mode.outputs), between)

    def draw(canvas: Canvas) -> None:
        wiring.draw(canvas, [0.3] * len(cells))  # so that a link's colour shows its weight
        for cell, name in enumerate([*sensors, *mode.outputs]):
            x, y = wiring.spots[cell]
            if cell < len(sensors):
                canvas.text(
                    in_words(name), (x - 10, y), style.TINY, style.MUTED, RIGHT, x - 10 - area.x
                )
            else:
                canvas.text(name, (x + 14, y), style.LABEL, width=_OUTPUT_LABELS - 10)

    return draw


def _draw_fault(words: str, area: FRect, canvas: Canvas) -> None:
    canvas.paragraph(words, area, style.SMALL, style.RED)
