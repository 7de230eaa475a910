"""A bot's strategy, beside the brain panel: its eight inputs, and the phases that they lead to."""

from pygame import FRect

from ai.nets.network import Network
from ai.records import as_array, new_slots
from game.modes.skirmish.bots.strategy import PHASES, SENSORS
from game.modes.skirmish.view.minds import Thoughts
from game.ui import style
from game.ui.canvas import RIGHT, Canvas
from game.ui.network_diagram import Wiring
from game.ui.style import GAP

HEIGHT = 176
_LABELS, _WIRING = 128, 150
WIDEST = 2 * _LABELS + 3 * GAP + _WIRING


class StrategyCard:
    def __init__(self, seat: int, has_network: bool) -> None:
        self._seat, self._has_network = seat, has_network
        self._diagram: tuple[FRect, Thoughts, Wiring] | None = None

    def draw(self, canvas: Canvas, field: FRect, thoughts: Thoughts) -> None:
        width, cells = (
            WIDEST - _WIRING * (not self._has_network),
            thoughts.cells[self._seat].tolist(),
        )
        area = FRect(0, 0, width, HEIGHT).move_to(topright=(field.right - GAP, field.top + GAP))
        body = FRect(area.left + GAP, area.top + 30, area.width - 2 * GAP, area.height - 36)
        canvas.box(area)
        canvas.text("Strategy", (body.left + 4, area.top + 16), style.LABEL)
        about = "Chosen by fixed rules"
        if self._has_network:
            wiring = self._wiring(body.inflate(-2 * _LABELS - 2 * GAP, 0), thoughts)
            about = f"A network: {wiring.size}"
            wiring.draw(canvas, cells)
        canvas.text(about, (body.right - 4, area.top + 16), style.TINY, style.MUTED, RIGHT)
        each = body.height / len(SENSORS)
        for row, (sensor, phase) in enumerate(zip(SENSORS, PHASES, strict=True)):
            y, is_on = body.top + (row + 0.5) * each, cells[len(SENSORS) + row] > 0.0
            canvas.text(sensor.replace("_", " "), (body.left + 4, y), style.TINY, style.MUTED)
            canvas.bar(FRect(body.left + _LABELS - 32, y - 3, 30, 6), cells[row], style.BLUE)
            x, colour = body.right - _LABELS, style.GOLD if is_on else style.MUTED
            canvas.icon("trees/success" if is_on else "trees/unreached", (x + 7, y), 11, colour)
            canvas.text(phase.replace("_", " "), (x + 16, y), style.TINY, colour)

    def _wiring(self, area: FRect, thoughts: Thoughts) -> Wiring:
        if not (self._diagram and self._diagram[0] == area and self._diagram[1] is thoughts):
            networks = new_slots(Network, 1)
            as_array(networks)[0] = thoughts.networks[self._seat]
            self._diagram = area, thoughts, Wiring(networks[0], len(SENSORS), len(PHASES), area)
        return self._diagram[2]
