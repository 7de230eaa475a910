"""A network as labelled columns of neurons, lit by their activations."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from ai.nets.network import Network
from game.ui import style
from game.ui.canvas import RIGHT, Canvas
from game.ui.style import GAP, Colour, Point, mix

POSITIVE, NEGATIVE = style.GOLD, (176, 132, 255)

_INPUT_LABELS, _OUTPUT_LABELS = 116, 76
_UNLIT = mix(style.RAISED, style.LINE, 0.5)
_FAINTEST = 0.04  # a link that carries less is drawn unlit


class _Link(NamedTuple):
    source: int
    target: int
    weight: float


class Wiring:
    """The neurons and their links, without words. Inputs and outputs are on the area's sides."""

    def __init__(self, network: Network, inputs: int, outputs: int, area: FRect) -> None:
        self._links, self._input_count, ends = _links_of(network), inputs, inputs + outputs
        self._radius = min(7.0, 0.35 * area.height / outputs)
        self.spots = _stack(range(inputs), area.left, area)
        self.spots |= _stack(range(inputs, ends), area.right, area)
        layers = _hidden_layers(network, self._links, ends)
        for depth, cells in enumerate(layers, start=1):
            x = area.left + area.width * depth / (len(layers) + 1)
            self.spots |= _stack(cells, x, area.inflate(0, -area.height / 8 * (1 + depth % 2)))
        self.size = f"{len(self.spots) - ends} hidden, {len(self._links)} links"

    def draw(self, canvas: Canvas, cells: Sequence[float]) -> None:
        signals = [(cells[link.source] * link.weight, link) for link in self._links]
        for signal, link in sorted(signals, key=lambda pair: abs(pair[0])):
            colour = _lit(signal) if abs(signal) > _FAINTEST else _UNLIT
            width = 2 if abs(signal) > 0.35 else 1
            canvas.line(self.spots[link.source], self.spots[link.target], colour, width)
        for cell, spot in self.spots.items():
            radius = 4.5 if cell < self._input_count else self._radius
            canvas.disc(spot, radius + 1, style.LINE)
            canvas.disc(spot, radius, _lit(cells[cell]))


class NetworkDiagram(Wiring):
    def __init__(
        self,
        network: Network,
        inputs: Sequence[tuple[str, Colour]],
        outputs: Sequence[str],
        area: FRect,
    ) -> None:
        between = area.move_to(w=area.w - _INPUT_LABELS - _OUTPUT_LABELS).move(_INPUT_LABELS, 0)
        super().__init__(network, len(inputs), len(outputs), between)
        self._inputs, self._outputs = inputs, outputs
        self._face = style.Face(min(style.TINY.size, 0.9 * area.height / len(inputs)))

    def draw(self, canvas: Canvas, cells: Sequence[float]) -> None:
        super().draw(canvas, cells)
        for cell, (label, colour) in enumerate(self._inputs):
            x, y = self.spots[cell]
            colour = colour if abs(cells[cell]) > _FAINTEST else mix(style.PANEL, colour, 0.7)
            canvas.text(label, (x - GAP - 2, y), self._face, colour, RIGHT, _INPUT_LABELS - GAP)
        for cell, label in enumerate(self._outputs, start=len(self._inputs)):
            x, y = self.spots[cell]
            canvas.text(label, (x + 14, y - GAP), style.LABEL, width=_OUTPUT_LABELS - 14)
            canvas.text(f"{cells[cell]:+z.1f}", (x + 14, y + GAP), style.TINY, style.MUTED)


def _lit(value: float) -> Colour:
    return mix(style.PANEL, POSITIVE if value > 0 else NEGATIVE, min(abs(value), 1.0) ** 0.5)


def _links_of(network: Network) -> list[_Link]:
    links: list[_Link] = []
    sources, weights = network.sources, network.weights
    for position in range(network.node_count):
        node = network.nodes[position]
        target, feeding = int(node.cell), range(len(links), node.links_end)
        links += [_Link(int(sources[link]), target, float(weights[link])) for link in feeding]
    return links


def _hidden_layers(network: Network, links: Sequence[_Link], first_hidden: int) -> list[list[int]]:
    """The hidden cells, grouped by their longest path from an input."""
    depths: defaultdict[int, int] = defaultdict(int)
    for link in links:  # which are in firing order
        depths[link.target] = max(depths[link.target], depths[link.source] + 1)
    layers = defaultdict(list)
    for position in range(network.node_count):
        if (cell := int(network.nodes[position].cell)) >= first_hidden:
            layers[depths[cell]].append(cell)
    return [layers[depth] for depth in sorted(layers)]


def _stack(cells: Sequence[int], x: float, area: FRect) -> dict[int, Point]:
    each = area.height / len(cells)
    return {cell: (x, area.top + (place + 0.5) * each) for place, cell in enumerate(cells)}
